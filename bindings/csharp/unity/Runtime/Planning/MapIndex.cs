using System;
using System.Threading;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>What is worked out in advance about a map, so that its paths take microseconds.</summary>
    /// <remarks>It never changes, so any number of planners and threads may share one.</remarks>
    public sealed unsafe class MapIndex : NativeObject
    {
        internal MapIndex(IntPtr pointer) : base(pointer, tw_index_destroy) { }

        /// <summary>The memory that it takes.</summary>
        public long MemoryBytes => Get(static index => (long)tw_index_memory_bytes(index));

        /// <summary>Indexes the cells as they are now. The map may be used and edited meanwhile.</summary>
        /// <param name="map">The map to index.</param>
        /// <param name="mover">The kind of unit, which must not have turn options.</param>
        /// <param name="threads">How many build, or 0 for one on each core. The index is the same.</param>
        /// <param name="memoryBudget">The most bytes that it may take. More buy faster queries.</param>
        /// <param name="progress">Told often, on this thread, the share that is done.</param>
        /// <param name="cancellationToken">Ends the build.</param>
        /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
        public static MapIndex Build(Map map, Mover? mover = null, int? threads = null,
            long? memoryBudget = null, IProgress<double>? progress = null,
            CancellationToken cancellationToken = default)
        {
            using Lease cells = Lease.Of(map, nameof(map));
            cancellationToken.ThrowIfCancellationRequested();
            using var arena = new Arena();
            using var relay = new ProgressRelay(progress, cancellationToken);
            tw_index_options options;
            tw_index_options_defaults(&options, (nuint)sizeof(tw_index_options));
            options.threads = threads ?? options.threads;
            if (memoryBudget is long budget)
            {
                ulong addressable = ~(nuint)0;
                options.memory_budget =
                    (nuint)Math.Min(Errors.Unsigned(budget, nameof(memoryBudget)), addressable);
            }
            options.progress = ProgressRelay.Callback;
            options.user = relay.User;

            Error error = tw_index_build(cells, Tileway.Mover.ToNative(mover, arena), &options,
                out IntPtr index);
            if (relay.Failure != null)
            {
                tw_index_destroy(index); // the last report may come too late to stop the build
                relay.Failure.Throw();
            }
            error.Check();
            return new MapIndex(index);
        }

        /// <summary>A copy of the mover that it was built for.</summary>
        public Mover Mover()
        {
            using Lease index = Share();
            tw_mover mover = Tileway.Mover.Defaults();
            tw_index_mover(index, &mover).Check();
            return new Mover(mover);
        }
    }
}
