#if !TILEWAY_NO_IO
using System;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    public sealed unsafe partial class World
    {
        /// <summary>A map for each of a file's levels, with portals where LDtk levels meet.</summary>
        public static World Read(string file, Legend? legend = null, Mover? mover = null)
        {
            using Lease rules = Lease.OfOptional(legend);
            using var arena = new Arena();
            tw_world_read(arena.Text(file, nameof(file)), rules, Mover.ToNative(mover, arena),
                out IntPtr world).Check();
            return new World(world);
        }

        /// <summary>The grid of a map that was read with the world.</summary>
        public MapGrid Grid(int number)
        {
            using Lease world = Share();
            tw_world_grid(world, number, out IntPtr grid).Check();
            return new MapGrid(grid);
        }
    }
}
#endif
