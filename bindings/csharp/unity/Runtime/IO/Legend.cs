#if !TILEWAY_NO_IO
using System;
using System.Collections.Generic;
using System.Linq;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>How to read a map file, and what its symbols cost.</summary>
    /// <remarks>It never changes, so threads may share one. Null stands for each format's defaults.</remarks>
    public sealed unsafe class Legend : NativeObject
    {
        /// <summary>A legend that overrides the defaults.</summary>
        /// <param name="costs">For each symbol a cost, or <see cref="Map.Wall"/>.</param>
        /// <param name="others">The cost of every symbol not named, in place of the defaults.</param>
        /// <param name="options">Which part of the file is the map.</param>
        public Legend(IReadOnlyDictionary<string, double>? costs = null, double? others = null,
            ReadOptions? options = null) : this(Create(options), costs, others) { }

        private Legend(IntPtr legend, IEnumerable<KeyValuePair<string, double>>? costs, double? others)
            : base(legend, tw_legend_destroy)
        {
            using Lease alive = Share();
            using var arena = new Arena();
            foreach (var entry in costs ?? Enumerable.Empty<KeyValuePair<string, double>>())
            {
                tw_legend_set_cost(legend, arena.Text(entry.Key, nameof(costs)), entry.Value).Check();
            }
            if (others is double cost) tw_legend_set_others(legend, cost).Check();
        }

        /// <summary>From a legend file, which holds options too. Costs given here override its own.</summary>
        public static Legend Read(string file, IReadOnlyDictionary<string, double>? costs = null,
            double? others = null)
        {
            fixed (byte* name = Utf8.Encode(file, nameof(file)))
            {
                tw_legend_read(name, out IntPtr legend).Check();
                return new Legend(legend, costs, others);
            }
        }

        private static IntPtr Create(ReadOptions? options)
        {
            using var arena = new Arena();
            tw_legend_create(options == null ? null : options.ToNative(arena), out IntPtr legend).Check();
            return legend;
        }
    }
}
#endif
