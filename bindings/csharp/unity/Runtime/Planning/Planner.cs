using System;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>Answers queries for one kind of unit on one map, and sees the map's latest edits.</summary>
    /// <remarks>
    /// A planner holds a search's memory, so keep it between queries and give each thread its own: a call
    /// during another throws <see cref="InvalidOperationException"/>. Having no path is a
    /// <see cref="Status"/>; an exception means that the question was wrong.
    /// </remarks>
    public sealed unsafe partial class Planner : NativeObject
    {
        /// <summary>A planner that keeps the map's cells alive.</summary>
        public Planner(Map map, Mover? mover = null) : base(Create(map, mover), tw_planner_destroy) { }

        /// <summary>Whether it has an index, and the map has not been edited since it got it.</summary>
        public bool Indexed => GetAlone(static planner => tw_planner_indexed(planner) != 0);

        /// <summary>The planner's own memory, without the map's or an index's.</summary>
        public long MemoryBytes => GetAlone(static planner => (long)tw_planner_memory_bytes(planner));

        /// <inheritdoc cref="Find(in Query, TilePath)"/>
        public TilePath Find(Cell start, Goal goal, TilePath? reuse = null) =>
            Find(new Query(start, goal), reuse);

        /// <summary>
        /// A cheapest path. Given <paramref name="reuse"/>, it overwrites and returns that, and allocates
        /// nothing once the path has grown to the job.
        /// </summary>
        public TilePath Find(in Query query, TilePath? reuse = null)
        {
            using Lease planner = Own();
            tw_query native;
            query.WriteTo(&native, planner);
            TilePath path = reuse ?? new TilePath();
            path.Read(planner, (IntPtr)(&native),
                static (source, asked, answer) => tw_planner_find_query(source, (tw_query*)asked, answer),
                static (source, _, answer) => tw_planner_last_path(source, answer)).Check();
            return path;
        }

        /// <summary>
        /// Writes a cheapest path's cells, or none if they do not fit. <see cref="CopyLastPath"/> then gives
        /// them without another search.
        /// </summary>
        public PathSummary FindInto(in Query query, Span<Cell> cells)
        {
            using Lease planner = Own();
            tw_query native;
            query.WriteTo(&native, planner);
            fixed (Cell* first = cells)
            {
                var path = new tw_path { cells = first, capacity = (nuint)cells.Length };
                tw_planner_find_query(planner, &native, &path).CheckAllButSize();
                return new PathSummary(path);
            }
        }

        /// <summary>Writes the cells of the latest path found, and returns their number.</summary>
        public int CopyLastPath(Span<Cell> destination)
        {
            using Lease planner = Own();
            fixed (Cell* first = destination)
            {
                var path = new tw_path { cells = first, capacity = (nuint)destination.Length };
                tw_planner_last_path(planner, &path).CheckAllButSize();
                return Buffers.Fitted((int)path.count, destination.Length);
            }
        }

        /// <inheritdoc cref="Cost(in Query)"/>
        public double Cost(Cell start, Goal goal) => Cost(new Query(start, goal));

        /// <summary>The cost of a cheapest path, or <see cref="Map.Wall"/> if there is none.</summary>
        public double Cost(in Query query)
        {
            using Lease planner = Own();
            tw_query native;
            query.WriteTo(&native, planner);
            tw_planner_cost(planner, &native, out double cost).Check();
            return cost;
        }

        /// <summary>
        /// Writes a row for each start with the cost to each goal, or <see cref="Map.Wall"/> without a path.
        /// </summary>
        public void CostMatrix(ReadOnlySpan<Cell> starts, ReadOnlySpan<Cell> goals, Span<double> destination,
            ReadOnlySpan<Cell> blockers = default)
        {
            using Lease planner = Own();
            fixed (Cell* from = starts.Portable(), to = goals.Portable(), blocked = blockers.Portable())
            fixed (double* costs = destination)
            {
                tw_planner_cost_matrix(planner, from, (nuint)starts.Length, to, (nuint)goals.Length, blocked,
                    (nuint)blockers.Length, costs, (nuint)destination.Length, out nuint count)
                    .CheckAllButSize();
                Buffers.Fitted(checked((int)count), destination.Length);
            }
        }

        /// <summary>
        /// Lets an index answer until the next edit. If the map's cells are not those that were indexed,
        /// nothing changes. An index for another mover is an error.
        /// </summary>
        public void UseIndex(MapIndex index)
        {
            using Lease planner = Own();
            using Lease used = Lease.Of(index, nameof(index));
            tw_planner_use_index(planner, used).Check();
        }

        /// <summary>Goes back to searching.</summary>
        public void DropIndex()
        {
            using Lease planner = Own();
            tw_planner_drop_index(planner);
        }

        private static IntPtr Create(Map map, Mover? mover)
        {
            using Lease cells = Lease.Of(map, nameof(map));
            using var arena = new Arena();
            tw_planner_create(cells, Mover.ToNative(mover, arena), out IntPtr planner).Check();
            return planner;
        }
    }
}
