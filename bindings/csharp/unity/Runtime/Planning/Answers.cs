using System;
using System.Collections;
using System.Collections.Generic;
using Tileway.Interop;

namespace Tileway
{
    /// <summary>Names a request. A queue never gives one out twice.</summary>
    public enum Ticket : long
    {
        /// <summary>No request has this one.</summary>
        None,
    }

    /// <summary>A path, or what was wrong with its query.</summary>
    public sealed class Answer
    {
        internal Answer() { }

        /// <summary>The request's, or <see cref="Ticket.None"/> in a batch.</summary>
        public Ticket Ticket { get; internal set; }

        /// <summary>What was wrong with the query, if anything.</summary>
        public Exception? Error { get; private set; }

        /// <summary>The path. Reading it throws <see cref="Error"/>, if there is one.</summary>
        public TilePath Path => Error == null ? Storage : throw Error;

        internal TilePath Storage { get; } = new();

        internal void SetError(Error error) => Error = error == Interop.Error.Ok ? null : error.ToException();
    }

    /// <summary>The answers of a batch or a request queue, in order.</summary>
    /// <remarks>Give them back as <c>reuse</c>, and the next call overwrites them and their paths.</remarks>
    public sealed class Answers : IReadOnlyList<Answer>
    {
        private readonly List<Answer> answers = new();

        /// <inheritdoc/>
        public int Count { get; private set; }

        /// <inheritdoc/>
        public Answer this[int index] => (uint)index < (uint)Count
            ? answers[index]
            : throw new ArgumentOutOfRangeException(nameof(index), index, $"There are {Count} answers.");

        /// <summary>Lets <c>foreach</c> run without allocating.</summary>
        public Enumerator GetEnumerator() => new(this);

        IEnumerator<Answer> IEnumerable<Answer>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal static Answers Sized(Answers? reuse, int count)
        {
            Answers all = reuse ?? new Answers();
            while (all.answers.Count < count) all.answers.Add(new Answer());
            all.Count = count;
            return all;
        }

        /// <summary>Goes through the answers in order.</summary>
        public struct Enumerator : IEnumerator<Answer>
        {
            private readonly Answers answers;
            private int index;

            internal Enumerator(Answers answers) => (this.answers, index) = (answers, -1);

            /// <inheritdoc/>
            public readonly Answer Current => answers[index];

            readonly object IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext() => ++index < answers.Count;

            /// <inheritdoc/>
            public void Reset() => index = -1;

            /// <inheritdoc/>
            public readonly void Dispose() { }
        }
    }
}
