using System;
using System.Runtime.InteropServices;

namespace Tileway.Interop
{
    [StructLayout(LayoutKind.Sequential)]
    internal struct tw_terrain_cost
    {
        public int terrain;
        public double cost;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_mover
    {
        public uint struct_size;
        public int moves;
        public Corners corners;
        public int size;
        public double diagonal;
        public double turn_cost;
        public double straight_factor;
        public double radius;
        public double clearance_distance;
        public double clearance_cost;
        public tw_terrain_cost* costs;
        public nuint cost_count;
        public byte fewest_turns;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_symbol
    {
        public byte* name;
        public int terrain;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_names
    {
        public IntPtr* names;
        public nuint count;
    }

    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* tw_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* tw_error_message();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* tw_direction_name(Direction direction, Layout layout);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_neighbour(Cell cell, Direction direction, Layout layout,
            out Cell neighbour);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Direction tw_direction_between(Cell from, Cell to, Layout layout);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double tw_distance(Cell a, Cell b, Layout layout);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_filled(int width, int height, double cost, Layout layout,
            out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_from_costs(int width, int height, double* costs, nuint count,
            Zero zero, Layout layout, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_from_float_costs(int width, int height, float* costs, nuint count,
            Zero zero, Layout layout, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_from_byte_costs(int width, int height, byte* costs, nuint count,
            Zero zero, Layout layout, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_from_terrain(int width, int height, ushort* terrain, nuint count,
            tw_terrain_cost* costs, nuint costCount, Layout layout, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_from_rows(IntPtr* rows, nuint rowCount, tw_terrain_cost* costs,
            nuint costCount, Layout layout, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_clone(IntPtr map, out IntPtr clone);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_map_destroy(IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int tw_map_width(IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int tw_map_height(IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Layout tw_map_layout(IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double tw_map_cost(IntPtr map, Cell cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int tw_map_terrain(IntPtr map, Cell cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_costs(IntPtr map, double* costs, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_terrains(IntPtr map, ushort* terrains, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_terrain_costs(IntPtr map, tw_terrain_cost* costs, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong tw_map_revision(IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern nuint tw_map_memory_bytes(IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_set_cost(IntPtr map, CellRect area, double cost);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_set_terrain(IntPtr map, CellRect area, int terrain);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_set_terrain_cost(IntPtr map, int terrain, double cost);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_set_thin_wall(IntPtr map, Cell cell, Direction side, byte present);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_map_has_thin_wall(IntPtr map, Cell cell, Direction side);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_set_one_way(IntPtr map, CellRect area, Direction flow);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Direction tw_map_one_way(IntPtr map, Cell cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_add_layer(IntPtr map, byte* name, byte* open, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_edit_layer(IntPtr map, byte* name, CellRect area, byte open);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_enable_layer(IntPtr map, byte* name, byte enabled);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_remove_layer(IntPtr map, byte* name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_layer_names(IntPtr map, byte* names, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_mover_defaults(tw_mover* mover, nuint structSize);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* tw_bytes_data(IntPtr bytes);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern nuint tw_bytes_size(IntPtr bytes);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_bytes_destroy(IntPtr bytes);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_create(IntPtr map, out IntPtr baked);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_load(byte* bytes, nuint size, out IntPtr baked);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_is_baked(byte* bytes, nuint size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_baked_destroy(IntPtr baked);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_add_index(IntPtr baked, IntPtr index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_set_symbol(IntPtr baked, int terrain, byte* name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_set_note(IntPtr baked, byte* note, nuint size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_bake(IntPtr baked, out IntPtr bytes);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_map(IntPtr baked, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_index(IntPtr baked, nuint number, out IntPtr index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern nuint tw_baked_index_count(IntPtr baked);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_symbols(IntPtr baked, tw_symbol* symbols, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_note(IntPtr baked, byte* note, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_read(byte* file, out IntPtr baked);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_baked_save(IntPtr baked, byte* file);
    }
}
