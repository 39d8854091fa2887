using System;
using System.IO;

namespace Tileway.Interop
{
    internal enum Error
    {
        Ok,
        InvalidArgument,
        OffMap,
        TooLarge,
        BadFile,
        OutOfMemory,
        Cancelled,
        BufferTooSmall,
        SystemError,
    }

    internal static unsafe class Errors
    {
        public static void Check(this Error error)
        {
            if (error != Error.Ok) throw error.ToException();
        }

        /// <summary>For a call whose caller compares the count with the capacity.</summary>
        public static void CheckAllButSize(this Error error)
        {
            if (error != Error.BufferTooSmall) error.Check();
        }

        /// <summary>The message is this thread's latest, so no other call may come between.</summary>
        public static Exception ToException(this Error error)
        {
            string message = Utf8.Decode(Native.tw_error_message());
            return error switch
            {
                Error.InvalidArgument or Error.BufferTooSmall => new ArgumentException(message),
                Error.OffMap or Error.TooLarge => new ArgumentOutOfRangeException(null, message),
                Error.BadFile => new IOException(message),
                Error.OutOfMemory => new InsufficientMemoryException(message),
                Error.Cancelled => new OperationCanceledException(message),
                _ => new InvalidOperationException(message),
            };
        }

        public static T NotNull<T>(T? argument, string name) where T : class =>
            argument ?? throw new ArgumentNullException(name);

        public static ulong Unsigned(long argument, string name) => argument >= 0
            ? (ulong)argument
            : throw new ArgumentOutOfRangeException(name, argument, "It must be 0 or more.");
    }
}
