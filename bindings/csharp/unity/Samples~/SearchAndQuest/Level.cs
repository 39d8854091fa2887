#nullable enable
using System.Collections.Generic;

namespace Tileway.Samples
{
    /// <summary>A valley, a cave, and a crown in the cave behind a locked door.</summary>
    public static class Level
    {
        public static readonly Cell Home = (0, 7);
        public static readonly Cell Camp = (11, 1);

        private static readonly Dictionary<int, double> Costs = new()
        {
            ['='] = 1, // road
            ['.'] = 2, // grass
            ['T'] = 4, // forest
            ['~'] = 9, // water
            ['#'] = Map.Wall,
        };

        private static readonly string[] Valley =
        {
            "..TTT..~~..###.=",
            ".TT.T..~~...#..=",
            "..TTT..~~.T....=",
            "...#...~~.TT.===",
            ".=============..",
            ".=.##..~~..##...",
            ".=..#..~~...#.T.",
            "==.....~~~....TT",
        };

        private static readonly string[] Cave =
        {
            "===#====",
            "=#=#=##=",
            "=#====#=",
            "=#####==",
        };

        public static World MakeWorld()
        {
            var world = new World(new Mover { Moves = Moves.Four, FewestTurns = true });
            using Map valley = Map.FromRows(Valley, Costs), cave = Map.FromRows(Cave, Costs);
            world.AddMap("valley", valley);
            world.AddMap("cave", cave);
            world.AddPortal(new Portal(new Place(0, (15, 0)), new Place(1, (0, 3))));
            return world;
        }

        public static Quest MakeQuest() => new(new Place(0, Home))
        {
            Objectives =
            {
                new Objective("crown", new Place(1, (6, 3))),
                new Objective("key", new Place(0, (3, 1))),
            },
            Doors = { new Door(new Place(1, (3, 2)), needs: "key") },
            End = new Place(0, Home),
        };
    }
}
