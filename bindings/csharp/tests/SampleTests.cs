using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Tileway.Samples;
using UnityEngine;

namespace Tileway.Tests
{
    internal static class SampleTests
    {
        public static void TheSearchSpreadsOverFramesAndMarksItsCells()
        {
            using var show = new Show();
            int frames = 0, closed = 0;
            for (IEnumerator search = show.Search(Level.Home, Level.Camp, 2); search.MoveNext(); frames++)
            {
                Expect.Equal(closed += 2, show.Marks.Values.Count(mark => mark == Mark.Closed));
                Expect.That(show.Marks.ContainsValue(Mark.Open) && !show.Marks.ContainsValue(Mark.Path));
            }
            Expect.That(frames > 10);
            // Twelve steps of road at 1, and five of grass at 2.
            Expect.Equal("Found a path that costs 22", show.Caption);
            Cell[] marked = show.Marks.Keys.Where(cell => show.Marks[cell] == Mark.Path).ToArray();
            Expect.That(marked.Contains(Level.Home) && marked.Contains(Level.Camp));
            Expect.Equal(22, marked.Where(cell => cell != Level.Home).Sum(show.Map.Cost));
        }

        public static void TheWalkShowsTheTilesTheLegsAndTheTotalCost()
        {
            using var show = new Show();
            var captions = new List<string>();
            for (IEnumerator walk = show.WalkQuest(null); walk.MoveNext();)
            {
                captions.Add(show.Caption);
                Expect.Equal(1, show.Marks.Values.Count(mark => mark == Mark.Hero));
            }
            using World world = Level.MakeWorld();
            IReadOnlyList<Leg> legs = world.PlanQuest(Level.MakeQuest()).Legs;
            Expect.Equal("Heading for the key: tile 1, leg 1, total 1", captions[0]);
            string[] milestones =
            {
                $"Picked up the key: tile 2, leg {legs[0].Cost}, total {legs[0].Total}",
                $"Picked up the crown: tile 1, leg {legs[1].Cost}, total {legs[1].Total}",
                $"Finished: tile 1, leg {legs[2].Cost}, total {legs[2].Total}",
            };
            Expect.Same(milestones,
                captions.Where(text => !text.StartsWith("Head", StringComparison.Ordinal)));
        }

        public static void TheBehaviourPlaysToTheEndAndPaints()
        {
            var behaviour = new SearchAndQuest();
            object Send(string message) => typeof(SearchAndQuest)
                .GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(behaviour, null);
            void Play(IEnumerator coroutine)
            {
                while (coroutine.MoveNext())
                {
                    if (coroutine.Current is IEnumerator nested) Play(nested);
                }
            }
            Play((IEnumerator)Send("Start"));
            Send("OnGUI");
            Send("OnDestroy");
            Expect.That(GUI.LastLabel.StartsWith("Finished", StringComparison.Ordinal));
            Expect.Equal(16 * 8 + 1, GUI.Rectangles);
        }
    }
}
