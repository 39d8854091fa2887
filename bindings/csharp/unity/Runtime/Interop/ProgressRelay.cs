using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Tileway.Interop
{
    /// <summary>Carries a build's progress out of the engine, and cancellation into it.</summary>
    internal sealed class ProgressRelay : IDisposable
    {
        private static readonly Signature Entry = Report; // the field keeps it from being collected
        public static readonly IntPtr Callback = Marshal.GetFunctionPointerForDelegate(Entry);

        private readonly IProgress<double>? progress;
        private readonly CancellationToken cancellation;
        private GCHandle self;

        public ProgressRelay(IProgress<double>? progress, CancellationToken cancellation)
        {
            this.progress = progress;
            this.cancellation = cancellation;
            self = GCHandle.Alloc(this);
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate byte Signature(IntPtr user, double done);

        public IntPtr User => GCHandle.ToIntPtr(self);

        /// <summary>Whatever stopped the build, to throw once the engine's frames are gone.</summary>
        public ExceptionDispatchInfo? Failure { get; private set; }

        public void Dispose() => self.Free();

        [MonoPInvokeCallback(typeof(Signature))]
        private static byte Report(IntPtr user, double done)
        {
            var relay = (ProgressRelay)GCHandle.FromIntPtr(user).Target;
            try
            {
                relay.progress?.Report(done);
                relay.cancellation.ThrowIfCancellationRequested();
            }
            catch (Exception exception)
            {
                relay.Failure ??= ExceptionDispatchInfo.Capture(exception);
            }
            return (relay.Failure == null).ToByte();
        }
    }
}
