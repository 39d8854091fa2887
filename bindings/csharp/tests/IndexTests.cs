using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;

namespace Tileway.Tests
{
    internal static class IndexTests
    {
        public static void AnIndexAnswersUntilTheNextEdit()
        {
            using Map map = Maps.Bend();
            var mover = new Mover { Moves = Moves.Four, Costs = { ['.'] = 2 } };
            using MapIndex index = MapIndex.Build(map, mover, threads: 2, memoryBudget: 1 << 20);
            Expect.That(index.MemoryBytes > 0);
            using var planner = new Planner(map, index.Mover());
            planner.UseIndex(index);
            TilePath path = planner.Find((0, 0), (3, 0));
            Expect.Equal((true, true, 14.0), (planner.Indexed, path.AnsweredByIndex, path.Cost));
            planner.DropIndex();
            Expect.That(!planner.Indexed);
            planner.UseIndex(index);
            map.SetCost((2, 0), 1);
            Expect.That(!planner.Find((0, 0), (3, 0)).AnsweredByIndex);
            using var other = new Planner(map);
            Expect.Throws<ArgumentException>(() => other.UseIndex(index));
        }

        public static void ProgressIsReportedOnTheCallingThread()
        {
            using Map map = Maps.Rough(24);
            var reports = new List<(double Done, Thread Thread)>();
            MapIndex.Build(map, threads: 2, progress: new Listener(done =>
            {
                reports.Add((done, Thread.CurrentThread));
                if (reports.Count < 3) GC.Collect();
            })).Dispose();
            Expect.That(reports.Count > 1 && reports.All(report => report.Thread == Thread.CurrentThread));
            Expect.That(reports.All(report => report.Done is >= 0 and <= 1));
        }

        public static void ATokenCancelsABuild()
        {
            using Map map = Maps.Rough(24);
            using var source = new CancellationTokenSource();
            int reports = 0;
            var listener = new Listener(_ =>
            {
                reports++;
                source.Cancel();
            });
            for (int attempt = 0; attempt < 2; attempt++)
            {
                var cancelled = Expect.Throws<OperationCanceledException>(
                    () => MapIndex.Build(map, progress: listener, cancellationToken: source.Token));
                Expect.Equal((source.Token, 1), (cancelled.CancellationToken, reports));
            }
        }

        public static void AListenersExceptionReachesTheCaller()
        {
            using Map map = Maps.Rough(24);
            foreach (double moment in new[] { 0, 0.5 })
            {
                Expect.Throws<TimeoutException>(() => MapIndex.Build(map, progress: new Listener(done =>
                {
                    if (done >= moment) throw new TimeoutException("enough");
                })), "enough");
            }
        }

        public static void AListenerMayDisposeTheMap()
        {
            Map map = Maps.Rough(24);
            using MapIndex index = MapIndex.Build(map, progress: new Listener(_ => map.Dispose()));
            Expect.That(index.MemoryBytes > 0);
            Expect.Throws<ObjectDisposedException>(() => _ = map.Width);
        }

        public static void ABakedFileHoldsEverything()
        {
            using Map map = Maps.Bend();
            using MapIndex index = MapIndex.Build(map);
            var baked = new Baked(map)
            {
                Indexes = { index },
                Symbols = { ['#'] = "klippa ⛰" },
                Note = new byte[] { 1, 0, 2 },
            };
            byte[] bytes = baked.Bake();
            Expect.That(Baked.IsBaked(bytes) && !Baked.IsBaked(default));
            Expect.Throws<IOException>(() => Baked.Load(bytes.AsSpan(0, bytes.Length - 1)));

            string file = Path.Combine(Path.GetTempPath(), $"tileway-å-{Guid.NewGuid()}");
            baked.Save(file);
            Baked read = Baked.Read(file);
            File.Delete(file);
            Expect.Throws<IOException>(() => Baked.Read(file), file);
            foreach (Baked loaded in new[] { read, Baked.Load(bytes) })
            {
                Expect.Equal("klippa ⛰", loaded.Symbols['#']);
                Expect.Listed("1 0 2", loaded.Note.ToArray());
                Expect.Same(bytes, loaded.Bake());
                using var planner = new Planner(loaded.Map);
                planner.UseIndex(loaded.Indexes.Single());
                Expect.That(planner.Find((0, 0), (3, 0)).AnsweredByIndex);
            }
        }

        private sealed class Listener : IProgress<double>
        {
            private readonly Action<double> report;

            public Listener(Action<double> report) => this.report = report;

            public void Report(double value) => report(value);
        }
    }
}
