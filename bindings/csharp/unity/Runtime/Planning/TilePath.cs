using System;
using System.Collections;
using System.Collections.Generic;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>The answer to a query: its cells from the start to the end, both included.</summary>
    /// <remarks>Give a path back to a query as <c>reuse</c>, and its memory holds the next answer.</remarks>
    public sealed unsafe class TilePath : IReadOnlyList<Cell>
    {
        private static readonly Filler<Direction> MoveFiller =
            (IntPtr path, Direction* moves, nuint capacity, out nuint count) =>
                tw_path_moves((tw_path*)path, moves, capacity, out count);

        private static readonly Filler<Cell> WaypointFiller =
            (IntPtr path, Cell* waypoints, nuint capacity, out nuint count) =>
                tw_path_waypoints((tw_path*)path, waypoints, capacity, out count);

        private Cell[] cells;
        private tw_path native = new() { status = Status.Unreachable, facing = Direction.None };

        /// <summary>An empty path to reuse, which grows past this many cells when it must.</summary>
        public TilePath(int capacity = 0) => cells = Errors.Unsigned(capacity, nameof(capacity)) == 0
            ? Array.Empty<Cell>()
            : new Cell[capacity];

        internal TilePath(tw_path answer)
        {
            cells = new Span<Cell>(answer.cells, checked((int)answer.count)).ToArray();
            native = answer;
        }

        /// <summary>A call that gives a finished answer, as often as it is asked.</summary>
        internal delegate Error Reader<in T>(IntPtr source, T key, tw_path* path);

        /// <summary>How the query ended.</summary>
        public Status Status => native.status;

        /// <summary>Whether a goal was reached.</summary>
        public bool Found => Status == Status.Found;

        /// <summary>Of all steps and turns. The start is free.</summary>
        public double Cost => native.cost;

        /// <summary>The cells, of which there are none without a path.</summary>
        public ReadOnlySpan<Cell> Cells => new(cells, 0, Count);

        /// <summary>The number of cells.</summary>
        public int Count => (int)native.count;

        /// <summary>The work done, in search nodes.</summary>
        public long Expanded => (long)native.expanded;

        /// <summary>Whether an index answered in place of a search.</summary>
        public bool AnsweredByIndex => native.answered_by_index != 0;

        /// <summary>The query's.</summary>
        public Direction Facing => native.facing;

        /// <summary>The map's.</summary>
        public Layout Layout => native.layout;

        /// <summary>The cell after this many steps.</summary>
        public Cell this[int index] => (uint)index < (uint)Count
            ? cells[index]
            : throw new ArgumentOutOfRangeException(nameof(index), index, $"The path has {Count} cells.");

        /// <summary>One direction for each step.</summary>
        public Direction[] Moves()
        {
            var moves = new Direction[Math.Max(Count - 1, 0)];
            CopyMoves(moves);
            return moves;
        }

        /// <summary>Writes one direction for each step, and returns their number.</summary>
        public int CopyMoves(Span<Direction> destination) => CopyTo(MoveFiller, destination);

        /// <summary>The start, each cell at which the path turns, and the end.</summary>
        public Cell[] Waypoints()
        {
            var waypoints = new Cell[Count];
            Array.Resize(ref waypoints, CopyWaypoints(waypoints));
            return waypoints;
        }

        /// <summary>Writes the waypoints, and returns their number.</summary>
        public int CopyWaypoints(Span<Cell> destination) => CopyTo(WaypointFiller, destination);

        /// <summary>Counts the steps whose direction differs from the one before.</summary>
        public int Turns()
        {
            ReadOnlySpan<Cell> all = Cells;
            fixed (Cell* first = all.Portable())
            {
                tw_path path = ToNative(first, all.Length);
                tw_path_turns(&path, out int turns).Check();
                return turns;
            }
        }

        /// <summary>Lets <c>foreach</c> run without allocating.</summary>
        public ArraySegment<Cell>.Enumerator GetEnumerator() =>
            new ArraySegment<Cell>(cells, 0, Count).GetEnumerator();

        IEnumerator<Cell> IEnumerable<Cell>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <inheritdoc/>
        public override string ToString() =>
            FormattableString.Invariant($"{Status}: {Count} cells, cost {Cost}");

        internal tw_path ToNative(Cell* first, int count)
        {
            tw_path path = native;
            path.cells = first;
            path.capacity = path.count = (nuint)count;
            return path;
        }

        /// <summary>Takes an answer from `read` or, after growing to fit it, from `again`.</summary>
        internal Error Read<T>(IntPtr source, T key, Reader<T> read, Reader<T> again)
        {
            Cell[] buffer = cells;
            tw_path path = default;
            Error error;
            fixed (Cell* first = buffer)
            {
                path.cells = first;
                path.capacity = (nuint)buffer.Length;
                error = read(source, key, &path);
            }
            if (error is not (Error.Ok or Error.BufferTooSmall)) return error;
            if (path.count <= path.capacity)
            {
                native = path;
                return Error.Ok;
            }
            cells = Buffers.Larger(buffer, checked((int)path.count));
            return Read(source, key, again, again);
        }

        internal Error Read<T>(IntPtr source, T key, Reader<T> read) => Read(source, key, read, read);

        private int CopyTo<T>(Filler<T> fill, Span<T> destination) where T : unmanaged
        {
            ReadOnlySpan<Cell> all = Cells;
            fixed (Cell* first = all.Portable())
            {
                tw_path path = ToNative(first, all.Length);
                return Buffers.CopyTo((IntPtr)(&path), fill, destination);
            }
        }
    }
}
