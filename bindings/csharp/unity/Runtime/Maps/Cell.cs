using System;
using System.Runtime.InteropServices;

namespace Tileway
{
    /// <summary>A column and a row, both from 0, with y growing downward.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cell : IEquatable<Cell>
    {
        /// <summary>The cell in column <paramref name="x"/> and row <paramref name="y"/>.</summary>
        public Cell(int x, int y) => (X, Y) = (x, y);

        /// <summary>The column.</summary>
        public int X { get; }

        /// <summary>The row.</summary>
        public int Y { get; }

        /// <summary>Lets <c>(x, y)</c> stand for a cell.</summary>
        public static implicit operator Cell((int X, int Y) cell) => new(cell.X, cell.Y);

        /// <summary>Whether they are the same cell.</summary>
        public static bool operator ==(Cell a, Cell b) => a.Equals(b);

        /// <summary>Whether they are different cells.</summary>
        public static bool operator !=(Cell a, Cell b) => !a.Equals(b);

        /// <summary>Splits it into its column and row.</summary>
        public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public bool Equals(Cell other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Cell other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => unchecked(Y * 65_537 + X);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>The cells from (X, Y) to (X + Width - 1, Y + Height - 1).</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CellRect : IEquatable<CellRect>
    {
        /// <summary>From its top left cell and its size.</summary>
        public CellRect(int x, int y, int width = 1, int height = 1) =>
            (X, Y, Width, Height) = (x, y, width, height);

        /// <summary>The leftmost column.</summary>
        public int X { get; }

        /// <summary>The top row.</summary>
        public int Y { get; }

        /// <summary>In columns.</summary>
        public int Width { get; }

        /// <summary>In rows.</summary>
        public int Height { get; }

        /// <summary>Whatever takes an area takes a cell too.</summary>
        public static implicit operator CellRect(Cell cell) => new(cell.X, cell.Y);

        /// <summary>Lets <c>(x, y)</c> stand for an area of one cell.</summary>
        public static implicit operator CellRect((int X, int Y) cell) => new(cell.X, cell.Y);

        /// <summary>Whether they have the same corner and size.</summary>
        public static bool operator ==(CellRect a, CellRect b) => a.Equals(b);

        /// <summary>Whether they differ in corner or size.</summary>
        public static bool operator !=(CellRect a, CellRect b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(CellRect other) =>
            (X, Y, Width, Height) == (other.X, other.Y, other.Width, other.Height);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is CellRect other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y, Width, Height);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Width} x {Height} at ({X}, {Y})");
    }
}
