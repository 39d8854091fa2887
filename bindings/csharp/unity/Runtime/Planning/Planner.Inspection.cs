using System;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>A path at any angle, whose waypoints went to a span of the caller's.</summary>
    public readonly struct Polyline
    {
        internal Polyline(in tw_polyline line) =>
            (Count, Length, Cost) = ((int)line.count, line.length, line.cost);

        /// <summary>The number of waypoints, between whose centres the lines run.</summary>
        public int Count { get; }

        /// <summary>Of all the lines, in cells.</summary>
        public double Length { get; }

        /// <summary>Each line pays for its length within each cell, which a path's steps do not.</summary>
        public double Cost { get; }
    }

    public sealed unsafe partial class Planner
    {
        /// <summary>Whether the unit can walk between the cells, taking one-way cells as two-way.</summary>
        /// <remarks>It takes constant time.</remarks>
        public bool Connected(Cell a, Cell b)
        {
            using Lease planner = Own();
            tw_planner_connected(planner, a, b, out byte connected).Check();
            return connected != 0;
        }

        /// <summary>Whether a path joins the cells, but none would if the area were a wall.</summary>
        public bool WouldDisconnect(CellRect area, Cell a, Cell b)
        {
            using Lease planner = Own();
            tw_planner_would_disconnect(planner, area, a, b, out byte would).Check();
            return would != 0;
        }

        /// <summary>Whether the unit could go in a straight line between the cells' centres.</summary>
        public bool LineOfSight(Cell from, Cell to)
        {
            using Lease planner = Own();
            tw_planner_line_of_sight(planner, from, to, out byte clear).Check();
            return clear != 0;
        }

        /// <summary>What the unit pays to enter this position, or <see cref="Map.Wall"/>.</summary>
        public double CellCost(Cell position)
        {
            using Lease planner = Own();
            return tw_planner_cell_cost(planner, position);
        }

        /// <summary>What one step costs before any price for turning, or <see cref="Map.Wall"/>.</summary>
        public double StepCost(Cell from, Direction direction, ReadOnlySpan<Cell> blockers = default)
        {
            using Lease planner = Own();
            fixed (Cell* blocked = blockers.Portable())
            {
                tw_planner_step_cost(planner, from, direction, blocked, (nuint)blockers.Length,
                    out double cost).Check();
                return cost;
            }
        }

        /// <summary>Where in a stored path the unit first cannot stand or step, if anywhere.</summary>
        public int? FirstObstacle(ReadOnlySpan<Cell> cells, ReadOnlySpan<Cell> blockers = default)
        {
            using Lease planner = Own();
            fixed (Cell* path = cells.Portable(), blocked = blockers.Portable())
            {
                tw_planner_first_obstacle(planner, path, (nuint)cells.Length, blocked, (nuint)blockers.Length,
                    out nuint first).Check();
                return (int)first == cells.Length ? null : (int)first;
            }
        }

        /// <summary>
        /// Pulls a path straight wherever there is line of sight and the line costs no more. There are never
        /// more <paramref name="waypoints"/> than <paramref name="cells"/>.
        /// </summary>
        public Polyline Smooth(ReadOnlySpan<Cell> cells, Span<Cell> waypoints,
            ReadOnlySpan<Cell> blockers = default)
        {
            using Lease planner = Own();
            fixed (Cell* path = cells.Portable(), first = waypoints, blocked = blockers.Portable())
            {
                var line = new tw_polyline { waypoints = first, capacity = (nuint)waypoints.Length };
                tw_planner_smooth(planner, path, (nuint)cells.Length, blocked, (nuint)blockers.Length, &line)
                    .CheckAllButSize();
                Buffers.Fitted((int)line.count, waypoints.Length);
                return new Polyline(line);
            }
        }
    }
}
