using System;
using System.Runtime.InteropServices;

namespace Tileway.Interop
{
    /// <summary>A call that fills a buffer, or says how large it must be.</summary>
    internal unsafe delegate Error Filler<T>(IntPtr source, T* items, nuint capacity, out nuint count)
        where T : unmanaged;

    internal static unsafe class Buffers
    {
        /// <summary>
        /// The same items, to pin or index. Debian's Mono gives those members of ReadOnlySpan other
        /// signatures than netstandard2.1 does, and so cannot find them.
        /// </summary>
        public static Span<T> Portable<T>(this ReadOnlySpan<T> items) =>
            MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(items), items.Length);

        public static T[] ToArray<T>(IntPtr source, Filler<T> fill) where T : unmanaged
        {
            T[] items = Array.Empty<T>();
            int count;
            // Another thread may change the count between two calls.
            while ((count = Offer(source, fill, items)) > items.Length) items = new T[count];
            return count == items.Length ? items : items.AsSpan(0, count).ToArray();
        }

        public static int CopyTo<T>(IntPtr source, Filler<T> fill, Span<T> destination) where T : unmanaged =>
            Fitted(Offer(source, fill, destination), destination.Length);

        /// <summary>Returns the count. If that is more than fits, nothing was written.</summary>
        public static int Offer<T>(IntPtr source, Filler<T> fill, Span<T> destination) where T : unmanaged
        {
            fixed (T* items = destination)
            {
                fill(source, items, (nuint)destination.Length, out nuint count).CheckAllButSize();
                return checked((int)count);
            }
        }

        public static int Fitted(int count, int capacity) => count <= capacity
            ? count
            : throw new ArgumentException($"The destination holds {capacity} elements and needs {count}.");

        /// <summary>An array for `count` elements, with room to spare once it is being reused.</summary>
        public static T[] Larger<T>(T[] old, int count) => new T[Math.Max(count, old.Length * 2)];

        /// <summary>Copies a tw_bytes and destroys it.</summary>
        public static byte[] Take(IntPtr bytes)
        {
            try
            {
                int size = checked((int)Native.tw_bytes_size(bytes));
                return new ReadOnlySpan<byte>(Native.tw_bytes_data(bytes), size).ToArray();
            }
            finally
            {
                Native.tw_bytes_destroy(bytes);
            }
        }
    }
}
