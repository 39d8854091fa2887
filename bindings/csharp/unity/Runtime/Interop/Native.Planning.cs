using System;
using System.Runtime.InteropServices;

namespace Tileway.Interop
{
    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_occupied
    {
        public Cell* blockers;
        public nuint blocker_count;
        public Cell* no_stop;
        public nuint no_stop_count;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_query
    {
        public uint struct_size;
        public GoalKind goal_kind;
        public Cell start;
        public Cell goal;
        public CellRect goal_area;
        public int goal_terrain;
        public Direction facing;
        public double most_distance;
        public double least_distance;
        public double cost_limit;
        public Cell* goals;
        public nuint goal_count;
        public tw_occupied occupied;
        public byte nearest;
        public byte escape;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_path
    {
        public Cell* cells;
        public nuint capacity;
        public nuint count;
        public Status status;
        public Direction facing;
        public Layout layout;
        public byte answered_by_index;
        public double cost;
        public ulong expanded;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_cost_array
    {
        public int width;
        public int height;
        public double* costs;
        public float* float_costs;
        public byte* byte_costs;
        public nuint count;
        public Zero zero;
        public Layout layout;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_polyline
    {
        public Cell* waypoints;
        public nuint capacity;
        public nuint count;
        public double length;
        public double cost;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct tw_watch
    {
        public uint struct_size;
        public byte visits;
        public byte plain_a_star;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct tw_index_options
    {
        public uint struct_size;
        public int threads;
        public nuint memory_budget;
        public IntPtr progress;
        public IntPtr user;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct tw_batch_options
    {
        public uint struct_size;
        public int threads;
        public IntPtr jobs;
        public IntPtr user;
    }

    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_query_defaults(tw_query* query, nuint structSize);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_path_moves(tw_path* path, Direction* moves, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_path_turns(tw_path* path, out int turns);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_path_waypoints(tw_path* path, Cell* waypoints, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_find_path_in_costs(tw_cost_array* array, tw_mover* mover,
            tw_query* query, tw_path* path);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_create(IntPtr map, tw_mover* mover, out IntPtr planner);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_planner_destroy(IntPtr planner);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern nuint tw_planner_memory_bytes(IntPtr planner);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_find_query(IntPtr planner, tw_query* query, tw_path* path);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_last_path(IntPtr planner, tw_path* path);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_cost(IntPtr planner, tw_query* query, out double cost);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_cost_matrix(IntPtr planner, Cell* starts, nuint startCount,
            Cell* goals, nuint goalCount, Cell* blockers, nuint blockerCount, double* costs, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_connected(IntPtr planner, Cell a, Cell b, out byte connected);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_would_disconnect(IntPtr planner, CellRect area, Cell a, Cell b,
            out byte would);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_line_of_sight(IntPtr planner, Cell from, Cell to,
            out byte clear);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double tw_planner_cell_cost(IntPtr planner, Cell position);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_step_cost(IntPtr planner, Cell from, Direction direction,
            Cell* blockers, nuint blockerCount, out double cost);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_first_obstacle(IntPtr planner, Cell* cells, nuint cellCount,
            Cell* blockers, nuint blockerCount, out nuint first);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_smooth(IntPtr planner, Cell* cells, nuint cellCount,
            Cell* blockers, nuint blockerCount, tw_polyline* polyline);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_watch_defaults(tw_watch* watch, nuint structSize);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_begin(IntPtr planner, tw_query* query, tw_watch* watch);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_step(IntPtr planner, ulong budget, out byte over);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_visits(IntPtr planner, Visit* visits, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_path(IntPtr planner, tw_path* path);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_planner_cancel(IntPtr planner);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_planner_searching(IntPtr planner);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong tw_planner_work_done(IntPtr planner);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_range(IntPtr planner, Cell start, double budget,
            Direction facing, tw_occupied* occupied, out IntPtr range);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_range_destroy(IntPtr range);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_range_cells(IntPtr range, Reach* cells, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double tw_range_cost(IntPtr range, Cell cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_range_path_to(IntPtr range, Cell cell, tw_path* path);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_field_toward(IntPtr planner, Seed* seeds, nuint count,
            out IntPtr field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_field_from(IntPtr planner, Seed* seeds, nuint count,
            out IntPtr field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_field_fleeing(IntPtr planner, Seed* threats, nuint count,
            double boldness, out IntPtr field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_field_destroy(IntPtr field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int tw_field_width(IntPtr field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int tw_field_height(IntPtr field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double tw_field_value(IntPtr field, Cell cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Direction tw_field_direction(IntPtr field, Cell cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Cell tw_field_next(IntPtr field, Cell cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_field_values(IntPtr field, double* values, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_field_directions(IntPtr field, byte* directions, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_index_options_defaults(tw_index_options* options, nuint structSize);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_index_build(IntPtr map, tw_mover* mover, tw_index_options* options,
            out IntPtr index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_index_destroy(IntPtr index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern nuint tw_index_memory_bytes(IntPtr index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_index_mover(IntPtr index, tw_mover* mover);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_planner_use_index(IntPtr planner, IntPtr index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_planner_drop_index(IntPtr planner);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_planner_indexed(IntPtr planner);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_batch_options_defaults(tw_batch_options* options, nuint structSize);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_batch_create(IntPtr map, tw_mover* mover, tw_batch_options* options,
            out IntPtr batch);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_batch_destroy(IntPtr batch);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_batch_use_index(IntPtr batch, IntPtr index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_batch_drop_index(IntPtr batch);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int tw_batch_threads(IntPtr batch);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern nuint tw_batch_memory_bytes(IntPtr batch);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_batch_find(IntPtr batch, Cell* starts, Cell* goals, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_batch_find_queries(IntPtr batch, tw_query* queries, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_batch_path(IntPtr batch, nuint number, tw_path* path);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_request_queue_create(IntPtr map, tw_mover* mover, out IntPtr queue);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_request_queue_destroy(IntPtr queue);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_request_queue_submit(IntPtr queue, tw_query* query, out ulong ticket);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_request_queue_cancel(IntPtr queue, ulong ticket);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern nuint tw_request_queue_pending(IntPtr queue);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_request_queue_work(IntPtr queue, ulong budget, out nuint answerCount);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_request_queue_answer(IntPtr queue, nuint number, out ulong ticket,
            tw_path* path);
    }
}
