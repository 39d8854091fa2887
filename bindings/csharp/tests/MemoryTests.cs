using System;
using System.Diagnostics;
using System.Runtime.InteropServices;

namespace Tileway.Tests
{
    internal static class MemoryTests
    {
        private const int AddressSpace = 9; // RLIMIT_AS on Linux

        public static void RunningOutIsAnExceptionThatHarmsNothing()
        {
            using var map = Map.Filled(3000, 3000);
            using var process = Process.GetCurrentProcess();
            long[] old = new long[2];
            Expect.Equal(0, GetLimit(AddressSpace, old));
            Expect.Equal(0, SetLimit(AddressSpace, new[] { process.VirtualMemorySize64 + (256L << 20), old[1] }));
            try
            {
                Expect.Throws<InsufficientMemoryException>(() => Map.Filled(16384, 16384), "out of memory");
                var turning = new Mover { TurnCost = 1 }; // 64 bytes a cell more
                Expect.Throws<InsufficientMemoryException>(() => map.FindPath((0, 0), (9, 9), turning));
            }
            finally
            {
                Expect.Equal(0, SetLimit(AddressSpace, old));
            }
            Expect.That(map.FindPath((0, 0), (9, 9)).Found);
        }

        [DllImport("libc", EntryPoint = "getrlimit")]
        [DefaultDllImportSearchPaths(DllImportSearchPath.SafeDirectories)]
        private static extern int GetLimit(int resource, [Out] long[] softAndHard);

        [DllImport("libc", EntryPoint = "setrlimit")]
        [DefaultDllImportSearchPaths(DllImportSearchPath.SafeDirectories)]
        private static extern int SetLimit(int resource, long[] softAndHard);
    }
}
