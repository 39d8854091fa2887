using System;
using System.Collections.Generic;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>A cheapest way from one place of a world to another.</summary>
    public sealed unsafe class Route
    {
        internal Route(IntPtr route)
        {
            Status = tw_route_status(route);
            Cost = tw_route_cost(route);
            Moves = Move.From(Buffers.ToArray<tw_move>(route, tw_route_moves));
        }

        /// <summary>How the query ended.</summary>
        public Status Status { get; }

        /// <summary>Whether there is a way.</summary>
        public bool Found => Status == Status.Found;

        /// <summary>Of all the moves.</summary>
        public double Cost { get; }

        /// <summary>The steps and hops, in order.</summary>
        public IReadOnlyList<Move> Moves { get; }
    }

    /// <summary>Maps joined by portals, as one kind of unit travels them.</summary>
    /// <remarks>It sees its maps' latest edits. Any thread may use it, and calls take turns.</remarks>
    public sealed unsafe partial class World : NativeObject
    {
        /// <summary>A world without maps. A mover with a turn cost or straight factor is refused.</summary>
        public World(Mover? mover = null) : this(Create(mover)) { }

        internal World(IntPtr pointer) : base(pointer, tw_world_destroy) { }

        /// <summary>The number of maps.</summary>
        public int MapCount => Get(static world => tw_world_map_count(world));

        /// <summary>Grows with every map or portal added and every edit of a map.</summary>
        public long Revision => Get(static world => (long)tw_world_revision(world));

        /// <summary>Adds a map, whose cells it keeps alive, and returns its number.</summary>
        public int AddMap(string name, Map map)
        {
            using Lease world = Share();
            using Lease added = Lease.Of(map, nameof(map));
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            {
                tw_world_add_map(world, text, added, out int number).Check();
                return number;
            }
        }

        /// <summary>Adds a portal and returns its number.</summary>
        public int AddPortal(Portal portal)
        {
            using Lease world = Share();
            tw_portal native = portal.ToNative();
            tw_world_add_portal(world, &native, out int number).Check();
            return number;
        }

        /// <summary>As <see cref="Planner.UseIndex"/>, for one of the maps.</summary>
        public void UseIndex(int map, MapIndex index)
        {
            using Lease world = Share();
            using Lease used = Lease.Of(index, nameof(index));
            tw_world_use_index(world, map, used).Check();
        }

        /// <summary>The number of the map with this name, if there is one.</summary>
        public int? MapNamed(string name)
        {
            using Lease world = Share();
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            {
                return tw_world_map_named(world, text).OrNull();
            }
        }

        /// <summary>The name of the map with this number.</summary>
        public string MapName(int number) => Utf8.Split(ToArray(
            (IntPtr world, byte* name, nuint capacity, out nuint count) =>
                tw_world_map_name(world, number, name, capacity, out count)))[0];

        /// <summary>A new object for the same cells as the map with this number.</summary>
        public Map Map(int number)
        {
            using Lease world = Share();
            tw_world_map(world, number, out IntPtr map).Check();
            return new Map(map);
        }

        /// <summary>The portals, in the order of their numbers.</summary>
        public Portal[] Portals() =>
            Array.ConvertAll(ToArray<tw_portal>(tw_world_portals), portal => new Portal(portal));

        /// <summary>A cheapest way from one place to another.</summary>
        public Route Route(Place from, Place to)
        {
            using Lease world = Share();
            tw_world_route(world, from, to, out IntPtr pointer).Check();
            using var route = new Temporary(pointer, tw_route_destroy);
            return new Route(route);
        }

        /// <summary>The cheapest way through a quest or, past 16 objectives, a good one.</summary>
        public Plan PlanQuest(Quest quest)
        {
            using Lease world = Share();
            using Temporary native = Errors.NotNull(quest, nameof(quest)).ToNative();
            tw_plan_quest(world, native, out IntPtr plan).Check();
            return Plan.Take(plan);
        }

        private static IntPtr Create(Mover? mover)
        {
            using var arena = new Arena();
            tw_world_create(Mover.ToNative(mover, arena), out IntPtr world).Check();
            return world;
        }
    }
}
