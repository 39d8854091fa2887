using System;
using System.Buffers;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Tileway.Interop
{
    /// <summary>Owns one handle of the C library, and destroys it once no call is using it.</summary>
    internal sealed class Handle : SafeHandle
    {
        private readonly Action<IntPtr> destroy;
        private readonly string name;
        private volatile bool disposed;
        private int owned;
        private List<MemoryHandle>? pins;

        public Handle(IntPtr pointer, Action<IntPtr> destroy, string name) : base(IntPtr.Zero, true)
        {
            this.destroy = destroy;
            this.name = name;
            SetHandle(pointer);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        public Lease Share()
        {
            AddReference();
            return new Lease(this, exclusive: false);
        }

        // Waiting would hide the caller's race, and would deadlock in a job system that calls its own batch.
        public Lease Own()
        {
            AddReference();
            if (Interlocked.Exchange(ref owned, 1) == 0) return new Lease(this, exclusive: true);
            DangerousRelease();
            throw new InvalidOperationException(
                $"This {name} is in the middle of another call; give each thread its own.");
        }

        public unsafe void* Pin<T>(ReadOnlyMemory<T> memory)
        {
            MemoryHandle pin = memory.Pin();
            (pins ??= new List<MemoryHandle>()).Add(pin);
            return pin.Pointer;
        }

        public void Disown()
        {
            if (pins != null)
            {
                foreach (MemoryHandle pin in pins) pin.Dispose();
                pins.Clear();
            }
            Volatile.Write(ref owned, 0);
        }

        protected override void Dispose(bool disposing)
        {
            disposed = true;
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            destroy(handle);
            return true;
        }

        private void AddReference()
        {
            // SafeHandle itself admits new calls for as long as an old one lasts.
            if (disposed) throw new ObjectDisposedException(name);
            bool added = false;
            DangerousAddRef(ref added);
        }
    }

    /// <summary>Keeps a handle alive during a call. The default stands for NULL.</summary>
    internal readonly ref struct Lease
    {
        private readonly Handle? handle;
        private readonly bool exclusive;

        public Lease(Handle handle, bool exclusive)
        {
            this.handle = handle;
            this.exclusive = exclusive;
        }

        public static Lease Of(NativeObject? argument, string name) =>
            (argument ?? throw new ArgumentNullException(name)).Share();

        public static Lease OfOptional(NativeObject? argument) =>
            argument == null ? default : argument.Share();

        public static implicit operator IntPtr(Lease lease) =>
            lease.handle?.DangerousGetHandle() ?? IntPtr.Zero;

        /// <summary>Holds the cells in place until the lease ends. It must be exclusive.</summary>
        public unsafe Cell* Pin(ReadOnlyMemory<Cell> cells, out nuint count)
        {
            count = (nuint)cells.Length;
            return cells.IsEmpty ? null : (Cell*)handle!.Pin(cells);
        }

        public void Dispose()
        {
            if (exclusive) handle!.Disown();
            handle?.DangerousRelease();
        }
    }
}
