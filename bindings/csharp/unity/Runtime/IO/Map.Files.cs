#if !TILEWAY_NO_IO
using System;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>The kind of a picture's file.</summary>
    public enum ImageFormat
    {
        /// <summary>Vectors, as UTF-8 text.</summary>
        Svg,
        /// <summary>Pixels.</summary>
        Png,
    }

    public sealed unsafe partial class Map
    {
        /// <summary>Reads text, CSV, Moving AI, Tiled, LDtk, ROS, PNG or a baked file.</summary>
        /// <exception cref="System.IO.IOException">The file is missing or damaged.</exception>
        public static Map Read(string file, Legend? legend = null)
        {
            using Lease rules = Lease.OfOptional(legend);
            fixed (byte* name = Utf8.Encode(file, nameof(file)))
            {
                tw_map_read(name, rules, out IntPtr map).Check();
                return new Map(map);
            }
        }

        /// <summary>The bytes of a picture of the map, with whatever else is given drawn on it.</summary>
        public byte[] Draw(ImageFormat format, TilePath? path = null, MoveRange? range = null,
            Field? field = null, string? title = null)
        {
            using Lease map = Share();
            using Lease shownRange = Lease.OfOptional(range);
            using Lease shownField = Lease.OfOptional(field);
            using var arena = new Arena();
            tw_drawing drawing;
            tw_drawing_defaults(&drawing, (nuint)sizeof(tw_drawing));
            drawing.format = format;
            drawing.title = arena.OptionalText(title, nameof(title));
            drawing.range = shownRange;
            drawing.field = shownField;
            if (path != null)
            {
                Cell[] cells = path.Cells.ToArray();
                drawing.path = arena.Add(path.ToNative(arena.Add(cells), cells.Length));
            }
            tw_draw(map, &drawing, out IntPtr picture).Check();
            return Buffers.Take(picture);
        }
    }
}
#endif
