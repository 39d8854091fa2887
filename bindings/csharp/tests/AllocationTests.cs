using System;
using System.Runtime.CompilerServices;

namespace Tileway.Tests
{
    internal static class AllocationTests
    {
        public static void TheMeterSeesAnAllocation()
        {
            using Map map = Maps.Bend();
            using var planner = new Planner(map);
            Expect.That(WarmBytes(() => planner.Find((0, 0), (3, 0))) > 0);
        }

        public static void AWarmQueryAllocatesNothing()
        {
            using Map map = Maps.Rough(20);
            using var planner = new Planner(map);
            var path = new TilePath();
            Cell[] goals = { (19, 19), (18, 19) }, others = { (5, 5), (6, 6) };
            var query = new Query((0, 0), Goal.AnyOf(goals).Within(1)) { Blockers = others, NoStop = goals };
            ExpectNone(() => planner.Find((0, 0), (19, 19), path));
            ExpectNone(() => planner.Find(query, path));
            ExpectNone(() =>
            {
                foreach (Cell cell in path) Expect.That(cell.X >= 0);
            });
            ExpectNone(() => planner.FindInto(query, stackalloc Cell[64]));
            ExpectNone(() => planner.Cost(query));
            ExpectNone(() => planner.CostMatrix(others, goals, stackalloc double[4]));
            ExpectNone(() => planner.Smooth(path.Cells, stackalloc Cell[64]));
            ExpectNone(() => path.CopyMoves(stackalloc Direction[64]));
            ExpectNone(() => map.SetCost((3, 3), map.Cost((3, 3)) + map.Width));
            ExpectNone(() =>
            {
                planner.Begin(query, visits: true);
                while (!planner.Step(50)) planner.Visits();
                planner.Path(path);
            });

            using MapIndex index = MapIndex.Build(map);
            planner.UseIndex(index);
            ExpectNone(() => planner.Find((0, 0), (19, 19), path));
            using MoveRange range = planner.Range((0, 0), 20);
            ExpectNone(() => range.PathTo((2, 2), path));
            using Field field = planner.FieldToward(new[] { new Seed((0, 0)) });
            ExpectNone(() => field.Next((9, 9)));
        }

        public static void WarmBatchesQueuesAndWalksAllocateNothing()
        {
            using Map map = Maps.Rough(20);
            Cell[] starts = { (0, 0), (1, 0) }, goals = { (19, 19), (18, 19) };
            Query[] queries = { new((0, 0), Goal.AnyOf(goals)), new((9, 9), (0, 0)) };
            var answers = new Answers();
            using var batch = new Batch(map, threads: 2);
            ExpectNone(() => batch.Find(starts, goals, answers));
            ExpectNone(() => batch.Find(queries, answers));
            using var hosted = new Batch(map, threads: 2, jobs: (_, job) => job());
            ExpectNone(() => hosted.Find(queries, answers));
            using var queue = new RequestQueue(map);
            ExpectNone(() =>
            {
                queue.Submit(queries[0]);
                foreach (Answer answer in queue.Work(10_000, answers)) Expect.That(answer.Path.Found);
            });
            using var world = new World();
            world.AddMap("rough", map);
            using var walk = new Walk(world, new Place(0, (0, 0)), new Place(0, (19, 19)));
            ExpectNone(() => walk.Next());
        }

        private static void ExpectNone(Action action, [CallerLineNumber] int line = 0) =>
            Expect.Equal(0, WarmBytes(action), "bytes", line);

        private static long WarmBytes(Action action)
        {
            action();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 20; i++) action();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
