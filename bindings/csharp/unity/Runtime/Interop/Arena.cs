using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Tileway.Interop
{
    /// <summary>Holds a call's texts and tables in place. It never gives NULL for an empty one.</summary>
    internal sealed unsafe class Arena : IDisposable
    {
        private readonly List<IntPtr> blocks = new();

        public T* Add<T>(params T[] items) where T : unmanaged
        {
            IntPtr block = Marshal.AllocHGlobal(checked(items.Length * sizeof(T) + 1));
            blocks.Add(block);
            items.CopyTo(new Span<T>((void*)block, items.Length));
            return (T*)block;
        }

        public byte* Text(string text, string name) => Add(Utf8.Encode(text, name));

        public byte* OptionalText(string? text, string name) => text == null ? null : Text(text, name);

        public tw_names Texts(IEnumerable<string> texts, string name)
        {
            IntPtr[] all = Errors.NotNull(texts, name).Select(text => (IntPtr)Text(text, name)).ToArray();
            return new tw_names { names = Add(all), count = (nuint)all.Length };
        }

        public tw_terrain_cost* Costs(IEnumerable<KeyValuePair<int, double>>? costs, out nuint count)
        {
            tw_terrain_cost[]? all = costs?
                .Select(entry => new tw_terrain_cost { terrain = entry.Key, cost = entry.Value }).ToArray();
            count = (nuint)(all?.Length ?? 0);
            return all == null ? null : Add(all);
        }

        public void Dispose()
        {
            foreach (IntPtr block in blocks) Marshal.FreeHGlobal(block);
            blocks.Clear();
        }
    }
}
