using System;
using System.Runtime.InteropServices;
using Tileway.Interop;

namespace Tileway
{
    /// <summary>A cell of one of a world's maps.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Place : IEquatable<Place>
    {
        /// <summary>From a map's number and a cell of it.</summary>
        public Place(int map, Cell cell) => (Map, Cell) = (map, cell);

        /// <summary>Maps are numbered from 0 as they are added.</summary>
        public int Map { get; }

        /// <summary>On that map.</summary>
        public Cell Cell { get; }

        /// <summary>Whether they are the same place.</summary>
        public static bool operator ==(Place a, Place b) => a.Equals(b);

        /// <summary>Whether they are different places.</summary>
        public static bool operator !=(Place a, Place b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Place other) => Map == other.Map && Cell == other.Cell;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Place other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Map, Cell);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Cell} on map {Map}");
    }

    /// <summary>A hop between two places. Standing on an end does not force it.</summary>
    public readonly struct Portal
    {
        private readonly tw_portal native;

        /// <summary>A portal that works both ways, unless it is <paramref name="oneWay"/>.</summary>
        public Portal(Place from, Place to, double cost = 0, bool oneWay = false) =>
            native = new tw_portal { from = from, to = to, cost = cost, one_way = oneWay.ToByte() };

        internal Portal(tw_portal portal) => native = portal;

        /// <summary>One end.</summary>
        public Place From => native.from;

        /// <summary>The other end.</summary>
        public Place To => native.to;

        /// <summary>The whole price of the hop: the cell entered adds nothing.</summary>
        public double Cost => native.cost;

        /// <summary>Whether it leads only from <see cref="From"/> to <see cref="To"/>.</summary>
        public bool OneWay => native.one_way != 0;

        internal tw_portal ToNative() => native;
    }

    /// <summary>A step to a neighbouring cell, or a hop through a portal.</summary>
    public readonly struct Move
    {
        private readonly tw_move native;

        internal Move(tw_move move) => native = move;

        /// <summary>Where it ends.</summary>
        public Place To => native.to;

        /// <summary>Of this move alone.</summary>
        public double Cost => native.cost;

        /// <summary>Of a step.</summary>
        public Direction Direction => native.direction;

        /// <summary>The portal's number for a hop, and null for a step.</summary>
        public int? Portal => native.portal.OrNull();

        /// <summary>A direction's name, or "P0" for a hop through the first portal.</summary>
        public override string ToString() =>
            Portal == null ? Direction.Name(native.layout) : FormattableString.Invariant($"P{Portal}");

        internal static Move[] From(Span<tw_move> moves)
        {
            var all = new Move[moves.Length];
            for (int i = 0; i < all.Length; i++) all[i] = new Move(moves[i]);
            return all;
        }
    }
}
