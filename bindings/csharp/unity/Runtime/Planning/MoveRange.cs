using System;
using System.Runtime.InteropServices;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>A cell within range.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Reach
    {
        /// <summary>Where the unit can stop.</summary>
        public Cell Cell { get; }

        /// <summary>Of getting there.</summary>
        public double Cost { get; }
    }

    /// <summary>Every cell that a unit can stop on for at most a budget.</summary>
    /// <remarks>Later edits leave it alone, and any thread may read it.</remarks>
    public sealed unsafe class MoveRange : NativeObject
    {
        private static readonly Filler<Reach> CellFiller = tw_range_cells;

        internal MoveRange(IntPtr pointer) : base(pointer, tw_range_destroy) { }

        /// <summary>The number of cells.</summary>
        public int Count => Get(static range => Buffers.Offer(range, CellFiller, default));

        /// <summary>Each cell with its cost.</summary>
        public Reach[] Cells() => ToArray(CellFiller);

        /// <summary>Writes each cell with its cost, and returns their number.</summary>
        public int CopyCells(Span<Reach> destination) => CopyTo(CellFiller, destination);

        /// <summary>Of getting to a cell, or <see cref="Map.Wall"/> if it is out of range.</summary>
        public double Cost(Cell cell)
        {
            using Lease range = Share();
            return tw_range_cost(range, cell);
        }

        /// <summary>A cheapest path to a cell, without another search.</summary>
        public TilePath PathTo(Cell cell, TilePath? reuse = null)
        {
            using Lease range = Share();
            TilePath path = reuse ?? new TilePath();
            path.Read(range, cell, static (source, end, answer) => tw_range_path_to(source, end, answer))
                .Check();
            return path;
        }
    }
}
