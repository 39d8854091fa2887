#if !TILEWAY_NO_IO
using System.Collections.Generic;
using Tileway.Interop;

namespace Tileway
{
    /// <summary>What stands between the cells of a row of text.</summary>
    public enum Separator
    {
        /// <summary>Tell from the text.</summary>
        Detect,
        /// <summary>Each character is a cell.</summary>
        None,
        /// <summary>A comma.</summary>
        Comma,
        /// <summary>A semicolon.</summary>
        Semicolon,
        /// <summary>A tab.</summary>
        Tab,
        /// <summary>Any run of spaces and tabs.</summary>
        Space,
    }

    /// <summary>What the colours of a picture cost, where a legend does not name them.</summary>
    public enum Pixels
    {
        /// <summary>A picture in black and white is a maze. Any other needs a legend.</summary>
        Detect,
        /// <summary>Dark is a wall.</summary>
        Maze,
        /// <summary>255 divided by the grey: white is 1 and black a wall.</summary>
        Grey,
    }

    /// <summary>Which part of a file is the map, and what in it is a wall.</summary>
    /// <remarks>Each format uses the options that concern it, and ignores the others.</remarks>
    public sealed unsafe class ReadOptions
    {
        private tw_read_options native = Defaults();

        /// <summary>For text.</summary>
        public Separator Separator { get => native.separator; set => native.separator = value; }

        /// <summary>For pictures.</summary>
        public Pixels Pixels { get => native.pixels; set => native.pixels = value; }

        /// <summary>A name or a number from 0. A file with several levels needs it.</summary>
        public string? Level { get; set; }

        /// <summary>The layers that give the cells their symbols, if not all of them.</summary>
        public IList<string> TileLayers { get; } = new List<string>();

        /// <summary>Whatever is in these layers blocks.</summary>
        public IList<string> WallLayers { get; } = new List<string>();

        /// <summary>Tiles and objects with such a property block: "NAME" or "NAME=VALUE".</summary>
        public IList<string> WallProperties { get; } = new List<string>();

        /// <summary>Objects with such a name or class block every cell that they overlap.</summary>
        public IList<string> WallObjects { get; } = new List<string>();

        /// <summary>Tiles with a collision shape block.</summary>
        public bool WallShapes { get => native.wall_shapes != 0; set => native.wall_shapes = value.ToByte(); }

        /// <summary>The property that holds a tile's cost.</summary>
        public string? CostProperty { get; set; }

        /// <summary>The LDtk entities whose references are portals, if not all of them.</summary>
        public IList<string> PortalEntities { get; } = new List<string>();

        /// <summary>Follow a ROS map's thresholds even where they make unknown space free.</summary>
        public bool TrustThresholds
        {
            get => native.trust_thresholds != 0;
            set => native.trust_thresholds = value.ToByte();
        }

        /// <summary>How many cells the file may unpack to. Lower it for strangers' files.</summary>
        public long MostCells { get => native.most_cells; set => native.most_cells = value; }

        internal tw_read_options* ToNative(Arena arena)
        {
            tw_read_options options = native;
            options.level = arena.OptionalText(Level, nameof(Level));
            options.cost_property = arena.OptionalText(CostProperty, nameof(CostProperty));
            options.tile_layers = arena.Texts(TileLayers, nameof(TileLayers));
            options.wall_layers = arena.Texts(WallLayers, nameof(WallLayers));
            options.wall_properties = arena.Texts(WallProperties, nameof(WallProperties));
            options.wall_objects = arena.Texts(WallObjects, nameof(WallObjects));
            options.portal_entities = arena.Texts(PortalEntities, nameof(PortalEntities));
            return arena.Add(options);
        }

        private static tw_read_options Defaults()
        {
            tw_read_options options;
            Native.tw_read_options_defaults(&options, (nuint)sizeof(tw_read_options));
            return options;
        }
    }
}
#endif
