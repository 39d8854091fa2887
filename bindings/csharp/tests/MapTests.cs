using System;
using System.Collections.Generic;

namespace Tileway.Tests
{
    internal static class MapTests
    {
        public static void ArraysAreRowByRow()
        {
            double[] costs = { 1, 2, 3, 4, 0, 6 };
            Expect.Throws<ArgumentException>(() => Map.FromCosts(3, 2, costs));
            using Map map = Map.FromCosts(3, 2, costs, Zero.Blocks, Layout.HexOddRows);
            Expect.Equal((3, 2, Layout.HexOddRows), (map.Width, map.Height, map.Layout));
            Expect.Equal((4.0, Map.Wall), (map.Cost((0, 1)), map.Cost((1, 1))));
            Expect.Equal(Map.NoTerrain, map.Terrain((0, 0)));
            var copy = new double[6];
            Expect.Equal(6, map.CopyCosts(copy));
            Expect.Same(new[] { 1, 2, 3, 4, Map.Wall, 6 }, copy);
            Expect.Throws<ArgumentException>(() => map.CopyCosts(new double[5]), "needs 6");
            Expect.Throws<ArgumentException>(() => map.CopyCosts(default), "needs 6");
            Expect.That(map.MemoryBytes > 0);
        }

        public static void CostsMayBeFloatsOrBytes()
        {
            using Map floats = Map.FromCosts(3, 1, new[] { 0.25f, float.PositiveInfinity, 0 }, Zero.IsFree);
            Expect.Equal((0.25, Map.Wall, 0.0),
                (floats.Cost((0, 0)), floats.Cost((1, 0)), floats.Cost((2, 0))));
            using Map bytes = Map.FromCosts(1, 2, new byte[] { 0, 255 }, Zero.Blocks);
            Expect.Equal((Map.Wall, 255.0), (bytes.Cost((0, 0)), bytes.Cost((0, 1))));
        }

        public static void TerrainIsPricedByMapAndMover()
        {
            using Map map = Map.FromTerrain(3, 1, new ushort[] { 7, 300, 7 },
                new Dictionary<int, double> { [7] = 1, [300] = 5 });
            using Map clone = map.Clone();
            long revision = map.Revision;
            map.SetTerrainCost(8, 2);
            map.SetTerrain((2, 0), 8);
            Expect.That(map.Revision > revision);
            var terrains = new ushort[3];
            map.CopyTerrains(terrains);
            Expect.Listed("7 300 8", terrains);
            Expect.Equal(5, map.TerrainCosts()[300]);
            Expect.Equal(7, map.FindPath((0, 0), (2, 0)).Cost);
            Expect.Equal(5, map.FindPath((0, 0), (2, 0), new Mover { Costs = { [300] = 3 } }).Cost);
            Expect.Equal(6, clone.FindPath((0, 0), (2, 0)).Cost);
        }

        public static void AnEmptyCostTableIsNotTheDefaultOne() => Expect.Throws<ArgumentException>(
            () => Map.FromRows(new[] { ".." }, new Dictionary<int, double>()));

        public static void LayersBlockWhileEnabled()
        {
            using Map map = Map.Filled(3, 1);
            Expect.Listed("", map.LayerNames());
            map.AddLayer("flöde 水", new[] { true, false, true });
            map.AddLayer("doors");
            Expect.Listed("flöde 水 doors", map.LayerNames());
            Expect.Equal(Map.Wall, map.Cost((1, 0)));
            map.EnableLayer("flöde 水", false);
            Expect.Equal(1, map.Cost((1, 0)));
            map.EditLayer("doors", new CellRect(1, 0, 2, 1), open: false);
            Expect.Equal(Status.GoalBlocked, map.FindPath((0, 0), (2, 0)).Status);
            map.RemoveLayer("doors");
            Expect.That(map.FindPath((0, 0), (2, 0)).Found);
        }

        public static void BarriersStopSteps()
        {
            using Map map = Map.Filled(3, 1);
            map.SetThinWall((0, 0), Direction.Right);
            Expect.That(map.HasThinWall((1, 0), Direction.Left) && !map.FindPath((0, 0), (2, 0)).Found);
            map.SetThinWall((0, 0), Direction.Right, present: false);
            map.SetOneWay((1, 0), Direction.Right);
            Expect.Equal((Direction.None, Direction.Right), (map.OneWay((0, 0)), map.OneWay((1, 0))));
            Expect.That(map.FindPath((0, 0), (2, 0)).Found && !map.FindPath((2, 0), (0, 0)).Found);
            map.SetOneWay((1, 0), Direction.None);
            Expect.That(map.FindPath((2, 0), (0, 0)).Found);
        }

        public static void GeometryFollowsTheLayout()
        {
            Expect.Equal("DL", Direction.DownLeft.Name());
            Expect.Equal("SW", Direction.DownLeft.Name(Layout.HexOddRows));
            Expect.Equal(new Cell(1, 4), new Cell(2, 3).Neighbour(Direction.DownLeft));
            Expect.Equal(null, new Cell(2, 3).Neighbour(Direction.Up, Layout.HexOddRows));
            Expect.Equal(Direction.DownLeft, Geometry.DirectionBetween((2, 3), (1, 4)));
            Expect.Equal(Direction.None, Geometry.DirectionBetween((2, 3), (0, 5)));
            Expect.Equal(5, Geometry.Distance((1, 1), (4, 5)));
        }

        public static void BadInputThrowsOrdinaryExceptions()
        {
            using Map map = Maps.Bend();
            Expect.Throws<ArgumentOutOfRangeException>(() => map.FindPath((0, 0), (9, 0)), "9");
            Expect.Throws<ArgumentOutOfRangeException>(() => Map.Filled(1_000_000, 1));
            Expect.Throws<ArgumentException>(() => Map.FromCosts(2, 2, new double[] { 1 }));
            Expect.Throws<ArgumentException>(() => Map.Filled(2, 2, 1, (Layout)99), "layout");
            Expect.Throws<ArgumentException>(() => map.SetCost((0, 0), double.NaN));
            Expect.Throws<ArgumentException>(() => map.SetTerrain((0, 0), -1));
            Expect.Throws<ArgumentException>(() => map.RemoveLayer("ö"), "ö");
            Expect.Throws<ArgumentException>(() => map.FindPath((0, 0), (1, 0), new Mover { Moves = 0 }));
            Expect.Throws<ArgumentNullException>(() => map.AddLayer(null!));
            Expect.Throws<ArgumentNullException>(() => Map.FromRows(new string[1]));
            Expect.Throws<ArgumentNullException>(() => _ = new Planner(null!));
        }

        public static void TextThatCCannotHoldIsRefused()
        {
            using Map map = Maps.Bend();
            Expect.Throws<ArgumentException>(() => map.AddLayer("a\0b"), "NUL");
            Expect.Throws<ArgumentException>(() => Map.FromRows(new[] { ".\0." }), "NUL");
            Expect.Throws<ArgumentException>(() => Map.FromRows(new[] { "..", ".≈" }), "Row 1 holds '≈'");
            Expect.Throws<ArgumentException>(() => Map.Read("examples/maps/maze.png\0.txt"), "NUL");
            Expect.Throws<System.Text.EncoderFallbackException>(() => map.AddLayer("\ud800"));
            Expect.Listed("", map.LayerNames());
        }
    }
}
