using System;
using System.Linq;

namespace Tileway.Tests
{
    internal static class QuestTests
    {
        private static readonly Place Start = new(0, (1, 0));
        private static readonly Place Far = new(1, (3, 0));

        public static void ARouteCrossesPortals()
        {
            using World world = Corridors();
            Expect.Equal((2, "inner"), (world.MapCount, world.MapName(1)));
            Expect.That(world.MapNamed("inner") == 1 && world.MapNamed("attic") == null);
            Expect.Throws<ArgumentException>(() => world.MapName(2));
            Portal portal = world.Portals().Single();
            Expect.Equal((0, 1, 5.0, true), (portal.From.Map, portal.To.Map, portal.Cost, portal.OneWay));

            using Map inner = world.Map(1);
            using MapIndex index = MapIndex.Build(inner);
            world.UseIndex(1, index);
            Route route = world.Route(Start, Far);
            Expect.Listed("R R P0 R R R", route.Moves);
            Expect.Equal((10.0, 10.0, Far),
                (route.Cost, route.Moves.Sum(move => move.Cost), route.Moves[^1].To));
            Expect.Equal(Status.Unreachable, world.Route(Far, Start).Status);
        }

        public static void APlanHasALegForEachObjective()
        {
            using World world = Corridors();
            Quest quest = Heist();
            Plan plan = world.PlanQuest(quest);
            Expect.Equal((true, true, 12.0), (plan.Found, plan.Optimal, plan.Cost));
            Expect.Listed("key gem", plan.Order);
            Expect.Listed("(key, 1, 1, 1, 1) (gem, 0, 10, 11, 6) (end, , 1, 12, 1)",
                plan.Legs.Select(leg => (leg.To, leg.Objective, leg.Cost, leg.Total, leg.Moves.Count)));
            quest.Held.Add("key");
            Expect.Equal(10, world.PlanQuest(quest).Cost);
            quest.Doors.Add(new Door(new Place(0, (2, 0)), needs: "gem"));
            Expect.That(world.PlanQuest(quest).OutOfReach.Contains("gem"));
            quest.Objectives.Add(new Objective("cup", Start, "saucer"));
            Expect.Throws<ArgumentException>(() => world.PlanQuest(quest), "saucer");
            quest.Objectives.Add(null!);
            Expect.Throws<ArgumentNullException>(() => world.PlanQuest(quest));
        }

        public static void AWalkWaitsForAnEditToOpenItsWay()
        {
            using World world = Corridors();
            using Map outer = world.Map(0);
            using var walk = new Walk(world, Heist());
            WalkEvent step = walk.Next(), pickUp = walk.Next();
            Expect.Equal((EventKind.Step, Direction.Left, 1.0),
                (step.Kind, step.Move.Direction, step.LegCost));
            Expect.That(pickUp.Kind == EventKind.PickUp && pickUp.Objective == 1);

            long revision = world.Revision;
            outer.SetCost((1, 0), Map.Wall);
            Expect.That(world.Revision > revision);
            Expect.Equal((EventKind.Stuck, Status.Unreachable), (walk.Next().Kind, walk.Plan().Status));
            outer.SetCost((1, 0), 3);
            step = walk.Next();
            Expect.Equal((true, Start, 3.0, 4.0), (step.Replanned, step.At, step.CellCost, step.Total));
            while (!walk.Finished) walk.Next();
            Expect.Equal((Far, 14.0), (walk.Position, walk.Total));
            Expect.Listed("key gem", walk.Held());

            using var stroll = new Walk(world, Start, Far);
            Expect.Equal(10, stroll.Plan().Cost);
        }

        private static World Corridors()
        {
            var world = new World();
            using Map outer = Map.Filled(4, 1), inner = outer.Clone();
            world.AddMap("outer", outer);
            world.AddMap("inner", inner);
            world.AddPortal(new Portal(new Place(0, (3, 0)), new Place(1, (0, 0)), cost: 5, oneWay: true));
            return world;
        }

        private static Quest Heist() => new(Start)
        {
            Objectives =
            {
                new Objective("gem", new Place(1, (2, 0)), "key"),
                new Objective("key", new Place(0, (0, 0))),
            },
            End = Far,
        };
    }
}
