using System;
using System.Collections.Generic;
using System.Linq;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>What a 0 means in an array of costs. Many use it for a wall, so it is not guessed.</summary>
    public enum Zero
    {
        /// <summary>It is an error.</summary>
        Refuse,
        /// <summary>It is a wall.</summary>
        Blocks,
        /// <summary>It costs nothing to enter.</summary>
        IsFree,
    }

    /// <summary>A grid of cells, each with a terrain or a cost of its own, under any layers.</summary>
    /// <remarks>
    /// Any thread may use a map at any time. An edit waits for the queries in progress, and happens whole or
    /// not at all. Arrays are row by row from the top: cell (x, y) is element <c>y * Width + x</c>.
    /// </remarks>
    public sealed unsafe partial class Map : NativeObject
    {
        /// <summary>The cost that blocks. Any other cost is a finite number from 0 up.</summary>
        public const double Wall = double.PositiveInfinity;

        /// <summary>The terrain of a cell with a cost of its own. Any number below it is a terrain.</summary>
        public const int NoTerrain = 0xFFFF;

        private static readonly Filler<double> CostFiller = tw_map_costs;
        private static readonly Filler<ushort> TerrainFiller = tw_map_terrains;

        internal Map(IntPtr pointer) : base(pointer, tw_map_destroy) { }

        /// <summary>In columns.</summary>
        public int Width => Get(static map => tw_map_width(map));

        /// <summary>In rows.</summary>
        public int Height => Get(static map => tw_map_height(map));

        /// <summary>How the cells lie next to one another.</summary>
        public Layout Layout => Get(static map => tw_map_layout(map));

        /// <summary>Grows with every edit that changes something.</summary>
        public long Revision => Get(static map => (long)tw_map_revision(map));

        /// <summary>The memory of the map and of what it keeps for each kind of mover in use.</summary>
        public long MemoryBytes => Get(static map => (long)tw_map_memory_bytes(map));

        /// <summary>A map on which every cell has the same cost.</summary>
        public static Map Filled(int width, int height, double cost = 1, Layout layout = Layout.Square)
        {
            tw_map_filled(width, height, cost, layout, out IntPtr map).Check();
            return new Map(map);
        }

        /// <summary>A map from a cost for each cell.</summary>
        public static Map FromCosts(int width, int height, ReadOnlySpan<double> costs,
            Zero zero = Zero.Refuse, Layout layout = Layout.Square)
        {
            fixed (double* first = costs.Portable())
            {
                tw_map_from_costs(width, height, first, (nuint)costs.Length, zero, layout, out IntPtr map)
                    .Check();
                return new Map(map);
            }
        }

        /// <summary>The same from floats.</summary>
        public static Map FromCosts(int width, int height, ReadOnlySpan<float> costs,
            Zero zero = Zero.Refuse, Layout layout = Layout.Square)
        {
            fixed (float* first = costs.Portable())
            {
                tw_map_from_float_costs(width, height, first, (nuint)costs.Length, zero, layout,
                    out IntPtr map).Check();
                return new Map(map);
            }
        }

        /// <summary>The same from bytes.</summary>
        public static Map FromCosts(int width, int height, ReadOnlySpan<byte> costs,
            Zero zero = Zero.Refuse, Layout layout = Layout.Square)
        {
            fixed (byte* first = costs.Portable())
            {
                tw_map_from_byte_costs(width, height, first, (nuint)costs.Length, zero, layout,
                    out IntPtr map).Check();
                return new Map(map);
            }
        }

        /// <summary>A map from a terrain for each cell. <paramref name="costs"/> names them all.</summary>
        public static Map FromTerrain(int width, int height, ReadOnlySpan<ushort> terrain,
            IReadOnlyDictionary<int, double> costs, Layout layout = Layout.Square)
        {
            using var arena = new Arena();
            tw_terrain_cost* table = arena.Costs(Errors.NotNull(costs, nameof(costs)), out nuint entries);
            fixed (ushort* first = terrain.Portable())
            {
                tw_map_from_terrain(width, height, first, (nuint)terrain.Length, table, entries, layout,
                    out IntPtr map).Check();
                return new Map(map);
            }
        }

        /// <summary>
        /// A map from rows of ASCII, in which each character is a terrain. Without <paramref name="costs"/>,
        /// '.' costs 1 and '#' is a wall.
        /// </summary>
        public static Map FromRows(IEnumerable<string> rows, IReadOnlyDictionary<int, double>? costs = null,
            Layout layout = Layout.Square)
        {
            using var arena = new Arena();
            tw_names texts = arena.Texts(Errors.NotNull(rows, nameof(rows)).Select(Ascii), nameof(rows));
            tw_terrain_cost* table = arena.Costs(costs, out nuint entries);
            tw_map_from_rows(texts.names, texts.count, table, entries, layout, out IntPtr map).Check();
            return new Map(map);
        }

        /// <summary>A separate map with the same cells, barriers and layers.</summary>
        public Map Clone()
        {
            using Lease map = Share();
            tw_map_clone(map, out IntPtr clone).Check();
            return new Map(clone);
        }

        /// <summary>One path, for callers who ask once. To ask often, keep a <see cref="Planner"/>.</summary>
        public TilePath FindPath(Cell start, Goal goal, Mover? mover = null)
        {
            using var planner = new Planner(this, mover);
            return planner.Find(start, goal);
        }

        /// <summary>Of entering a cell: <see cref="Wall"/> if it is blocked or off the map.</summary>
        public double Cost(Cell cell)
        {
            using Lease map = Share();
            return tw_map_cost(map, cell);
        }

        /// <summary>It is <see cref="NoTerrain"/> with a cost of the cell's own, or off the map.</summary>
        public int Terrain(Cell cell)
        {
            using Lease map = Share();
            return tw_map_terrain(map, cell);
        }

        /// <summary>Writes every cell's cost, and returns their number.</summary>
        public int CopyCosts(Span<double> destination) => CopyTo(CostFiller, destination);

        /// <summary>Writes every cell's terrain, and returns their number.</summary>
        public int CopyTerrains(Span<ushort> destination) => CopyTo(TerrainFiller, destination);

        /// <summary>A copy of the cost table.</summary>
        public Dictionary<int, double> TerrainCosts() => ToArray<tw_terrain_cost>(tw_map_terrain_costs)
            .ToDictionary(entry => entry.terrain, entry => entry.cost);

        // The engine reads bytes, and would take any other character for several cells.
        private static string Ascii(string row, int y) => row == null || row.All(letter => letter < 128)
            ? row!
            : throw new ArgumentException($"Row {y} holds '{row.First(letter => letter >= 128)}', which is " +
                "not ASCII; give such rows to MapGrid.Parse, or their characters to FromTerrain.");
    }
}
