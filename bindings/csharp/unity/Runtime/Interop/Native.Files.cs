#if !TILEWAY_NO_IO
using System;
using System.Runtime.InteropServices;

namespace Tileway.Interop
{
    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_read_options
    {
        public uint struct_size;
        public Separator separator;
        public Pixels pixels;
        public byte wall_shapes;
        public byte trust_thresholds;
        public long most_cells;
        public byte* level;
        public byte* cost_property;
        public tw_names tile_layers;
        public tw_names wall_layers;
        public tw_names wall_properties;
        public tw_names wall_objects;
        public tw_names portal_entities;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct tw_drawing
    {
        public uint struct_size;
        public ImageFormat format;
        public byte* title;
        public tw_path* path;
        public IntPtr range;
        public IntPtr field;
    }

    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_read_options_defaults(tw_read_options* options, nuint structSize);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_legend_create(tw_read_options* options, out IntPtr legend);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_legend_read(byte* file, out IntPtr legend);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_legend_destroy(IntPtr legend);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_legend_set_cost(IntPtr legend, byte* symbol, double cost);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_legend_set_others(IntPtr legend, double cost);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_map_read(byte* file, IntPtr legend, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_grid_read(byte* file, IntPtr legend, out IntPtr grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_grid_parse(byte* bytes, nuint size, byte* source, IntPtr legend,
            out IntPtr grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_grid_destroy(IntPtr grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_grid_make_map(IntPtr grid, IntPtr legend, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_grid_add_layer(IntPtr grid, IntPtr legend, IntPtr map, byte* name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_grid_symbols(IntPtr grid, tw_symbol* symbols, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_grid_notes(IntPtr grid, IntPtr* notes, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_grid_find_cells(IntPtr grid, byte* place, Cell* cells, nuint capacity,
            out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Cell tw_grid_editor_cell(IntPtr grid, Cell cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte tw_grid_metres_of(IntPtr grid, Cell cell, out double x, out double y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_read(byte* file, IntPtr legend, tw_mover* mover,
            out IntPtr world);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_quest_read(byte* file, out IntPtr world, out IntPtr quest);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_world_grid(IntPtr world, int number, out IntPtr grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_drawing_defaults(tw_drawing* drawing, nuint structSize);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Error tw_draw(IntPtr map, tw_drawing* drawing, out IntPtr picture);
    }
}
#endif
