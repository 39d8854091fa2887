using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Tileway.Tests
{
    internal static class BatchTests
    {
        private static readonly Cell[] Starts = Enumerable.Range(0, 20).Select(i => new Cell(i, 0)).ToArray();
        private static readonly Cell[] Goals = Starts.Select(cell => new Cell(19 - cell.X, 19)).ToArray();

        public static void AnswersAreThePlanners()
        {
            using Map map = Maps.Rough(20);
            using var batch = new Batch(map, threads: 3);
            Expect.That(batch.Threads == 3 && batch.MemoryBytes > 0);
            ExpectPlannersAnswers(map, batch);
            Expect.Equal(0, batch.Find(default(ReadOnlySpan<Query>)).Count);
            Expect.Throws<ArgumentException>(() => batch.Find(Starts, Goals.AsSpan(1)), "19 goals");

            using MapIndex index = MapIndex.Build(map);
            batch.UseIndex(index);
            Expect.That(batch.Find(Starts, Goals).All(answer => answer.Path.AnsweredByIndex));
            batch.DropIndex();
            ExpectPlannersAnswers(map, batch);
        }

        public static void AWrongQuerySpoilsNoOther()
        {
            using Map map = Maps.Bend();
            using var batch = new Batch(map, threads: 2);
            Query[] queries =
            {
                new((0, 0), (3, 0)) { Blockers = new Cell[] { (1, 1) } },
                new((0, 0), (77, 0)),
                new((0, 0), Goal.AnyOf(new Cell[] { (3, 0), (3, 2) })),
                new((0, 0), Goal.OnTerrain(Map.NoTerrain)),
            };
            Answers answers = batch.Find(queries);
            Expect.Equal((Status.Unreachable, 5.0), (answers[0].Path.Status, answers[2].Path.Cost));
            Expect.Throws<ArgumentOutOfRangeException>(() => _ = answers[1].Path, "77");
            Expect.Throws<ArgumentException>(() => _ = answers[3].Path, "no terrain");
            batch.Find(new Query[2], answers);
            Expect.That(answers.Count == 2 && answers.All(answer => answer.Error == null));
        }

        public static void NoJobSystemCanSpoilABatch()
        {
            using Map map = Maps.Rough(20);
            using var inner = new Batch(map, threads: 2, jobs: (_, job) => job());
            var late = new List<Action>();
            JobSystem[] systems =
            {
                (count, job) => Parallel.For(0, count, _ => job()),
                (count, job) => Parallel.For(0, count * 3, _ => job()),
                (_, job) => Task.Run(job),
                (_, job) => late.Add(job),
                (_, _) => inner.Find(Starts, Goals),
            };
            foreach (JobSystem jobs in systems)
            {
                using var batch = new Batch(map, threads: 3, jobs: jobs);
                for (int round = 0; round < 5; round++) ExpectPlannersAnswers(map, batch);
            }
            Expect.Equal(5, late.Count);
            late.ForEach(job => job());
        }

        public static void AJobSystemsExceptionReachesTheCaller()
        {
            using Map map = Maps.Rough(20);
            Action? misdeed = null;
            using var batch = new Batch(map, threads: 2, jobs: (_, _) => misdeed?.Invoke());
            misdeed = () => batch.Find(Starts, Goals);
            Expect.Throws<InvalidOperationException>(() => batch.Find(Starts, Goals), "another call");
            misdeed = batch.Dispose;
            ExpectPlannersAnswers(map, batch);
            Expect.Throws<ObjectDisposedException>(() => batch.Find(Starts, Goals));
        }

        public static void AQueueAnswersInOrderOverFrames()
        {
            using Map map = Maps.Rough(20);
            using var queue = new RequestQueue(map);
            Ticket far = queue.Submit((0, 0), (19, 19)), dropped = queue.Submit((0, 0), (1, 1));
            Ticket wrong = queue.Submit((0, 0), (20, 0));
            Expect.That(queue.Cancel(dropped) && !queue.Cancel(dropped) && queue.Pending == 2);
            var answers = new List<Answer>();
            int frames = 0;
            for (; queue.Pending > 0; frames++) answers.AddRange(queue.Work(20));
            Expect.That(frames > 2);
            Expect.Same(new[] { far, wrong }, answers.Select(answer => answer.Ticket));
            Expect.Same(map.FindPath((0, 0), (19, 19)), answers[0].Path);
            Expect.That(answers[1].Error is ArgumentOutOfRangeException);
        }

        private static void ExpectPlannersAnswers(Map map, Batch batch)
        {
            using var planner = new Planner(map);
            Answers answers = batch.Find(Starts, Goals);
            Expect.Equal(Starts.Length, answers.Count);
            for (int i = 0; i < Starts.Length; i++)
            {
                Expect.Same(planner.Find(Starts[i], Goals[i]), answers[i].Path);
            }
        }
    }
}
