using System;
using System.Linq;

namespace Tileway.Tests
{
    internal static class Maps
    {
        /// <summary>From (0, 0) to (3, 0) there is one path, which costs 7.</summary>
        public static Map Bend() => Map.FromRows(new[] { "..#.", "#.#.", "#..." });

        public static Map Rough(int side, int seed = 1) =>
            Map.FromCosts(side, side, Costs(new Random(seed), side * side, walls: 0));

        public static double[] Costs(Random random, int count, double walls) => Enumerable.Range(0, count)
            .Select(_ => random.NextDouble() < walls ? Map.Wall : random.Next(1, 10) / 2.0).ToArray();

        public static Cell NextCell(this Random random, Map map) =>
            new(random.Next(map.Width), random.Next(map.Height));
    }
}
