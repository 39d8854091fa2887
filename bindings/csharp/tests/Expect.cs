using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Tileway.Tests
{
    internal sealed class ExpectationException : Exception
    {
        public ExpectationException(string message) : base(message) { }
    }

    internal static class Expect
    {
        public static void That(bool holds, string what = "", [CallerLineNumber] int line = 0)
        {
            if (!holds) throw new ExpectationException($"line {line}: {what}");
        }

        public static void Equal<T>(T expected, T actual, string what = "",
            [CallerLineNumber] int line = 0) =>
            That(Equals(expected, actual), $"expected {expected}, got {actual} {what}", line);

        public static void Near(double expected, double actual, string what = "",
            [CallerLineNumber] int line = 0)
        {
            bool near = double.IsInfinity(expected)
                ? expected == actual
                : Math.Abs(expected - actual) <= 1e-6 * Math.Abs(expected);
            That(near, $"expected {expected}, got {actual} {what}", line);
        }

        /// <summary>The items, written with spaces between them, give this text.</summary>
        public static void Listed<T>(string expected, IEnumerable<T> actual,
            [CallerLineNumber] int line = 0) =>
            Equal(expected, string.Join(" ", actual), "", line);

        public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual,
            [CallerLineNumber] int line = 0) =>
            That(expected.SequenceEqual(actual),
                $"expected {string.Join(" ", expected)}, got {string.Join(" ", actual)}", line);

        public static T Throws<T>(Action action, string mention = "", [CallerLineNumber] int line = 0)
            where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown)
            {
                Equal(typeof(T), thrown.GetType(), thrown.Message, line);
                That(thrown.Message.Contains(mention, StringComparison.Ordinal), thrown.Message, line);
                return thrown;
            }
            throw new ExpectationException($"line {line}: no {typeof(T).Name} was thrown");
        }
    }
}
