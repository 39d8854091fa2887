using System;
using System.Collections.Generic;
using System.Linq;

namespace Tileway.Tests
{
    internal static class PlannerTests
    {
        public static void APathDescribesItself()
        {
            using Map map = Maps.Bend();
            TilePath path = map.FindPath((0, 0), (3, 0));
            Expect.Equal("Found: 8 cells, cost 7", path.ToString());
            Expect.Listed("R D D R R U U", path.Moves().Select(move => move.Name()));
            Expect.Listed("(0, 0) (1, 0) (1, 2) (3, 2) (3, 0)", path.Waypoints());
            Expect.Equal(3, path.Turns());
            Expect.That(path.Expanded > 0 && !path.AnsweredByIndex);
            Expect.Throws<ArgumentOutOfRangeException>(() => _ = path[8]);

            foreach (TilePath none in new[] { map.FindPath((0, 0), (2, 0)), new TilePath() })
            {
                Expect.That(!none.Found && none.Cells.IsEmpty);
                Expect.Equal((0, 0, 0), (none.Moves().Length, none.Waypoints().Length, none.Turns()));
            }
        }

        public static void OneCallSearchesAnArrayOfCosts()
        {
            var mover = new Mover { Moves = Moves.Four };
            var query = new Query((0, 0), (2, 0));
            double[] doubles = { 1, 9, 1, 1, 1, 1 };
            float[] floats = { 1, 2, 1, 1, 1, 1 };
            byte[] bytes = { 1, 0, 1, 1, 3, 1 };
            Expect.Listed("(0, 0) (0, 1) (1, 1) (2, 1) (2, 0)",
                new CostArray(3, 2, doubles).FindPath((0, 0), (2, 0), mover));
            Expect.Equal(3, new CostArray(3, 2, floats).FindPath(query, mover).Cost);
            Expect.Equal(6, new CostArray(3, 2, bytes, Zero.Blocks).FindPath(query, mover).Cost);
            query.Blockers = new Cell[] { (1, 1) };
            Expect.Equal(10, new CostArray(3, 2, doubles).FindPath(query, mover).Cost);
            Expect.Throws<ArgumentException>(() => new CostArray(3, 2, bytes).FindPath(query), "0");
            Expect.Throws<ArgumentException>(() => new CostArray(3, 3, doubles).FindPath(query), "6");
        }

        public static void AReusedPathGrowsShrinksAndSurvivesErrors()
        {
            using Map map = Map.Filled(50, 1);
            using var planner = new Planner(map);
            var path = new TilePath(2);
            foreach (int x in new[] { 1, 2, 49, 3 })
            {
                Expect.That(ReferenceEquals(path, planner.Find((0, 0), (x, 0), path)));
                Expect.Same(Enumerable.Range(0, x + 1), path.Select(cell => cell.X));
            }
            Expect.Throws<ArgumentOutOfRangeException>(() => planner.Find((0, 0), (50, 0), path));
            Expect.Equal("Found: 4 cells, cost 3", path.ToString());
        }

        public static void ASpanThatIsTooSmallIsLeftAlone()
        {
            using Map map = Maps.Bend();
            using var planner = new Planner(map);
            var cells = new Cell[8];
            PathSummary summary = planner.FindInto(new Query((3, 0), (0, 0)), cells.AsSpan(0, 7));
            Expect.Equal((true, 8, 7.0), (summary.Found, summary.Count, summary.Cost));
            Expect.Same(new Cell[8], cells);
            Expect.Throws<ArgumentException>(() => planner.CopyLastPath(default), "needs 8");
            Expect.Equal(8, planner.CopyLastPath(cells));
            Expect.Same(planner.Find((3, 0), (0, 0)), cells);
        }

        public static void WhatIsNotSetHasTheEnginesDefault()
        {
            var mover = new Mover();
            Expect.Equal((Moves.Eight, Corners.Never, Math.Sqrt(2), 1, 1.0),
                (mover.Moves, mover.Corners, mover.Diagonal, mover.Size, mover.StraightFactor));
            Query query = default;
            Expect.Equal((Direction.None, Map.Wall), (query.Facing, query.CostLimit));
            using Map map = Map.Filled(1, 4);
            using var planner = new Planner(map, new Mover { TurnCost = 10 });
            query.Start = (0, 3);
            Expect.Equal(3, planner.Cost(query));
            query.Facing = Direction.Right;
            Expect.Equal((13.0, 1), (planner.Cost(query), planner.Find(query).Turns()));
            query.CostLimit = 0;
            Expect.Equal(Map.Wall, planner.Cost(query));
        }

        public static void GoalsAndOccupantsReachTheEngine()
        {
            using Map map = Map.FromRows(new[] { "#....x..." },
                new Dictionary<int, double> { ['.'] = 1, ['x'] = 1, ['#'] = Map.Wall });
            using var planner = new Planner(map);
            int EndOf(Query query) => planner.Find(query)[^1].X;
            Cell start = (1, 0);
            Cell[] cells = { (2, 0), (7, 0), (4, 0) };
            Expect.Equal(4, EndOf(new Query(start, Goal.AnyOf(cells.AsMemory(1)))));
            Expect.Equal(5, EndOf(new Query(start, Goal.OnTerrain('x'))));
            Expect.Equal(6, EndOf(new Query(start, Goal.NextTo(new CellRect(7, 0, 2, 1)))));
            Expect.Equal(5, EndOf(new Query(start, Goal.At((8, 0)).Within(3))));
            Expect.Equal(4, EndOf(new Query(start, Goal.At((2, 0)).Within(3, least: 2))));
            Expect.Equal(4, EndOf(new Query(start, Goal.AnyOf(cells)) { NoStop = cells.AsMemory(0, 1) }));
            Expect.Equal(3, EndOf(new Query(start, (8, 0)) { Blockers = cells.AsMemory(1), Nearest = true }));
            Expect.Equal(Status.StartBlocked, planner.Find((0, 0), (8, 0)).Status);
            Expect.Equal(8, EndOf(new Query((0, 0), (8, 0)) { Escape = true }));
        }

