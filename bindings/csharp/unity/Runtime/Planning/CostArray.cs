using System;
using System.Runtime.InteropServices;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>Your own cost for each cell, row by row, for one path without a <see cref="Map"/>.</summary>
    public readonly unsafe ref struct CostArray
    {
        private readonly tw_cost_array shape;
        private readonly ReadOnlySpan<double> doubles;
        private readonly ReadOnlySpan<float> floats;
        private readonly ReadOnlySpan<byte> bytes;

        /// <summary>Takes the arguments of <c>Map.FromCosts</c>, and copies nothing.</summary>
        public CostArray(int width, int height, ReadOnlySpan<double> costs, Zero zero = Zero.Refuse,
            Layout layout = Layout.Square) : this(width, height, costs.Length, zero, layout) =>
            doubles = costs;

        /// <summary>The same of floats.</summary>
        public CostArray(int width, int height, ReadOnlySpan<float> costs, Zero zero = Zero.Refuse,
            Layout layout = Layout.Square) : this(width, height, costs.Length, zero, layout) =>
            floats = costs;

        /// <summary>The same of bytes.</summary>
        public CostArray(int width, int height, ReadOnlySpan<byte> costs, Zero zero = Zero.Refuse,
            Layout layout = Layout.Square) : this(width, height, costs.Length, zero, layout) =>
            bytes = costs;

        private CostArray(int width, int height, int count, Zero zero, Layout layout) : this() =>
            (shape.width, shape.height, shape.count, shape.zero, shape.layout) =
                (width, height, (nuint)count, zero, layout);

        /// <inheritdoc cref="FindPath(in Query, Mover)"/>
        public TilePath FindPath(Cell start, Goal goal, Mover? mover = null) =>
            FindPath(new Query(start, goal), mover);

        /// <summary>
        /// The path that a planner would find on a map of these costs, sooner than that map could be made.
        /// </summary>
        public TilePath FindPath(in Query query, Mover? mover = null)
        {
            // A path that does not fit costs a second search, and pages that are not written cost nothing.
            nuint capacity = shape.count + 1;
            while (true)
            {
                IntPtr cells = Marshal.AllocHGlobal(checked((nint)capacity * sizeof(Cell)));
                using var room = new Handle(cells, Marshal.FreeHGlobal, nameof(CostArray));
                using Lease pins = room.Own();
                tw_query asked;
                query.WriteTo(&asked, pins);
                var path = new tw_path { cells = (Cell*)cells, capacity = capacity };
                Search(mover, &asked, &path);
                if (path.count <= capacity) return new TilePath(path);
                capacity = path.count;
            }
        }

        private void Search(Mover? mover, tw_query* query, tw_path* path)
        {
            using var arena = new Arena();
            fixed (double* costs = doubles.Portable())
            fixed (float* floatCosts = floats.Portable())
            fixed (byte* byteCosts = bytes.Portable())
            {
                tw_cost_array array = shape;
                array.costs = costs;
                array.float_costs = floatCosts;
                array.byte_costs = byteCosts;
                tw_find_path_in_costs(&array, Mover.ToNative(mover, arena), query, path).CheckAllButSize();
            }
        }
    }
}
