using System;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>Answers requests in the order of submission, a little each frame.</summary>
    /// <remarks>Use a queue from one thread at a time, as a <see cref="Planner"/>.</remarks>
    public sealed unsafe class RequestQueue : NativeObject
    {
        private static readonly TilePath.Reader<(int Number, Answer Answer)> Reader = (queue, key, path) =>
        {
            Error error = tw_request_queue_answer(queue, (nuint)key.Number, out ulong ticket, path);
            key.Answer.Ticket = (Ticket)ticket;
            return error;
        };

        /// <summary>An empty queue for one kind of unit. The map may be edited at any time.</summary>
        public RequestQueue(Map map, Mover? mover = null)
            : base(Create(map, mover), tw_request_queue_destroy) { }

        /// <summary>The number of requests still to be answered.</summary>
        public int Pending => GetAlone(static queue => (int)tw_request_queue_pending(queue));

        /// <inheritdoc cref="Submit(in Query)"/>
        public Ticket Submit(Cell start, Goal goal) => Submit(new Query(start, goal));

        /// <summary>Adds a request, and does none of its work.</summary>
        public Ticket Submit(in Query query)
        {
            using Lease queue = Own();
            tw_query native;
            query.WriteTo(&native, queue);
            tw_request_queue_submit(queue, &native, out ulong ticket).Check();
            return (Ticket)ticket;
        }

        /// <summary>Says whether the request was still to be answered. It never will be.</summary>
        public bool Cancel(Ticket ticket)
        {
            using Lease queue = Own();
            return tw_request_queue_cancel(queue, (ulong)ticket) != 0;
        }

        /// <summary>Spends about this many search nodes, and returns the requests that it finished.</summary>
        public Answers Work(long budget, Answers? reuse = null)
        {
            using Lease queue = Own();
            tw_request_queue_work(queue, Errors.Unsigned(budget, nameof(budget)), out nuint count).Check();
            var answers = Answers.Sized(reuse, (int)count);
            for (int i = 0; i < (int)count; i++)
            {
                Answer answer = answers[i];
                answer.SetError(answer.Storage.Read(queue, (i, answer), Reader));
            }
            return answers;
        }

        private static IntPtr Create(Map map, Mover? mover)
        {
            using Lease cells = Lease.Of(map, nameof(map));
            using var arena = new Arena();
            tw_request_queue_create(cells, Mover.ToNative(mover, arena), out IntPtr queue).Check();
            return queue;
        }
    }
}
