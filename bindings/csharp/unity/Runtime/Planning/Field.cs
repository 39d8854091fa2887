using System;
using System.Runtime.InteropServices;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>A cell from which a field spreads.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Seed
    {
        /// <summary>A lower value, which may be negative, draws from further away.</summary>
        public Seed(Cell cell, double value = 0) => (Cell, Value) = (cell, value);

        /// <summary>Where it lies.</summary>
        public Cell Cell { get; }

        /// <summary>What the field starts from there.</summary>
        public double Value { get; }
    }

    /// <summary>A value and a direction for every cell: one search for any number of units.</summary>
    /// <remarks>Later edits leave it alone, and any thread may read it.</remarks>
    public sealed unsafe class Field : NativeObject
    {
        /// <summary>The default of <see cref="Planner.FieldFleeing"/>.</summary>
        public const double UsualBoldness = 1.2;

        private static readonly Filler<double> ValueFiller = tw_field_values;
        private static readonly Filler<byte> DirectionFiller = tw_field_directions;

        internal Field(IntPtr pointer) : base(pointer, tw_field_destroy) { }

        /// <summary>The map's.</summary>
        public int Width => Get(static source => tw_field_width(source));

        /// <summary>The map's.</summary>
        public int Height => Get(static source => tw_field_height(source));

        /// <summary>It is <see cref="Map.Wall"/> where no path links the cell to a seed.</summary>
        public double Value(Cell cell)
        {
            using Lease field = Share();
            return tw_field_value(field, cell);
        }

        /// <summary>The step toward a lower value, or <see cref="Direction.None"/>.</summary>
        public Direction Direction(Cell cell)
        {
            using Lease field = Share();
            return tw_field_direction(field, cell);
        }

        /// <summary>Where the direction leads, or the cell itself if it has none.</summary>
        public Cell Next(Cell cell)
        {
            using Lease field = Share();
            return tw_field_next(field, cell);
        }

        /// <summary>Writes every cell's value, row by row, and returns their number.</summary>
        public int CopyValues(Span<double> destination) => CopyTo(ValueFiller, destination);

        /// <summary>Writes every cell's direction, row by row, and returns their number.</summary>
        public int CopyDirections(Span<Direction> destination)
        {
            // The engine writes a byte for each. Widening them from the back needs no second buffer.
            fixed (Direction* first = destination)
            {
                var bytes = new Span<byte>(first, destination.Length);
                int count = CopyTo(DirectionFiller, bytes);
                for (int i = count - 1; i >= 0; i--) destination[i] = (Direction)bytes[i];
                return count;
            }
        }
    }
}
