using System;
using Tileway.Interop;

namespace Tileway
{
    /// <summary>Where a path may end. Given several cells, it goes to the cheapest to reach.</summary>
    public struct Goal
    {
        private GoalKind kind;
        private CellRect area;
        private int terrain;
        private ReadOnlyMemory<Cell> cells;
        private double most;
        private double least;

        /// <summary>Whatever takes a goal takes a cell too.</summary>
        public static implicit operator Goal(Cell cell) => At(cell);

        /// <summary>Lets <c>(x, y)</c> stand for a goal of one cell.</summary>
        public static implicit operator Goal((int X, int Y) cell) => At(cell);

        /// <summary>One cell.</summary>
        public static Goal At(Cell cell) => new() { area = cell };

        /// <summary>Any of these cells, which are read when the query is asked.</summary>
        public static Goal AnyOf(ReadOnlyMemory<Cell> cells) =>
            new() { kind = GoalKind.AnyOf, cells = cells };

        /// <summary>Every cell that holds this terrain when the search runs.</summary>
        public static Goal OnTerrain(int terrain) => new() { kind = GoalKind.OnTerrain, terrain = terrain };

        /// <summary>Wherever the unit is one step from the area: at a tree to fell, or a building.</summary>
        public static Goal NextTo(CellRect area) => new() { kind = GoalKind.NextTo, area = area };

        /// <summary>
        /// Widens the goal to every position whose distance from one of its cells is from
        /// <paramref name="least"/> to <paramref name="most"/>. The cells themselves may be walls.
        /// </summary>
        public readonly Goal Within(double most, double least = 0)
        {
            Goal wider = this;
            (wider.most, wider.least) = (most, least);
            return wider;
        }

        internal readonly unsafe void WriteTo(tw_query* query, Lease lease)
        {
            query->goal_kind = kind;
            query->goal = new Cell(area.X, area.Y);
            query->goal_area = area;
            query->goal_terrain = terrain;
            query->goals = lease.Pin(cells, out query->goal_count);
            query->most_distance = most;
            query->least_distance = least;
        }
    }

    /// <summary>What to search for. Whatever is not set has the engine's default.</summary>
    public struct Query
    {
        private static readonly tw_query Defaults = ReadDefaults();

        private Goal goal;
        private Direction? facing;
        private double? costLimit;

        /// <summary>A query for the cheapest path.</summary>
        public Query(Cell start, Goal goal) : this()
        {
            Start = start;
            this.goal = goal;
        }

        /// <summary>Where the unit stands.</summary>
        public Cell Start { get; set; }

        /// <summary>Where the path may end.</summary>
        public Goal Goal { readonly get => goal; set => goal = value; }

        /// <summary>The direction from which the first step may be a turn.</summary>
        public Direction Facing { readonly get => facing ?? Defaults.facing; set => facing = value; }

        /// <summary>Paths that cost more do not count.</summary>
        public double CostLimit
        {
            readonly get => costLimit ?? Defaults.cost_limit;
            set => costLimit = value;
        }

        /// <summary>Cells that count as walls, but for those under the unit at its start.</summary>
        public ReadOnlyMemory<Cell> Blockers { get; set; }

        /// <summary>Cells that may be crossed, but on which no path ends.</summary>
        public ReadOnlyMemory<Cell> NoStop { get; set; }

        /// <summary>If no goal can be reached, go as near to one as can be.</summary>
        public bool Nearest { get; set; }

        /// <summary>From a blocked start, first walk straight to the nearest open cell.</summary>
        public bool Escape { get; set; }

        /// <summary>The lists stay where they are for as long as the lease lasts.</summary>
        internal readonly unsafe void WriteTo(tw_query* query, Lease lease)
        {
            *query = Defaults;
            query->start = Start;
            goal.WriteTo(query, lease);
            query->facing = Facing;
            query->cost_limit = CostLimit;
            query->occupied.blockers = lease.Pin(Blockers, out query->occupied.blocker_count);
            query->occupied.no_stop = lease.Pin(NoStop, out query->occupied.no_stop_count);
            query->nearest = Nearest.ToByte();
            query->escape = Escape.ToByte();
        }

        private static unsafe tw_query ReadDefaults()
        {
            tw_query query;
            Native.tw_query_defaults(&query, (nuint)sizeof(tw_query));
            return query;
        }
    }

    internal enum GoalKind
    {
        Cell,
        AnyOf,
        OnTerrain,
        NextTo,
    }
}
