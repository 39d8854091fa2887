using System;
using Tileway.Interop;

namespace Tileway
{
    /// <summary>An object whose memory is the engine's.</summary>
    /// <remarks>
    /// Dispose such objects in any order and from any thread. Each keeps alive what it needs, a call in
    /// progress finishes first, and a later one throws <see cref="ObjectDisposedException"/>. The garbage
    /// collector frees one that is never disposed.
    /// </remarks>
    public abstract class NativeObject : IDisposable
    {
        private readonly Handle handle;

        private protected NativeObject(IntPtr pointer, Action<IntPtr> destroy) =>
            handle = new Handle(pointer, destroy, GetType().Name);

        /// <summary>Frees the engine's memory.</summary>
        public void Dispose()
        {
            handle.Dispose();
            GC.SuppressFinalize(this);
        }

        /// <summary>For a call that may run beside others.</summary>
        internal Lease Share() => handle.Share();

        /// <summary>For a call that must be alone.</summary>
        internal Lease Own() => handle.Own();

        private protected T Get<T>(Func<IntPtr, T> read)
        {
            using Lease lease = Share();
            return read(lease);
        }

        private protected T GetAlone<T>(Func<IntPtr, T> read)
        {
            using Lease lease = Own();
            return read(lease);
        }

        private protected T[] ToArray<T>(Filler<T> fill) where T : unmanaged
        {
            using Lease lease = Share();
            return Buffers.ToArray(lease, fill);
        }

        private protected int CopyTo<T>(Filler<T> fill, Span<T> destination) where T : unmanaged
        {
            using Lease lease = Share();
            return Buffers.CopyTo(lease, fill, destination);
        }
    }
}
