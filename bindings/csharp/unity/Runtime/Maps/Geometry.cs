using Tileway.Interop;

namespace Tileway
{
    /// <summary>As seen on the screen.</summary>
    public enum Direction
    {
        /// <summary>Toward greater x.</summary>
        Right,
        /// <summary>Toward greater y.</summary>
        Down,
        /// <summary>Toward lesser x.</summary>
        Left,
        /// <summary>Toward lesser y.</summary>
        Up,
        /// <summary>Between down and right.</summary>
        DownRight,
        /// <summary>Between down and left.</summary>
        DownLeft,
        /// <summary>Between up and left.</summary>
        UpLeft,
        /// <summary>Between up and right.</summary>
        UpRight,
        /// <summary>No direction.</summary>
        None,
    }

    /// <summary>How cells lie next to one another, as Tiled's stagger axis and index say it.</summary>
    public enum Layout
    {
        /// <summary>Squares.</summary>
        Square,
        /// <summary>Hexes, with the odd rows half a cell to the right.</summary>
        HexOddRows,
        /// <summary>Hexes, with the even rows half a cell to the right.</summary>
        HexEvenRows,
        /// <summary>Hexes, with the odd columns half a cell lower.</summary>
        HexOddColumns,
        /// <summary>Hexes, with the even columns half a cell lower.</summary>
        HexEvenColumns,
        /// <summary>Isometric diamonds, with the odd rows half a cell to the right.</summary>
        StaggeredOddRows,
        /// <summary>Isometric diamonds, with the even rows half a cell to the right.</summary>
        StaggeredEvenRows,
        /// <summary>Isometric diamonds, with the odd columns half a cell lower.</summary>
        StaggeredOddColumns,
        /// <summary>Isometric diamonds, with the even columns half a cell lower.</summary>
        StaggeredEvenColumns,
    }

    /// <summary>Steps and distances in any layout.</summary>
    public static unsafe class Geometry
    {
        /// <summary>"R", "DL" and so on for squares, and "E", "SW" and so on elsewhere.</summary>
        public static string Name(this Direction direction, Layout layout = Layout.Square) =>
            Utf8.Decode(Native.tw_direction_name(direction, layout));

        /// <summary>Where a step leads, if the layout has such a step. It may be off the map.</summary>
        public static Cell? Neighbour(this Cell cell, Direction direction, Layout layout = Layout.Square) =>
            Native.tw_neighbour(cell, direction, layout, out Cell neighbour) != 0 ? neighbour : (Cell?)null;

        /// <summary>The step from one cell to the other, or <see cref="Direction.None"/>.</summary>
        public static Direction DirectionBetween(Cell from, Cell to, Layout layout = Layout.Square) =>
            Native.tw_direction_between(from, to, layout);

        /// <summary>In a straight line between the cells' centres, or on hexes in steps.</summary>
        public static double Distance(Cell a, Cell b, Layout layout = Layout.Square) =>
            Native.tw_distance(a, b, layout);
    }
}
