using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Tileway.Tests
{
    internal static class ConformanceTests
    {
        public static void EveryCaseHasTheAnswerOfEveryInterface()
        {
            using var runner = new ConformanceRunner();
            int answers = 0, number = 0;
            foreach (string line in File.ReadLines("tests/conformance/cases.txt"))
            {
                number++;
                if (line.Length == 0 || line[0] == '#') continue;
                string[] halves = line.Split(" => ");
                object[] expected =
                    halves.Skip(1).SelectMany(text => text.Split(' ')).Select(Value).ToArray();
                object[] actual = Answer(runner, new Words(halves[0]));
                Expect.That(expected.SequenceEqual(actual), $"case {number} gave {string.Join(" ", actual)}");
                answers += halves.Length - 1;
            }
            Expect.That(answers > 100);
        }

        private static object Value(string word) =>
            word == "wall" || char.IsDigit(word.TrimStart('-')[0]) ? new Words(word).Number() : word;

        private static object[] Answer(ConformanceRunner runner, Words words)
        {
            try
            {
                return runner.Run(words);
            }
            catch (ArgumentException)
            {
                return new object[] { "error" };
            }
        }
    }

    /// <summary>The words of one command.</summary>
    internal sealed class Words
    {
        private readonly Queue<string> words;

        public Words(string text) => words = new Queue<string>(text.Split(' '));

        public bool Any => words.Count > 0;

        public string Word() => words.Dequeue();

        public int Integer() => int.Parse(Word(), CultureInfo.InvariantCulture);

        public bool Flag() => Integer() != 0;

        public int Terrain() => Word()[0];

        public double Number() => Word() switch
        {
            "wall" => Map.Wall,
            var digits => double.Parse(digits, CultureInfo.InvariantCulture),
        };

        public T Named<T>() where T : struct =>
            Enum.Parse<T>(Word().Replace("_", "", StringComparison.Ordinal), ignoreCase: true);

        public Cell Cell() => new(Integer(), Integer());

        public CellRect Rect() => new(Integer(), Integer(), Integer(), Integer());

        public Place Place() => new(Integer(), Cell());

        public T[] Rest<T>(Func<T> read)
        {
            var all = new List<T>();
            while (Any) all.Add(read());
            return all.ToArray();
        }

        public Mover Mover()
        {
            var mover = new Mover();
            while (Any)
            {
                switch (Word())
                {
                    case "moves": mover.Moves = (Moves)Integer(); break;
                    case "corners": mover.Corners = Named<Corners>(); break;
                    case "diagonal": mover.Diagonal = Number(); break;
                    case "turn_cost": mover.TurnCost = Number(); break;
                    case "straight_factor": mover.StraightFactor = Number(); break;
                    case "fewest_turns": mover.FewestTurns = true; break;
                    case "size": mover.Size = Integer(); break;
                    case "radius": mover.Radius = Number(); break;
                    case "clearance":
                        (mover.ClearanceDistance, mover.ClearanceCost) = (Number(), Number());
                        break;
                    case "cost": mover.Costs[Terrain()] = Number(); break;
                    case var other: throw new FormatException($"A mover has no {other}.");
                }
            }
            return mover;
        }

        public Query Query()
        {
            var query = new Query { Start = Cell() };
            List<Cell> goals = new(), blockers = new(), noStop = new();
            Goal? shape = null;
            (double Most, double Least) within = default;
            while (Any)
            {
                switch (Word())
                {
                    case "to": goals.Add(Cell()); break;
                    case "on_terrain": shape = Goal.OnTerrain(Terrain()); break;
                    case "next_to": shape = Goal.NextTo(Rect()); break;
                    case "within": within = (Number(), Number()); break;
                    case "facing": query.Facing = Named<Direction>(); break;
                    case "blocker": blockers.Add(Cell()); break;
                    case "no_stop": noStop.Add(Cell()); break;
                    case "cost_limit": query.CostLimit = Number(); break;
                    case "nearest": query.Nearest = true; break;
                    case "escape": query.Escape = true; break;
                    case var other: throw new FormatException($"A query has no {other}.");
                }
            }
            query.Goal = (shape ?? Goal.AnyOf(goals.ToArray())).Within(within.Most, within.Least);
            (query.Blockers, query.NoStop) = (blockers.ToArray(), noStop.ToArray());
            return query;
        }
    }
}
