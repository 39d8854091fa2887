using System;
using System.Collections.Generic;
using Tileway.Interop;

namespace Tileway
{
    /// <summary>Which steps a unit takes on squares.</summary>
    public enum Moves
    {
        /// <summary>No diagonals.</summary>
        Four = 4,
        /// <summary>Diagonals too.</summary>
        Eight = 8,
    }

    /// <summary>When a diagonal step may pass the two cells beside it.</summary>
    public enum Corners
    {
        /// <summary>Both must be open: corners are never cut.</summary>
        Never,
        /// <summary>One must be open.</summary>
        One,
        /// <summary>Neither need be.</summary>
        Always,
    }

    /// <summary>How one kind of unit moves. A step costs its length times the cell entered.</summary>
    /// <remarks>Whatever takes a mover checks it and keeps a copy. Null stands for a new one.</remarks>
    public sealed unsafe class Mover
    {
        private tw_mover native = Defaults();

        /// <summary>A unit of one cell that takes eight moves, cuts no corners and turns for free.</summary>
        public Mover() { }

        internal Mover(tw_mover mover)
        {
            native = mover;
            foreach (var entry in new Span<tw_terrain_cost>(mover.costs, (int)mover.cost_count))
            {
                Costs[entry.terrain] = entry.cost;
            }
        }

        /// <summary>It has no effect on hexes.</summary>
        public Moves Moves { get => (Moves)native.moves; set => native.moves = (int)value; }

        /// <summary>When a diagonal step may pass the two cells beside it.</summary>
        public Corners Corners { get => native.corners; set => native.corners = value; }

        /// <summary>The length of a diagonal step, from 1 to 2.</summary>
        public double Diagonal { get => native.diagonal; set => native.diagonal = value; }

        /// <summary>Added for each step whose direction differs from the step before.</summary>
        public double TurnCost { get => native.turn_cost; set => native.turn_cost = value; }

        /// <summary>Scales a step that keeps its direction; above 0 and at most 1.</summary>
        public double StraightFactor { get => native.straight_factor; set => native.straight_factor = value; }

        /// <summary>Among the cheapest paths, take one with the fewest turns.</summary>
        public bool FewestTurns
        {
            get => native.fewest_turns != 0;
            set => native.fewest_turns = value.ToByte();
        }

        /// <summary>The unit covers Size x Size cells, of which its position is the top left.</summary>
        public int Size { get => native.size; set => native.size = value; }

        /// <summary>Makes the unit a disc round the centre of its cell.</summary>
        public double Radius { get => native.radius; set => native.radius = value; }

        /// <summary>How far beyond the unit's radius a wall still matters, in cells.</summary>
        public double ClearanceDistance
        {
            get => native.clearance_distance;
            set => native.clearance_distance = value;
        }

        /// <summary>Added where the unit touches a wall, falling to 0 at the clearance distance.</summary>
        public double ClearanceCost { get => native.clearance_cost; set => native.clearance_cost = value; }

        /// <summary>What terrain costs this kind of unit, where that is not what the map says.</summary>
        public IDictionary<int, double> Costs { get; } = new Dictionary<int, double>();

        internal static tw_mover Defaults()
        {
            tw_mover mover;
            Native.tw_mover_defaults(&mover, (nuint)sizeof(tw_mover));
            return mover;
        }

        internal static tw_mover* ToNative(Mover? mover, Arena arena)
        {
            if (mover == null) return null;
            tw_mover copy = mover.native;
            copy.costs = arena.Costs(mover.Costs, out copy.cost_count);
            return arena.Add(copy);
        }
    }
}
