using Tileway.Interop;

namespace Tileway
{
    /// <summary>How a query ended: the first that applies.</summary>
    public enum Status
    {
        /// <summary>The unit cannot stand on the start.</summary>
        StartBlocked,
        /// <summary>A goal is reached.</summary>
        Found,
        /// <summary>No goal can be reached, and the query asked for the nearest cell instead.</summary>
        Partial,
        /// <summary>The unit can stand on no goal.</summary>
        GoalBlocked,
        /// <summary>No path leads to a goal, or none within the query's cost limit.</summary>
        Unreachable,
        /// <summary>Only of a quest: it is too large to settle, and no order was found.</summary>
        Undecided,
    }

    /// <summary>An answer without its cells, which went to a span of the caller's.</summary>
    public readonly struct PathSummary
    {
        internal PathSummary(in tw_path path)
        {
            Status = path.status;
            Cost = path.cost;
            Count = (int)path.count;
            Expanded = (long)path.expanded;
            AnsweredByIndex = path.answered_by_index != 0;
        }

        /// <inheritdoc cref="TilePath.Status"/>
        public Status Status { get; }

        /// <inheritdoc cref="TilePath.Found"/>
        public bool Found => Status == Status.Found;

        /// <inheritdoc cref="TilePath.Cost"/>
        public double Cost { get; }

        /// <summary>The number of cells. If it is more than the span holds, none was written.</summary>
        public int Count { get; }

        /// <inheritdoc cref="TilePath.Expanded"/>
        public long Expanded { get; }

        /// <inheritdoc cref="TilePath.AnsweredByIndex"/>
        public bool AnsweredByIndex { get; }
    }
}
