using System;
using System.Collections.Generic;
using System.Linq;

namespace Tileway.Tests
{
    /// <summary>Seeded maps and queries, against an independent Dijkstra search.</summary>
    internal static class OptimalityTests
    {
        public static void EveryWayOfAskingGivesTheLeastCost()
        {
            var reused = new TilePath();
            int found = 0;
            for (int seed = 0; seed < 150; seed++)
            {
                var random = new Random(seed);
                int width = random.Next(1, 14), height = random.Next(1, 14);
                double[] costs = Maps.Costs(random, width * height, walls: 0.2);
                var mover = new Mover
                {
                    Moves = random.Next(3) == 0 ? Moves.Four : Moves.Eight,
                    Corners = (Corners)random.Next(3),
                    Diagonal = 1 + random.Next(11) / 10.0,
                };
                using Map map = Map.FromCosts(width, height, costs);
                using var planner = new Planner(map, mover);
                Cell edited = random.NextCell(map), start = random.NextCell(map), goal = random.NextCell(map);
                map.SetCost(edited, costs[edited.Y * width + edited.X] = 0.25);
                var oracle = new Oracle(width, costs, mover);
                Dictionary<Cell, double> least = oracle.CostsFrom(start);
                double expected = least.GetValueOrDefault(goal, Map.Wall);
                string what = $"(seed {seed})";

                TilePath path = planner.Find(start, goal, reused);
                Expect.Near(expected, path.Found ? path.Cost : Map.Wall, what);
                Expect.Near(expected, planner.Cost(start, goal), what);
                Expect.Equal(path.Found, planner.Connected(start, goal), what);
                if (!path.Found) continue;
                found++;
                Expect.Equal((start, goal), (path[0], path[^1]), what);
                Expect.Near(expected, path.Zip(path.Skip(1), oracle.StepCost).Sum(), what);

                planner.Begin(new Query(start, goal));
                while (!planner.Step(random.Next(1, 5))) { }
                Expect.Same(path, planner.Path());

                using Field field = planner.FieldFrom(new[] { new Seed(start) });
                foreach (var entry in least) Expect.Near(entry.Value, field.Value(entry.Key), what);
                using MoveRange range = planner.Range(start, 6.01);
                Expect.Equal(least.Values.Count(cost => cost <= 6.01), range.Count, what);
                foreach (Reach reach in range.Cells()) Expect.Near(least[reach.Cell], reach.Cost, what);

                using MapIndex index = MapIndex.Build(map, mover);
                planner.UseIndex(index);
                Expect.Near(expected, planner.Find(start, goal).Cost, what);
            }
            Expect.That(found > 50);
        }

        private sealed class Oracle
        {
            private readonly int width;
            private readonly double[] costs;
            private readonly Mover mover;

            public Oracle(int width, double[] costs, Mover mover) =>
                (this.width, this.costs, this.mover) = (width, costs, mover);

            public double StepCost(Cell from, Cell to)
            {
                int across = Math.Abs(to.X - from.X), down = Math.Abs(to.Y - from.Y);
                if (across + down == 1) return CostAt(to.X, to.Y);
                if (across != 1 || down != 1 || mover.Moves == Moves.Four) return Map.Wall;
                int walls = new[] { CostAt(from.X, to.Y), CostAt(to.X, from.Y) }.Count(double.IsInfinity);
                int allowed = mover.Corners switch { Corners.Never => 0, Corners.One => 1, _ => 2 };
                return walls <= allowed ? mover.Diagonal * CostAt(to.X, to.Y) : Map.Wall;
            }

            public Dictionary<Cell, double> CostsFrom(Cell start)
            {
                var closed = new Dictionary<Cell, double>();
                var open = new Dictionary<Cell, double>();
                if (CostAt(start.X, start.Y) < Map.Wall) open[start] = 0;
                while (open.Count > 0)
                {
                    Cell from = open.OrderBy(entry => entry.Value).First().Key;
                    closed[from] = open[from];
                    open.Remove(from);
                    for (int i = 0; i < 9; i++)
                    {
                        Cell to = (from.X + i % 3 - 1, from.Y + i / 3 - 1);
                        double cost = closed[from] + StepCost(from, to);
                        if (!closed.ContainsKey(to) && cost < open.GetValueOrDefault(to, Map.Wall))
                        {
                            open[to] = cost;
                        }
                    }
                }
                return closed;
            }

            private double CostAt(int x, int y) =>
                x < 0 || x >= width || y < 0 || y * width >= costs.Length ? Map.Wall : costs[y * width + x];
        }
    }
}
