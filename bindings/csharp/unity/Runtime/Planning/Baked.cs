using System;
using System.Collections.Generic;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>One file that holds a map and its indexes. It is the same on every platform.</summary>
    /// <remarks>It only refers to its map and indexes. After loading, they are yours to dispose.</remarks>
    public sealed unsafe class Baked
    {
        /// <summary>The contents of a file to write.</summary>
        public Baked(Map map) => Map = Errors.NotNull(map, nameof(map));

        /// <summary>With its terrain costs, barriers and layers.</summary>
        public Map Map { get; }

        /// <summary>Each of the map as it is, for some kind of unit.</summary>
        public IList<MapIndex> Indexes { get; } = new List<MapIndex>();

        /// <summary>What each terrain is called.</summary>
        public IDictionary<int, string> Symbols { get; } = new Dictionary<int, string>();

        /// <summary>Any bytes of yours.</summary>
        public ReadOnlyMemory<byte> Note { get; set; }

        /// <summary>Whether the bytes begin as a baked file does.</summary>
        public static bool IsBaked(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = bytes.Portable()) return tw_is_baked(first, (nuint)bytes.Length) != 0;
        }

        /// <summary>From a file's bytes, such as those of a Unity TextAsset.</summary>
        /// <exception cref="System.IO.IOException">They are truncated, damaged or too new.</exception>
        public static Baked Load(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = bytes.Portable())
            {
                tw_baked_load(first, (nuint)bytes.Length, out IntPtr baked).Check();
                return Take(baked);
            }
        }

        /// <summary>From a file.</summary>
        /// <exception cref="System.IO.IOException">It is missing, truncated, damaged or too new.</exception>
        public static Baked Read(string file)
        {
            fixed (byte* name = Utf8.Encode(file, nameof(file)))
            {
                tw_baked_read(name, out IntPtr baked).Check();
                return Take(baked);
            }
        }

        /// <summary>The file's bytes.</summary>
        public byte[] Bake()
        {
            using Temporary baked = Create();
            Fill(baked);
            tw_bake(baked, out IntPtr bytes).Check();
            return Buffers.Take(bytes);
        }

        /// <summary>Writes the file. A failure leaves any old one as it was.</summary>
        public void Save(string file)
        {
            using Temporary baked = Create();
            Fill(baked);
            fixed (byte* name = Utf8.Encode(file, nameof(file))) tw_baked_save(baked, name).Check();
        }

        private static Baked Take(IntPtr pointer)
        {
            using var source = new Temporary(pointer, tw_baked_destroy);
            tw_baked_map(source, out IntPtr map).Check();
            var baked = new Baked(new Map(map)) { Note = Buffers.ToArray<byte>(source, tw_baked_note) };
            for (nuint number = 0; number < tw_baked_index_count(source); number++)
            {
                tw_baked_index(source, number, out IntPtr index).Check();
                baked.Indexes.Add(new MapIndex(index));
            }
            foreach (tw_symbol symbol in Buffers.ToArray<tw_symbol>(source, tw_baked_symbols))
            {
                baked.Symbols[symbol.terrain] = Utf8.Decode(symbol.name);
            }
            return baked;
        }

        private Temporary Create()
        {
            using Lease map = Map.Share();
            tw_baked_create(map, out IntPtr baked).Check();
            return new Temporary(baked, tw_baked_destroy);
        }

        private void Fill(IntPtr baked)
        {
            using var arena = new Arena();
            foreach (MapIndex index in Indexes)
            {
                using Lease added = Lease.Of(index, nameof(Indexes));
                tw_baked_add_index(baked, added).Check();
            }
            foreach (KeyValuePair<int, string> symbol in Symbols)
            {
                tw_baked_set_symbol(baked, symbol.Key, arena.Text(symbol.Value, nameof(Symbols))).Check();
            }
            ReadOnlySpan<byte> note = Note.Span;
            fixed (byte* first = note.Portable()) tw_baked_set_note(baked, first, (nuint)note.Length).Check();
        }
    }
}