        public static void MoversReachTheEngine()
        {
            using Map map = Map.Filled(7, 7);
            double CostAtEdge(Mover mover)
            {
                using var planner = new Planner(map, mover);
                return planner.CellCost((6, 3));
            }
            Expect.Equal(Map.Wall, CostAtEdge(new Mover { Size = 2 }));
            Expect.Equal(Map.Wall, CostAtEdge(new Mover { Radius = 1 }));
            Expect.That(CostAtEdge(new Mover { ClearanceDistance = 2, ClearanceCost = 4 }) is > 1 and < 5);
            Expect.Equal(2, map.FindPath((0, 0), (3, 0), new Mover { StraightFactor = 0.5 }).Cost);
            Expect.Equal(1, map.FindPath((0, 0), (6, 3), new Mover { FewestTurns = true }).Turns());
        }

        public static void QuestionsShortOfAPathAreAnswered()
        {
            using Map map = Maps.Bend();
            using var planner = new Planner(map);
            Cell[] blocker = { (1, 1) };
            Expect.That(planner.WouldDisconnect((1, 1), (0, 0), (3, 0)));
            Expect.That(planner.LineOfSight((1, 0), (1, 2)) && !planner.LineOfSight((0, 0), (3, 0)));
            Expect.Equal(1, planner.StepCost((1, 0), Direction.Down));
            Expect.Equal(Map.Wall, planner.StepCost((1, 0), Direction.Down, blocker));
            TilePath path = planner.Find((0, 0), (3, 0));
            Expect.Equal(null, planner.FirstObstacle(path.Cells));
            Expect.Equal(2, planner.FirstObstacle(path.Cells, blocker));
            var waypoints = new Cell[path.Count];
            Polyline line = planner.Smooth(path.Cells, waypoints);
            Expect.Same(path.Waypoints(), waypoints.Take(line.Count));
            Expect.Equal((7.0, 7.0), (line.Length, line.Cost));
            Expect.Throws<ArgumentException>(() => planner.Smooth(path.Cells, default), "needs 5");

            Cell[] starts = { (0, 0), (3, 2) }, goals = { (3, 0), (2, 0), (1, 0) };
            var costs = new double[6];
            planner.CostMatrix(starts, goals, costs);
            Expect.Same(new[] { 7, Map.Wall, 1, 2, Map.Wall, 4 }, costs);
            Expect.Throws<ArgumentException>(() => planner.CostMatrix(starts, goals, default), "needs 6");
            Expect.That(planner.MemoryBytes > 0);
        }

        public static void APausedSearchReportsItsVisits()
        {
            using Map map = Maps.Bend();
            using var planner = new Planner(map);
            planner.Begin(new Query((0, 0), (3, 0)), visits: true, plainAStar: true);
            Expect.That(!planner.Step(2) && planner.Searching);
            Expect.Equal(2, planner.WorkDone);
            Expect.Throws<ArgumentException>(() => planner.Path(), "no answer yet");
            Visit last = planner.Visits()[^1];
            Expect.Equal((VisitKind.Opened, new Cell(1, 1), 2.0), (last.Kind, last.Cell, last.G));
            Expect.That(last.H > 2 && last.F == last.G + last.H);
            map.SetCost((2, 0), 1);
            Expect.That(planner.Step(long.MaxValue));
            Expect.Equal(VisitKind.Restarted, planner.Visits()[0].Kind);
            Expect.Equal(3, planner.Path().Cost);

            planner.Begin(new Query((0, 0), (3, 0)));
            Expect.Throws<ArgumentOutOfRangeException>(() => planner.Step(-1));
            planner.Cancel();
            Expect.That(!planner.Searching);
        }

        public static void RangesAndFieldsCoverTheirCells()
        {
            using Map map = Map.Filled(5, 1);
            using var planner = new Planner(map);
            using MoveRange range =
                planner.Range((0, 0), 9, blockers: new Cell[] { (4, 0) }, noStop: new Cell[] { (1, 0) });
            var reached = new Reach[range.Count];
            range.CopyCells(reached);
            Expect.Listed("0 2 3", reached.Select(reach => reach.Cell.X));
            Expect.Equal((3.0, Map.Wall), (range.Cost((3, 0)), range.Cost((4, 0))));
            Expect.Listed("(0, 0) (1, 0) (2, 0)", range.PathTo((2, 0)));

            using Field field = planner.FieldToward(new[] { new Seed((3, 0), -1) });
            var values = new double[5];
            var directions = new Direction[5];
            Expect.Equal((5, 5), (field.CopyValues(values), field.CopyDirections(directions)));
            Expect.Same(new[] { 2.0, 1, 0, -1, 0 }, values);
            Expect.Listed("Right Right Right None Left", directions);
            Expect.Equal((5, 1, Direction.Left), (field.Width, field.Height, field.Direction((4, 0))));
            using Field fleeing = planner.FieldFleeing(new[] { new Seed((0, 0)) });
            Expect.Equal(new Cell(3, 0), fleeing.Next((2, 0)));
        }
    }
}
