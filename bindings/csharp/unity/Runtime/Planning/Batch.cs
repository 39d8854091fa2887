using System;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>
    /// Calls <paramref name="job"/> <paramref name="count"/> times, side by side where it can, and returns
    /// when all the calls have.
    /// </summary>
    public delegate void JobSystem(int count, Action job);

    /// <summary>Many queries at once, over threads. The answers are the same for any number.</summary>
    /// <remarks>Use a batch from one thread at a time, as a <see cref="Planner"/>.</remarks>
    public sealed unsafe class Batch : NativeObject
    {
        private readonly JobRelay? relay;
        private tw_query[] translated = Array.Empty<tw_query>();

        /// <summary>A batch that keeps its planners and threads from one call to the next.</summary>
        /// <param name="map">The map to search.</param>
        /// <param name="mover">The kind of unit.</param>
        /// <param name="threads">How many searches run at once, or 0 for one on each core.</param>
        /// <param name="jobs">The host's own threads. With them the batch starts none.</param>
        public Batch(Map map, Mover? mover = null, int threads = 0, JobSystem? jobs = null)
            : base(Create(map, mover, threads, jobs != null), tw_batch_destroy) =>
            relay = jobs == null ? null : new JobRelay(jobs);

        /// <summary>How many searches run at once.</summary>
        public int Threads => GetAlone(static batch => tw_batch_threads(batch));

        /// <summary>The memory of its planners.</summary>
        public long MemoryBytes => GetAlone(static batch => (long)tw_batch_memory_bytes(batch));

        /// <summary>A path from each start to the goal in the same position.</summary>
        public Answers Find(ReadOnlySpan<Cell> starts, ReadOnlySpan<Cell> goals, Answers? reuse = null)
        {
            if (starts.Length != goals.Length)
            {
                throw new ArgumentException(
                    $"There are {starts.Length} starts and {goals.Length} goals; give as many of each.");
            }
            using Lease batch = Own();
            fixed (Cell* from = starts.Portable(), to = goals.Portable())
            {
                relay?.Enter();
                return Collect(batch, tw_batch_find(batch, from, to, (nuint)starts.Length), starts.Length,
                    reuse);
            }
        }

        /// <summary>An answer for each query. A wrong query has an error, and spoils no other.</summary>
        public Answers Find(ReadOnlySpan<Query> queries, Answers? reuse = null)
        {
            using Lease batch = Own();
            if (translated.Length < queries.Length) translated = Buffers.Larger(translated, queries.Length);
            fixed (tw_query* first = translated)
            {
                tw_query* next = first;
                foreach (ref Query query in queries.Portable()) query.WriteTo(next++, batch);
                relay?.Enter();
                return Collect(batch, tw_batch_find_queries(batch, first, (nuint)queries.Length),
                    queries.Length, reuse);
            }
        }

        /// <summary>As <see cref="Planner.UseIndex"/>. After an exception the batch has no index.</summary>
        public void UseIndex(MapIndex index)
        {
            using Lease batch = Own();
            using Lease used = Lease.Of(index, nameof(index));
            tw_batch_use_index(batch, used).Check();
        }

        /// <inheritdoc cref="Planner.DropIndex"/>
        public void DropIndex()
        {
            using Lease batch = Own();
            tw_batch_drop_index(batch);
        }

        private static IntPtr Create(Map map, Mover? mover, int threads, bool hostsThreads)
        {
            using Lease cells = Lease.Of(map, nameof(map));
            using var arena = new Arena();
            tw_batch_options options;
            tw_batch_options_defaults(&options, (nuint)sizeof(tw_batch_options));
            options.threads = threads;
            if (hostsThreads) options.jobs = JobRelay.Callback;
            tw_batch_create(cells, Mover.ToNative(mover, arena), &options, out IntPtr batch).Check();
            return batch;
        }

        private Answers Collect(IntPtr batch, Error outcome, int count, Answers? reuse)
        {
            relay?.Leave();
            outcome.Check();
            var answers = Answers.Sized(reuse, count);
            for (int i = 0; i < count; i++)
            {
                Answer answer = answers[i];
                answer.Ticket = Ticket.None;
                answer.SetError(answer.Storage.Read(batch, i,
                    static (source, number, path) => tw_batch_path(source, (nuint)number, path)));
            }
            return answers;
        }
    }
}
