#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Tileway.Samples
{
    public enum Mark
    {
        Open,
        Closed,
        Path,
        Objective,
        Hero,
    }

    /// <summary>What is on the screen, and the coroutines that change it, in plain C#.</summary>
    public sealed class Show : IDisposable
    {
        private readonly World world = Level.MakeWorld();
        private readonly Map[] maps;

        public Show()
        {
            maps = Enumerable.Range(0, world.MapCount).Select(world.Map).ToArray();
            Map = maps[0];
        }

        public Map Map { get; private set; }

        public Dictionary<Cell, Mark> Marks { get; } = new();

        public string Caption { get; private set; } = "";

        /// <summary>Searches the valley, and yields after each few nodes.</summary>
        public IEnumerator Search(Cell start, Cell goal, int nodesPerFrame)
        {
            Map = maps[0];
            Marks.Clear();
            using var planner = new Planner(Map, new Mover { Moves = Moves.Four });
            planner.Begin(new Query(start, goal), visits: true, plainAStar: true);
            while (!Advance(planner, nodesPerFrame)) yield return null;

            TilePath path = planner.Path();
            foreach (Cell cell in path) Marks[cell] = Mark.Path;
            Caption = path.Found ? $"Found a path that costs {path.Cost:0.#}" : $"No path: {path.Status}";
        }

        /// <summary>Walks the quest, and yields <paramref name="pause"/> after each move.</summary>
        public IEnumerator WalkQuest(object? pause)
        {
            Quest quest = Level.MakeQuest();
            using var walk = new Walk(world, quest);
            while (!walk.Finished)
            {
                WalkEvent now = walk.Next();
                Map = maps[now.At.Map];
                Marks.Clear();
                string[] held = walk.Held();
                foreach (Objective objective in quest.Objectives)
                {
                    bool inSight = objective.At.Map == now.At.Map && !held.Contains(objective.Name);
                    if (inSight) Marks[objective.At.Cell] = Mark.Objective;
                }
                Marks[now.At.Cell] = Mark.Hero;
                Caption = $"{Describe(now, quest)}: " +
                    $"tile {now.CellCost:0.#}, leg {now.LegCost:0.#}, total {now.Total:0.#}";
                yield return pause;
            }
        }

        public void Dispose()
        {
            foreach (Map map in maps) map.Dispose();
            world.Dispose();
        }

        private static string Describe(WalkEvent now, Quest quest)
        {
            string aim = now.Objective is int number ? "the " + quest.Objectives[number].Name : "home";
            return now.Kind switch
            {
                EventKind.PickUp => "Picked up " + aim,
                EventKind.Finished => "Finished",
                EventKind.Stuck => "Stuck",
                _ => "Heading for " + aim,
            };
        }

        private bool Advance(Planner planner, int nodes)
        {
            bool over = planner.Step(nodes);
            foreach (Visit visit in planner.Visits())
            {
                if (visit.Kind == VisitKind.Restarted) Marks.Clear();
                else Marks[visit.Cell] = visit.Kind == VisitKind.Opened ? Mark.Open : Mark.Closed;
            }
            Caption = $"Searching: {planner.WorkDone} cells closed";
            return over;
        }
    }
}
