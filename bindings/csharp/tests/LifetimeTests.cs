using System;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;

namespace Tileway.Tests
{
    internal static class LifetimeTests
    {
        public static void ObjectsOutliveWhatTheyWereMadeFrom()
        {
            for (int seed = 0; seed < 20; seed++)
            {
                var random = new Random(seed);
                var objects = OneOfEach().OrderBy(_ => random.Next()).ToList();
                while (objects.Count > 0)
                {
                    objects[0].Object.Dispose();
                    objects[0].Object.Dispose();
                    Expect.Throws<ObjectDisposedException>(() => objects[0].Works());
                    objects.RemoveAt(0);
                    Expect.That(objects.All(each => each.Works()));
                }
            }
        }

        public static void EveryMemberRefusesAfterDispose()
        {
            var objects = OneOfEach().Select(each => each.Object).ToArray();
            Expect.Equal(typeof(Map).Assembly.GetTypes().Count(type => type.BaseType == typeof(NativeObject)),
                objects.Length);
            foreach (NativeObject disposed in objects)
            {
                disposed.Dispose();
                // Reflection cannot pass a span.
                var methods = disposed.GetType()
                    .GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)
                    .Where(method => !method.ToString().Contains("Span", StringComparison.Ordinal));
                foreach (MethodInfo method in methods)
                {
                    var thrown = Expect.Throws<TargetInvocationException>(
                        () => method.Invoke(disposed, new object[method.GetParameters().Length]));
                    Expect.That(thrown.InnerException is ObjectDisposedException, method.Name);
                }
            }
        }

        public static void DisposingDuringCallsLetsThemFinish()
        {
            for (int round = 0; round < 10; round++)
            {
                foreach (var (used, works) in OneOfEach())
                {
                    using var begun = new ManualResetEventSlim();
                    Task user = Task.Run(() => Expect.Throws<ObjectDisposedException>(() =>
                    {
                        while (works()) begun.Set();
                    }));
                    begun.Wait();
                    Parallel.Invoke(used.Dispose, used.Dispose);
                    user.Wait();
                }
            }
        }

        public static void TwoThreadsOnOnePlannerGetAnAnswerOrAnException()
        {
            using Map map = Maps.Rough(60);
            using var planner = new Planner(map);
            TilePath expected = planner.Find((0, 0), (59, 59));
            int answers = 0, refusals = 0;
            void Ask()
            {
                while (Volatile.Read(ref answers) < 20 || Volatile.Read(ref refusals) < 20)
                {
                    try
                    {
                        Expect.Same(expected, planner.Find((0, 0), (59, 59)));
                        Interlocked.Increment(ref answers);
                    }
                    catch (InvalidOperationException)
                    {
                        Interlocked.Increment(ref refusals);
                    }
                }
            }
            Task.WaitAll(Task.Run(Ask), Task.Run(Ask));
        }

        public static void TheCollectorTakesOnlyWhatIsUnreachable()
        {
            var kept = OneOfEach();
            for (int round = 0; round < 5; round++) OneOfEach();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Expect.That(kept.All(each => each.Works()));
        }

        /// <summary>Each kind of object, with a check that uses no other.</summary>
        private static (NativeObject Object, Func<bool> Works)[] OneOfEach()
        {
            Cell start = (0, 0), goal = (3, 0);
            Map map = Maps.Bend();
            MapIndex index = MapIndex.Build(map);
            var planner = new Planner(map);
            planner.UseIndex(index);
            MoveRange range = planner.Range(start, 9);
            Field field = planner.FieldFrom(new[] { new Seed(start) });
            var batch = new Batch(map, threads: 2);
            var queue = new RequestQueue(map);
            var world = new World();
            world.AddMap("bend", map);
            var walk = new Walk(world, new Place(0, start), new Place(0, goal));
            var legend = new Legend(others: 2);
            byte[] text = { (byte)'.', (byte)'.' };
            MapGrid grid = MapGrid.Parse(text, "text", legend);
            return new (NativeObject, Func<bool>)[]
            {
                (map, () => map.FindPath(start, goal).Cost == 7),
                (index, () => index.Mover().Size == 1),
                (planner, () => planner.Find(start, goal).AnsweredByIndex),
                (range, () => range.PathTo(goal).Cost == 7),
                (field, () => field.Value(goal) == 7),
                (batch, () => batch.Find(new[] { start, goal }, new[] { goal, start })[1].Path.Cost == 7),
                (queue, () => queue.Submit(start, goal) == queue.Work(1000)[0].Ticket),
                (world, () => world.Route(new Place(0, start), new Place(0, goal)).Cost == 7),
                (walk, () => walk.Next().Kind != EventKind.Stuck),
                (legend, () => MapGrid.Parse(text, "text", legend).Symbols().Count == 1),
                (grid, () => grid.FindCells(".").Length == 2),
            };
        }
    }
}
