using System;
using System.Runtime.InteropServices;

namespace Tileway.Interop
{
    /// <summary>
    /// The functions of tileway.h, under its names. Every type is blittable, so nothing is marshalled: a bool
    /// is a byte, and text is a pointer to UTF-8.
    /// </summary>
    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "tileway_c";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        public const int None = -1;

        public static byte ToByte(this bool value) => value ? (byte)1 : (byte)0;

        public static int? OrNull(this int number) => number == None ? null : number;
    }

    /// <summary>Makes IL2CPP, which knows it by name, compile an entry point for a static method.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type signature) => Signature = signature;

        public Type Signature { get; }
    }
}
