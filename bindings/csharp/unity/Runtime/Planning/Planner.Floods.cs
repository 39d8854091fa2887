using System;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    public sealed unsafe partial class Planner
    {
        /// <summary>Every cell that the unit can stop on for at most the budget.</summary>
        /// <param name="start">Where the unit stands.</param>
        /// <param name="budget">The most that it may pay.</param>
        /// <param name="facing">The direction from which the first step may be a turn.</param>
        /// <param name="blockers">Cells that count as walls.</param>
        /// <param name="noStop">Cells that may be crossed, but on which no path ends.</param>
        public MoveRange Range(Cell start, double budget, Direction facing = Direction.None,
            ReadOnlySpan<Cell> blockers = default, ReadOnlySpan<Cell> noStop = default)
        {
            using Lease planner = Own();
            fixed (Cell* blocked = blockers.Portable(), crossed = noStop.Portable())
            {
                var occupied = new tw_occupied
                {
                    blockers = blocked,
                    blocker_count = (nuint)blockers.Length,
                    no_stop = crossed,
                    no_stop_count = (nuint)noStop.Length,
                };
                tw_planner_range(planner, start, budget, facing, &occupied, out IntPtr range).Check();
                return new MoveRange(range);
            }
        }

        /// <summary>For each cell, the least of a seed's value plus the cost of going to it.</summary>
        public Field FieldToward(ReadOnlySpan<Seed> seeds)
        {
            using Lease planner = Own();
            fixed (Seed* first = seeds.Portable())
            {
                tw_planner_field_toward(planner, first, (nuint)seeds.Length, out IntPtr field).Check();
                return new Field(field);
            }
        }

        /// <summary>For each cell, the least of a seed's value plus the cost of coming from it.</summary>
        public Field FieldFrom(ReadOnlySpan<Seed> seeds)
        {
            using Lease planner = Own();
            fixed (Seed* first = seeds.Portable())
            {
                tw_planner_field_from(planner, first, (nuint)seeds.Length, out IntPtr field).Check();
                return new Field(field);
            }
        }

        /// <summary>
        /// A field that leads away from the threats, toward room to keep running. The further
        /// <paramref name="boldness"/> is above 1, the closer a unit will pass one to get somewhere safer.
        /// </summary>
        public Field FieldFleeing(ReadOnlySpan<Seed> threats, double boldness = Field.UsualBoldness)
        {
            using Lease planner = Own();
            fixed (Seed* first = threats.Portable())
            {
                tw_planner_field_fleeing(planner, first, (nuint)threats.Length, boldness, out IntPtr field)
                    .Check();
                return new Field(field);
            }
        }
    }
}
