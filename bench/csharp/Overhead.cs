using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;

namespace Tileway.Bench
{
    /// <summary>What C# adds to the same queries in C++, one at a time and in a batch.</summary>
    internal static class Overhead
    {
        private const string Baseline = "csharp_baseline";

        public static void Report()
        {
            string runtime = Type.GetType("Mono.Runtime") == null ? ".NET" : "Mono";
            Console.WriteLine($"| Caves | C++, microseconds | {runtime} adds | C++ batch | {runtime} adds |");
            Console.WriteLine("|---|--:|--:|--:|--:|");
            Compare(side: 32, count: 1000);
            Compare(side: 512, count: 200);
            Compare(side: 2048, count: 20);
        }

        private static void Compare(int side, int count)
        {
            var costs = new double[side * side];
            Cell[] starts = new Cell[count], goals = new Cell[count];
            IntPtr baseline = baseline_create(side, count, ref costs[0], ref starts[0], ref goals[0]);
            using Map map = Map.FromCosts(side, side, costs);
            using var planner = new Planner(map);
            using var batch = new Batch(map, threads: 1);
            var path = new TilePath();
            var answers = new Answers();

            string each = Race(count, () => baseline_find_each(baseline), () =>
            {
                double sum = 0;
                for (int i = 0; i < count; i++) sum += planner.Find(starts[i], goals[i], path).Cost;
                return sum;
            });
            string batched = Race(count, () => baseline_find_batch(baseline), () =>
            {
                double sum = 0;
                foreach (Answer answer in batch.Find(starts, goals, answers)) sum += answer.Path.Cost;
                return sum;
            });
            Console.WriteLine($"| {side} x {side} | {each} | {batched} |");
            baseline_destroy(baseline);
        }

        /// <summary>Runs the two in turn for a while: the median time, and the median difference.</summary>
        private static string Race(int count, Func<double> native, Func<double> managed)
        {
            List<double> times = new(), added = new();
            for (var clock = Stopwatch.StartNew(); clock.Elapsed.TotalSeconds < 1.5 || times.Count < 9;)
            {
                double began = clock.Elapsed.TotalSeconds;
                double expected = native();
                double between = clock.Elapsed.TotalSeconds;
                if (managed() != expected) throw new InvalidOperationException("The costs differ.");
                added.Add(clock.Elapsed.TotalSeconds - between - (between - began));
                times.Add(between - began);
            }
            double Microseconds(List<double> all) =>
                all.OrderBy(seconds => seconds).ElementAt(all.Count / 2) * 1e6 / count;
            return FormattableString.Invariant(
                $"{Microseconds(times):0.00} | {Microseconds(added):+0.00;-0.00}");
        }

        [DllImport(Baseline)]
        private static extern IntPtr baseline_create(int side, int count, ref double costs, ref Cell starts,
            ref Cell goals);

        [DllImport(Baseline)]
        private static extern void baseline_destroy(IntPtr baseline);

        [DllImport(Baseline)]
        private static extern double baseline_find_each(IntPtr baseline);

        [DllImport(Baseline)]
        private static extern double baseline_find_batch(IntPtr baseline);
    }
}
