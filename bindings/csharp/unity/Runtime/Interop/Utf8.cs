using System;
using System.Text;

namespace Tileway.Interop
{
    internal static unsafe class Utf8
    {
        private static readonly UTF8Encoding Strict = new(false, throwOnInvalidBytes: true);

        /// <summary>With the 0 that ends it.</summary>
        public static byte[] Encode(string text, string name)
        {
            if (Errors.NotNull(text, name).Contains('\0', StringComparison.Ordinal))
            {
                throw new ArgumentException("The text holds a NUL character; remove it.", name);
            }
            return Strict.GetBytes(text + '\0');
        }

        public static string Decode(byte* text)
        {
            int length = 0;
            while (text[length] != 0) length++;
            return Encoding.UTF8.GetString(text, length);
        }

        public static string[] Decode(Span<IntPtr> texts)
        {
            var decoded = new string[texts.Length];
            for (int i = 0; i < texts.Length; i++) decoded[i] = Decode((byte*)texts[i]);
            return decoded;
        }

        /// <summary>Texts that lie one after another, each with its 0.</summary>
        public static string[] Split(byte[] texts) => Encoding.UTF8.GetString(texts).Split('\0')[..^1];
    }
}
