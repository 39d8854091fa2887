using Tileway.Interop;

namespace Tileway
{
    /// <summary>The native library.</summary>
    public static unsafe class Engine
    {
        /// <summary>Such as "0.1.0".</summary>
        public static string Version => Utf8.Decode(Native.tw_version());
    }
}
