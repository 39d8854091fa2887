using System;
using System.Linq;
using System.Reflection;

namespace Tileway.Tests
{
    /// <summary>
    /// Runs, from the repository's root, each public method of each class whose name ends in "Tests", or
    /// those whose names hold the argument.
    /// </summary>
    internal static class Runner
    {
        private static int Main(string[] arguments)
        {
            MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .Where(test => arguments.All(NameOf(test).Contains))
                .ToArray();
            int passed = tests.Count(Passes);
            string runtime = Type.GetType("Mono.Runtime") == null ? ".NET" : "Mono";
            Console.WriteLine($"{passed} of {tests.Length} C# tests passed under {runtime}");
            return passed == tests.Length && passed > 0 ? 0 : 1;
        }

        private static string NameOf(MethodInfo test) => $"{test.DeclaringType.Name}.{test.Name}";

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {NameOf(test)}: {failure.InnerException}\n");
                return false;
            }
        }
    }
}
