using System;
using System.Runtime.InteropServices;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    public sealed unsafe partial class Map
    {
        /// <summary>Gives the cells a cost of their own, which is the same for every mover.</summary>
        public void SetCost(CellRect area, double cost)
        {
            using Lease map = Share();
            tw_map_set_cost(map, area, cost).Check();
        }

        /// <summary>Gives the cells a terrain that is in the cost table.</summary>
        public void SetTerrain(CellRect area, int terrain)
        {
            using Lease map = Share();
            tw_map_set_terrain(map, area, terrain).Check();
        }

        /// <summary>Adds a terrain to the cost table, or reprices it all over the map.</summary>
        public void SetTerrainCost(int terrain, double cost)
        {
            using Lease map = Share();
            tw_map_set_terrain_cost(map, terrain, cost).Check();
        }

        /// <summary>Puts up or takes down a wall on one side of a cell. It stops steps both ways.</summary>
        public void SetThinWall(Cell cell, Direction side, bool present = true)
        {
            using Lease map = Share();
            tw_map_set_thin_wall(map, cell, side, present.ToByte()).Check();
        }

        /// <summary>Whether a thin wall stands on that side of the cell.</summary>
        public bool HasThinWall(Cell cell, Direction side)
        {
            using Lease map = Share();
            return tw_map_has_thin_wall(map, cell, side) != 0;
        }

        /// <summary>
        /// No step into or out of these cells may go against <paramref name="flow"/>. With
        /// <see cref="Direction.None"/> they are two-way again.
        /// </summary>
        public void SetOneWay(CellRect area, Direction flow)
        {
            using Lease map = Share();
            tw_map_set_one_way(map, area, flow).Check();
        }

        /// <summary>The cell's flow, or <see cref="Direction.None"/>.</summary>
        public Direction OneWay(Cell cell)
        {
            using Lease map = Share();
            return tw_map_one_way(map, cell);
        }

        /// <summary>Adds a named mask in which 0 blocks. Without a mask the layer starts all open.</summary>
        public void AddLayer(string name, ReadOnlySpan<byte> open = default)
        {
            using Lease map = Share();
            fixed (byte* text = Utf8.Encode(name, nameof(name)), mask = open.Portable())
            {
                tw_map_add_layer(map, text, mask, (nuint)open.Length).Check();
            }
        }

        /// <summary>Adds a named mask in which false blocks.</summary>
        public void AddLayer(string name, ReadOnlySpan<bool> open) =>
            AddLayer(name, MemoryMarshal.AsBytes(open));

        /// <summary>Opens or blocks an area in a layer.</summary>
        public void EditLayer(string name, CellRect area, bool open)
        {
            using Lease map = Share();
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            {
                tw_map_edit_layer(map, text, area, open.ToByte()).Check();
            }
        }

        /// <summary>A cell is open only if it is open on the map and in every enabled layer.</summary>
        public void EnableLayer(string name, bool enabled)
        {
            using Lease map = Share();
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            {
                tw_map_enable_layer(map, text, enabled.ToByte()).Check();
            }
        }

        /// <summary>Removes a layer for good.</summary>
        public void RemoveLayer(string name)
        {
            using Lease map = Share();
            fixed (byte* text = Utf8.Encode(name, nameof(name)))
            {
                tw_map_remove_layer(map, text).Check();
            }
        }

        /// <summary>The names of all layers, enabled or not.</summary>
        public string[] LayerNames() => Utf8.Split(ToArray<byte>(tw_map_layer_names));
    }
}
