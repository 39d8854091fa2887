#if !TILEWAY_NO_IO
using System;
using System.Collections.Generic;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>A map file as it is written: its symbols and named places.</summary>
    /// <remarks>It never changes, so threads may share one.</remarks>
    public sealed unsafe class MapGrid : NativeObject
    {
        internal MapGrid(IntPtr pointer) : base(pointer, tw_grid_destroy) { }

        /// <inheritdoc cref="Map.Read"/>
        public static MapGrid Read(string file, Legend? legend = null)
        {
            using Lease rules = Lease.OfOptional(legend);
            fixed (byte* name = Utf8.Encode(file, nameof(file)))
            {
                tw_grid_read(name, rules, out IntPtr grid).Check();
                return new MapGrid(grid);
            }
        }

        /// <summary>
        /// From a file's bytes, such as those of a Unity TextAsset. <paramref name="source"/> names them in
        /// messages, and side files are relative to it.
        /// </summary>
        public static MapGrid Parse(ReadOnlySpan<byte> bytes, string source, Legend? legend = null)
        {
            using Lease rules = Lease.OfOptional(legend);
            fixed (byte* first = bytes.Portable(), name = Utf8.Encode(source, nameof(source)))
            {
                tw_grid_parse(first, (nuint)bytes.Length, name, rules, out IntPtr grid).Check();
                return new MapGrid(grid);
            }
        }

        /// <summary>Gives the symbols their costs.</summary>
        public Map MakeMap(Legend? legend = null)
        {
            using Lease grid = Share();
            using Lease rules = Lease.OfOptional(legend);
            tw_grid_make_map(grid, rules, out IntPtr map).Check();
            return new Map(map);
        }

        /// <summary>Adds the grid as a layer to a map of the same size.</summary>
        public void AddLayerTo(Map map, string name, Legend? legend = null)
        {
            using Lease grid = Share();
            using Lease target = Lease.Of(map, nameof(map));
            using Lease rules = Lease.OfOptional(legend);
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            {
                tw_grid_add_layer(grid, rules, target, text).Check();
            }
        }

        /// <summary>Each symbol with its terrain in a map made from the grid.</summary>
        public Dictionary<string, int> Symbols()
        {
            using Lease grid = Share();
            var symbols = new Dictionary<string, int>();
            foreach (tw_symbol symbol in Buffers.ToArray<tw_symbol>(grid, tw_grid_symbols))
            {
                symbols[Utf8.Decode(symbol.name)] = symbol.terrain;
            }
            return symbols;
        }

        /// <summary>What the user should know about how the file was read.</summary>
        public string[] Notes() =>
            Get(static grid => Utf8.Decode(Buffers.ToArray<IntPtr>(grid, tw_grid_notes)));

        /// <summary>
        /// The cells of "3,4" in the editor's coordinates, of "1.5m,-2m", of an object's name or class, or of
        /// a symbol.
        /// </summary>
        public Cell[] FindCells(string place)
        {
            using Lease grid = Share();
            using var arena = new Arena();
            byte* text = arena.Text(place, nameof(place));
            return Buffers.ToArray(grid, (IntPtr source, Cell* cells, nuint capacity, out nuint count) =>
                tw_grid_find_cells(source, text, cells, capacity, out count));
        }

        /// <summary>What the editor calls a cell.</summary>
        public Cell EditorCell(Cell cell)
        {
            using Lease grid = Share();
            return tw_grid_editor_cell(grid, cell);
        }

        /// <summary>The centre of a cell in metres, if this is a ROS map.</summary>
        public (double X, double Y)? MetresOf(Cell cell)
        {
            using Lease grid = Share();
            return tw_grid_metres_of(grid, cell, out double x, out double y) != 0 ? (x, y) : null;
        }
    }
}
#endif
