using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;

namespace Tileway.Bench
{
    /// <summary>The survey's jobs through C#. bench/survey/request.hpp describes its input.</summary>
    internal sealed class Survey : IDisposable
    {
        private readonly int side;
        private readonly double[] costs;
        private readonly Map map;
        private readonly Planner planner;
        private readonly TilePath path = new();

        private Survey(string folder, int side, string setting)
        {
            this.side = side;
            Span<byte> file = File.ReadAllBytes($"{folder}/costs.bin");
            costs = MemoryMarshal.Cast<byte, double>(file).ToArray();
            Baked? baked = setting == "index" ? Baked.Read($"{folder}/index.tileway") : null;
            Layout layout = setting == "hexes" ? Layout.HexOddRows : Layout.Square;
            map = baked?.Map ?? Map.FromCosts(side, side, costs, layout: layout);
            if (setting == "layer") map.AddLayer("layer", File.ReadAllBytes($"{folder}/layer.bin"));
            planner = new Planner(map, setting switch
            {
                "four_moves" => new Mover { Moves = Moves.Four },
                "corners" => new Mover { Corners = Corners.Always },
                "size_2" => new Mover { Size = 2 },
                "turn_cost" => new Mover { TurnCost = 2 },
                _ => new Mover { FewestTurns = setting == "fewest_turns" },
            });
            using MapIndex? index = baked?.Indexes[0];
            if (index != null) planner.UseIndex(index);
        }

        public static void Serve()
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            Survey? survey = null;
            string kept = "";
            while (Console.ReadLine()?.Split(' ') is string[] words)
            {
                double Number(int at) => double.Parse(words[at], CultureInfo.InvariantCulture);
                Cell CellAt(int at) => new((int)Number(6 + 2 * at), (int)Number(7 + 2 * at));
                if (survey == null || kept != words[0] + words[2])
                {
                    survey?.Dispose();
                    survey = new Survey(words[0], (int)Number(1), words[2]);
                    kept = words[0] + words[2];
                }
                Cell[][] queries = Enumerable.Range(0, (words.Length - 6) / 2)
                    .GroupBy(at => at / (int)Number(5), CellAt)
                    .Select(cells => cells.ToArray()).ToArray();
                Console.WriteLine(survey.Answer(words[3], Number(4), queries));
            }
        }

        public void Dispose()
        {
            planner.Dispose();
            map.Dispose();
        }

        private static string Time(Cell[][] queries, Func<Cell[], double> work)
        {
            double best = double.PositiveInfinity, answer = 0, spent = 0;
            for (int rounds = 0, repeats = 1; spent < 0.5 && (rounds < 3 || spent < 0.01); rounds++)
            {
                long began = Stopwatch.GetTimestamp();
                for (int repeat = 0; repeat < repeats; repeat++)
                {
                    answer = 0;
                    foreach (Cell[] cells in queries) answer += work(cells);
                }
                double seconds = (double)(Stopwatch.GetTimestamp() - began) / Stopwatch.Frequency;
                best = Math.Min(best, seconds / repeats);
                spent += seconds;
                if (seconds < 1e-4) repeats *= 2;
            }
            return $"{best:R} {answer:R}";
        }

        private string Answer(string action, double amount, Cell[][] queries) => action switch
        {
            "batch" => TimeBatch(queries),
            "quest" => TimeQuest(queries),
            _ => Time(queries, Work(action, amount, new Reach[10_000])),
        };

        private Func<Cell[], double> Work(string action, double amount, Reach[] reached) => action switch
        {
            "one_call" => cells => new CostArray(side, side, costs).FindPath(cells[0], cells[1]).Cost,
            "nearest" => cells => Find(new Query(cells[0], cells[1]) { Nearest = true }),
            "goals" => cells => Find(new Query(cells[0], Goal.AnyOf(cells.AsMemory(1)))),
            "within" => cells => Find(new Query(cells[0], Goal.At(cells[1]).Within(amount))),
            "blockers" => cells => Find(new Query(cells[0], cells[1]) { Blockers = cells.AsMemory(2) }),
            "field" => Field,
            "range" => cells => Range(cells[0], amount, reached),
            "paused" => cells => Paused(cells, (long)amount),
            "edit" => Edit,
            "matrix" => Matrix,
            _ => cells => planner.Find(cells[0], cells[1], path).Cost,
        };

        private double Find(in Query query) => planner.Find(query, path).Cost;

        private double Field(Cell[] cells)
        {
            using Field field = planner.FieldFrom(new[] { new Seed(cells[0]) });
            return field.Value(cells[1]);
        }

        private double Range(Cell start, double budget, Reach[] reached)
        {
            using MoveRange range = planner.Range(start, budget);
            return range.CopyCells(reached);
        }

        private double Paused(Cell[] cells, long budget)
        {
            planner.Begin(new Query(cells[0], cells[1]));
            while (!planner.Step(budget)) { }
            return planner.Path(path).Cost;
        }

        private double Edit(Cell[] cells)
        {
            map.SetCost(cells[2], Map.Wall);
            planner.Find(cells[0], cells[1], path);
            map.SetCost(cells[2], costs[cells[2].Y * side + cells[2].X]);
            return path.Cost;
        }

        private double Matrix(Cell[] cells)
        {
            var matrix = new double[cells.Length * cells.Length];
            planner.CostMatrix(cells, cells, matrix);
            return matrix.Sum();
        }

        private string TimeBatch(Cell[][] queries)
        {
            Cell[] starts = queries[0].Where((_, at) => at % 2 == 0).ToArray();
            Cell[] goals = queries[0].Where((_, at) => at % 2 == 1).ToArray();
            using var batch = new Batch(map, threads: 1);
            var answers = new Answers();
            return Time(queries, _ => batch.Find(starts, goals, answers).Sum(answer => answer.Path.Cost));
        }

        private string TimeQuest(Cell[][] queries)
        {
            using var world = new World();
            world.AddMap("map", map);
            var quest = new Quest(new Place(0, queries[0][0]));
            foreach (Cell cell in queries[0].Skip(1))
            {
                quest.Objectives.Add(new Objective($"{quest.Objectives.Count}", new Place(0, cell)));
            }
            return Time(queries, _ => world.PlanQuest(quest).Cost);
        }
    }
}
