// As much of Unity as the sample needs in order to compile and run.
namespace UnityEngine
{
    public class MonoBehaviour { }

    internal sealed class WaitForSeconds
    {
        public WaitForSeconds(float _) { }
    }

    internal sealed class Texture2D
    {
        public static Texture2D whiteTexture { get; } = new();
    }

    internal readonly struct Color
    {
        public Color(float _1, float _2, float _3) { }

        public static Color white => default;
    }

    internal readonly struct Rect
    {
        public Rect(float _1, float _2, float _3, float _4) { }
    }

    internal static class GUI
    {
        public static Color color { get; set; }

        public static string LastLabel { get; private set; } = "";

        public static int Rectangles { get; private set; }

        public static void Label(Rect _, string text) => LastLabel = text;

        public static void DrawTexture(Rect _1, Texture2D _2) => Rectangles++;
    }
}
