using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Tileway.Interop
{
    /// <summary>
    /// Hands a batch's job to the host's threads. The job points into the engine's stack, so it runs exactly
    /// as often as was asked, and before the callback returns, whatever the host does.
    /// </summary>
    internal sealed class JobRelay
    {
        private static readonly Signature Entry = Dispatch; // the field keeps it from being collected
        public static readonly IntPtr Callback = Marshal.GetFunctionPointerForDelegate(Entry);

        // The engine calls back on the thread that called it. A GCHandle would keep alive for ever a batch
        // that its job system refers to.
        [ThreadStatic]
        private static JobRelay? current;

        private readonly JobSystem host;
        private readonly Action runOne;
        private IntPtr jobPointer;
        private Job? job;
        private IntPtr data;
        private int waiting;
        private int running;
        private ExceptionDispatchInfo? failure;

        public JobRelay(JobSystem host)
        {
            this.host = host;
            runOne = () => TryRunOne();
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Signature(IntPtr user, int count, IntPtr job, IntPtr data);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Job(IntPtr data);

        /// <summary>Comes directly before a call that runs jobs.</summary>
        public void Enter() => current = this;

        /// <summary>Comes directly after it, and throws whatever the host threw.</summary>
        public void Leave()
        {
            current = null;
            Interlocked.Exchange(ref failure, null)?.Throw();
        }

        [MonoPInvokeCallback(typeof(Signature))]
        private static void Dispatch(IntPtr user, int count, IntPtr job, IntPtr data)
        {
            JobRelay relay = current!;
            try
            {
                relay.Offer(count, job, data);
                relay.host(count, relay.runOne);
            }
            catch (Exception exception)
            {
                relay.failure = ExceptionDispatchInfo.Capture(exception);
            }
            relay.Finish();
            current = relay; // the host may have run another batch on this thread
        }

        private void Offer(int count, IntPtr pointer, IntPtr argument)
        {
            if (pointer != jobPointer) job = Marshal.GetDelegateForFunctionPointer<Job>(pointer);
            (jobPointer, data) = (pointer, argument);
            Volatile.Write(ref waiting, count);
        }

        private bool TryRunOne()
        {
            Interlocked.Increment(ref running); // first, so that Finish() misses no call that is under way
            try
            {
                if (Interlocked.Decrement(ref waiting) < 0) return false;
                job!(data);
                return true;
            }
            finally
            {
                Interlocked.Decrement(ref running);
            }
        }

        private void Finish()
        {
            while (TryRunOne()) { }
            // Only a host that returned too soon leaves any running. Yielding cannot be interrupted.
            while (Volatile.Read(ref running) > 0) Thread.Yield();
        }
    }
}
