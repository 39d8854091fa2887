#nullable enable
using System.Collections;
using UnityEngine;

namespace Tileway.Samples
{
    /// <summary>Add this to any object in an empty scene, and press Play.</summary>
    public sealed class SearchAndQuest : MonoBehaviour
    {
        private const int NodesPerFrame = 1;
        private const float SecondsPerMove = 0.15f;
        private const int Side = 40; // of a cell, in pixels

        private Show? show;

        private IEnumerator Start()
        {
            show = new Show();
            yield return show.Search(Level.Home, Level.Camp, NodesPerFrame);
            yield return new WaitForSeconds(2);
            yield return show.WalkQuest(new WaitForSeconds(SecondsPerMove));
        }

        private void OnDestroy() => show?.Dispose();

        private void OnGUI()
        {
            if (show == null) return;
            GUI.Label(new Rect(Side, Side / 4f, 16 * Side, Side), show.Caption);
            for (int y = 0; y < show.Map.Height; y++)
            {
                for (int x = 0; x < show.Map.Width; x++) Paint((x, y), ColourOf(show.Map.Terrain((x, y))), 1);
            }
            foreach (var mark in show.Marks) Paint(mark.Key, ColourOf(mark.Value), Side / 4);
            GUI.color = Color.white;
        }

        private static void Paint(Cell cell, Color colour, int margin)
        {
            GUI.color = colour;
            int left = (cell.X + 1) * Side + margin, top = (cell.Y + 1) * Side + margin;
            int side = Side - 2 * margin;
            GUI.DrawTexture(new Rect(left, top, side, side), Texture2D.whiteTexture);
        }

        private static Color ColourOf(int terrain) => terrain switch
        {
            '=' => new Color(0.8f, 0.7f, 0.5f),
            '.' => new Color(0.5f, 0.7f, 0.4f),
            'T' => new Color(0.2f, 0.4f, 0.2f),
            '~' => new Color(0.3f, 0.5f, 0.8f),
            _ => new Color(0.15f, 0.15f, 0.15f),
        };

        private static Color ColourOf(Mark mark) => mark switch
        {
            Mark.Open => Color.white,
            Mark.Closed => new Color(0.4f, 0.4f, 0.4f),
            Mark.Objective => new Color(1, 0.85f, 0),
            _ => new Color(0.9f, 0.1f, 0.1f),
        };
    }
}
