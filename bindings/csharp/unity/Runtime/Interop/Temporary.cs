using System;

namespace Tileway.Interop
{
    /// <summary>Owns a handle that never leaves the method using it.</summary>
    internal readonly ref struct Temporary
    {
        private readonly IntPtr pointer;
        private readonly Action<IntPtr> destroy;

        public Temporary(IntPtr pointer, Action<IntPtr> destroy)
        {
            this.pointer = pointer;
            this.destroy = destroy;
        }

        public static implicit operator IntPtr(Temporary temporary) => temporary.pointer;

        public void Dispose() => destroy(pointer);
    }
}
