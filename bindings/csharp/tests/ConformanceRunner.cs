using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Tileway.Tests
{
    /// <summary>Carries out the commands of cases.txt, and leaves old objects to the collector.</summary>
    internal sealed class ConformanceRunner : IDisposable
    {
        private static readonly Dictionary<int, double> Costs = new()
        {
            ['.'] = 1,
            ['#'] = Map.Wall,
            ['~'] = 4,
            ['^'] = 2.5,
            ['='] = 0.5,
            ['_'] = 0,
        };

        private Map map = null!;
        private Mover? mover;
        private Planner planner = null!;
        private World world = null!;
        private Quest quest = null!;
        private Walk walk = null!;

        /// <summary>The answer's words, with its numbers as doubles.</summary>
        public object[] Run(Words words)
        {
            string command = words.Word();
            return Tell(command, words) ? Array.Empty<object>() : Spell(Ask(command, words)).ToArray();
        }

        public void Dispose()
        {
            foreach (var latest in new IDisposable[] { map, planner, world, walk }) latest?.Dispose();
        }

        private static IEnumerable<object> Spell(object value) => value switch
        {
            string word => new[] { word },
            Enum name => Spell(Regex.Replace(name.ToString(), @"\B[A-Z]", "_$0").ToLowerInvariant()),
            Cell cell => Spell(All(cell.X, cell.Y)),
            Place place => Spell(All(place.Map, place.Cell)),
            Move move => Spell(move.To),
            Reach reach => Spell(All(reach.Cell, reach.Cost)),
            TilePath path => Spell(All(path.Status, path.Cost, path.Cells.ToArray())),
            Route route => Spell(All(route.Status, route.Cost, route.Moves)),
            Leg leg => Spell(All(leg.To, leg.Cost, leg.Moves)),
            Plan plan => Spell(All(plan.Status, plan.Cost, plan.Optimal, plan.Legs, plan.OutOfReach)),
            WalkEvent now => Spell(All(now.Kind, now.At, now.CellCost, now.LegCost, now.Total)),
            Field field => Spell(Contents(field)),
            IEnumerable items => items.Cast<object>().SelectMany(Spell),
            _ => All(Convert.ToDouble(value, CultureInfo.InvariantCulture)),
        };

        private static object[] All(params object[] values) => values;

        private static object[] Contents(Field field)
        {
            var values = new double[field.Width * field.Height];
            var directions = new Direction[values.Length];
            field.CopyValues(values);
            field.CopyDirections(directions);
            return All(values, directions.Select(direction => (int)direction));
        }

        private static Seed[] Seeds(Words words) => words.Rest(() => new Seed(words.Cell(), words.Number()));

        private static uint Adler32(byte[] bytes)
        {
            uint a = 1, b = 0;
            foreach (byte each in bytes)
            {
                a = (a + each) % 65521;
                b = (b + a) % 65521;
            }
            return b << 16 | a;
        }

        /// <summary>Says whether the command is one of those without an answer.</summary>
        private bool Tell(string command, Words w)
        {
            switch (command)
            {
                case "map":
                    Use(Map.FromRows(layout: w.Named<Layout>(), rows: w.Rest(w.Word), costs: Costs));
                    break;
                case "costs":
                    var (width, height) = w.Cell();
                    Use(Map.FromCosts(width, height, zero: w.Named<Zero>(), costs: w.Rest(w.Number)));
                    break;
                case "mover": Use(map, w.Mover()); break;
                case "set_cost": map.SetCost(w.Rect(), w.Number()); break;
                case "set_terrain": map.SetTerrain(w.Rect(), w.Terrain()); break;
                case "set_terrain_cost": map.SetTerrainCost(w.Terrain(), w.Number()); break;
                case "set_thin_wall": map.SetThinWall(w.Cell(), w.Named<Direction>()); break;
                case "set_one_way": map.SetOneWay(w.Rect(), w.Named<Direction>()); break;
                case "add_layer":
                    map.AddLayer(w.Word(), w.Word().Select(flag => flag == '1').ToArray());
                    break;
                case "edit_layer": map.EditLayer(w.Word(), w.Rect(), w.Flag()); break;
                case "enable_layer": map.EnableLayer(w.Word(), w.Flag()); break;
                case "remove_layer": map.RemoveLayer(w.Word()); break;
                case "world": world = new World(mover); break;
                case "add_map": world.AddMap(w.Word(), map); break;
                case "add_portal":
                    world.AddPortal(new Portal(w.Place(), w.Place(), w.Number(), w.Flag()));
                    break;
                case "quest": quest = new Quest(w.Place()) { End = w.Any ? w.Place() : null }; break;
                case "objective":
                    quest.Objectives.Add(new Objective(w.Word(), w.Place(), w.Rest(w.Word)));
                    break;
                case "door": quest.Doors.Add(new Door(w.Place(), w.Word())); break;
                case "walk": walk = new Walk(world, quest); break;
                default: return false;
            }
            return true;
        }

        private object Ask(string command, Words words) => command switch
        {
            "index" => BakeAndLoad(),
            "find" => planner.Find(words.Query()),
            "cost" => planner.Cost(words.Query()),
            "slices" => Slices(words.Integer(), words.Query()),
            "smooth" => Smooth(planner.Find(words.Query())),
            "batch" => RunBatch(words.Rest(() => new Query(words.Cell(), words.Cell()))),
            "range" => planner.Range(words.Cell(), words.Number()).Cells(),
            "field_toward" => planner.FieldToward(Seeds(words)),
            "field_from" => planner.FieldFrom(Seeds(words)),
            "field_fleeing" => planner.FieldFleeing(Seeds(words)),
            "route" => world.Route(words.Place(), words.Place()),
            "plan" => world.PlanQuest(quest),
            "next" => Enumerable.Range(0, words.Integer()).Select(_ => walk.Next()),
            _ => throw new FormatException($"There is no command {command}."),
        };

        private void Use(Map newMap, Mover? newMover = null) =>
            (planner, map, mover) = (new Planner(newMap, newMover), newMap, newMover);

        private object[] BakeAndLoad()
        {
            byte[] bytes = new Baked(map) { Indexes = { MapIndex.Build(map, mover) } }.Bake();
            Baked loaded = Baked.Load(bytes);
            Use(loaded.Map, mover);
            planner.UseIndex(loaded.Indexes[0]);
            return All(bytes.Length, Adler32(bytes));
        }

        private object[] Slices(int budget, Query query)
        {
            planner.Begin(query);
            int steps = 1;
            while (!planner.Step(budget)) steps++;
            return All(steps, planner.Path());
        }

        private object[] Smooth(TilePath path)
        {
            var waypoints = new Cell[path.Count];
            Polyline line = planner.Smooth(path.Cells, waypoints);
            return All(line.Length, line.Cost, waypoints.Take(line.Count));
        }

        private TilePath[] RunBatch(Query[] queries)
        {
            using var batch = new Batch(map, mover);
            return batch.Find(queries).Select(answer => answer.Path).ToArray();
        }
    }
}
