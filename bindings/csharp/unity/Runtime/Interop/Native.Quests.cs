using System;
using System.Runtime.InteropServices;

namespace Tileway.Interop
{
    [StructLayout(LayoutKind.Sequential)]
    internal struct tw_portal
    {
        public Place from;
        public Place to;
        public double cost;
        public byte one_way;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct tw_move
    {
        public Place to;
        public Direction direction;
        public int portal;
        public Layout layout;
        public double cost;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_objective
    {
        public byte* name;
        public IntPtr* after;
        public nuint after_count;
        public Place at;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_door
    {
        public byte* needs;
        public Place at;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_leg
    {
        public byte* to;
        public tw_move* moves;
        public nuint move_count;
        public int objective;
        public double cost;
        public double total;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct tw_event
    {
        public EventKind kind;
        public Place at;
        public tw_move move;
        public double cell_cost;
        public double leg_cost;
        public double total;
        public int objective;
        public byte replanned;
    }

    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_create(tw_mover* mover, out IntPtr world);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_world_destroy(IntPtr world);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_add_map(IntPtr world, byte* name, IntPtr map, out int number);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_add_portal(IntPtr world, tw_portal* portal, out int number);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_use_index(IntPtr world, int map, IntPtr index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int tw_world_map_count(IntPtr world);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int tw_world_map_named(IntPtr world, byte* name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_map_name(IntPtr world, int number, byte* name, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_map(IntPtr world, int number, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_portals(IntPtr world, tw_portal* portals, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong tw_world_revision(IntPtr world);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_route(IntPtr world, Place from, Place to, out IntPtr route);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_route_destroy(IntPtr route);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status tw_route_status(IntPtr route);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double tw_route_cost(IntPtr route);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_route_moves(IntPtr route, tw_move* moves, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_quest_create(Place start, out IntPtr quest);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_quest_destroy(IntPtr quest);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_quest_add_objective(IntPtr quest, tw_objective* objective);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_quest_add_door(IntPtr quest, tw_door* door);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_quest_set_end(IntPtr quest, Place end);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_quest_hold(IntPtr quest, byte* name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Place tw_quest_start(IntPtr quest);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_quest_end(IntPtr quest, out Place end);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_quest_objectives(IntPtr quest, tw_objective* objectives, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_quest_doors(IntPtr quest, tw_door* doors, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_plan_quest(IntPtr world, IntPtr quest, out IntPtr plan);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_plan_destroy(IntPtr plan);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status tw_plan_status(IntPtr plan);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double tw_plan_cost(IntPtr plan);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_plan_optimal(IntPtr plan);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_plan_legs(IntPtr plan, tw_leg* legs, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_plan_out_of_reach(IntPtr plan, IntPtr* names, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_walk_begin(IntPtr world, IntPtr quest, out IntPtr walk);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_walk_destroy(IntPtr walk);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_walk_next(IntPtr walk, tw_event* happened);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Place tw_walk_position(IntPtr walk);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double tw_walk_total(IntPtr walk);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_walk_finished(IntPtr walk);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_walk_held(IntPtr walk, IntPtr* names, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_walk_plan(IntPtr walk, out IntPtr plan);
    }
}
