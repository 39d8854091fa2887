using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Tileway.Tests
{
    /// <summary>Holds the binding's declarations to tileway.h.</summary>
    internal static class HeaderTests
    {
        private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic;

        private static readonly string Header = Regex.Replace(
            File.ReadAllText("include/tileway/tileway.h"), @"/\*.*?\*/", "", RegexOptions.Singleline);

        private static readonly Type[] Types = typeof(Map).Assembly.GetTypes();

        private static readonly Dictionary<string, MethodInfo> Imports = Types
            .SelectMany(type => type.GetMethods(Any | BindingFlags.Static))
            .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
            .ToDictionary(method => method.Name);

        private static readonly Dictionary<string, Type> KnownTypes = new()
        {
            ["void"] = typeof(void),
            ["bool"] = typeof(byte),
            ["char"] = typeof(byte),
            ["uint8_t"] = typeof(byte),
            ["uint16_t"] = typeof(ushort),
            ["int32_t"] = typeof(int),
            ["uint32_t"] = typeof(uint),
            ["int64_t"] = typeof(long),
            ["uint64_t"] = typeof(ulong),
            ["size_t"] = typeof(UIntPtr),
            ["float"] = typeof(float),
            ["double"] = typeof(double),
            ["tw_rect"] = typeof(CellRect),
        };

        public static void FunctionsHaveTheHeadersSignatures()
        {
            var unbound = new List<string>();
            foreach (string[] function in Find(@"\nTW_API ([^(;]*?)\b(tw_\w+)\(([^)]*)\);"))
            {
                if (!Imports.TryGetValue(function[1], out MethodInfo import))
                {
                    unbound.Add(function[1]);
                    continue;
                }
                IEnumerable<Type> wanted = function[2].Split(',').Where(argument => argument != "void")
                    .Select(argument => TypeFor(Regex.Replace(argument, @"\w+$", "")));
                IEnumerable<Type> declared = import.GetParameters().Select(argument => argument.ParameterType)
                    .Select(type => type.IsByRef ? type.GetElementType().MakePointerType() : type);
                Expect.Equal(string.Join(" ", wanted), string.Join(" ", declared), import.Name);
                Expect.Equal(TypeFor(function[0]), import.ReturnType, import.Name);
                Expect.Equal(CallingConvention.Cdecl,
                    import.GetCustomAttribute<DllImportAttribute>().CallingConvention, import.Name);
            }
            // An enum names itself, and a Query covers the other two.
            Expect.Listed("tw_status_name tw_find_path tw_planner_find", unbound);
            Expect.Equal(Find(@"\nTW_API ").Count() - unbound.Count, Imports.Count);
        }

        public static void StructsHaveTheCompilersLayout()
        {
            var claims = new List<string>();
            foreach (string[] declared in Find(@"typedef struct (\w+) \{([^}]*)\}"))
            {
                Type type = TypeFor(declared[0]);
                FieldInfo[] fields = type.GetFields(Any | BindingFlags.Instance);
                var members = MembersOf(declared[1]).ToArray();
                Expect.Same(members.Select(member => (Plain(member.Name), member.Type)),
                    fields.Select(field => (Plain(field.Name.Split('>')[0]), field.FieldType)));
                claims.Add($"sizeof({declared[0]}) == {Marshal.SizeOf(type)}");
                claims.AddRange(members.Zip(fields, (member, field) =>
                    $"offsetof({declared[0]}, {member.Name}) == {Marshal.OffsetOf(type, field.Name)}"));
            }
            Expect.That(claims.Count > 100);
            ExpectInC(claims);
        }

        public static void ConstantsHaveTheHeadersValues()
        {
            var claims = new List<string> { $"TW_NO_TERRAIN == {Map.NoTerrain}" };
            foreach (string[] declared in Find(@"typedef int32_t (\w+);\s*enum \{([^}]*)\}"))
            {
                Type type = TypeFor(declared[0]);
                Expect.Equal(typeof(int), Enum.GetUnderlyingType(type));
                string[] constants = declared[1].Split(',').Select(constant => constant.Trim()).ToArray();
                Expect.Equal(constants.Length, Enum.GetNames(type).Length, type.Name);
                foreach (var (constant, name) in constants.Zip(Enum.GetNames(type), ValueTuple.Create))
                {
                    bool alike = Plain(constant).EndsWith(Plain(name), StringComparison.Ordinal);
                    Expect.That(alike || (constant, name) == ("TW_NO_DIRECTION", "None"), constant);
                    claims.Add($"{constant} == {(int)Enum.Parse(type, name)}");
                }
            }
            Expect.That(claims.Count > 50);
            ExpectInC(claims);
            Expect.Equal(FormattableString.Invariant($"{Field.UsualBoldness}"),
                Find(@"#define TW_USUAL_BOLDNESS (\S+)").Single()[0]);
        }

        public static void CallbacksSuitAheadOfTimeCompilers()
        {
            MethodInfo[] callbacks = Types.SelectMany(type => type.GetFields(Any | BindingFlags.Static))
                .Where(field => field.FieldType.IsDefined(typeof(UnmanagedFunctionPointerAttribute)))
                .Select(field => ((Delegate)field.GetValue(null)).Method).ToArray();
            Expect.Equal(Find(@"\n  \w+ \(\*\w+\)").Count(), callbacks.Length);
            foreach (MethodInfo callback in callbacks)
            {
                Expect.That(callback.IsStatic && callback.CustomAttributes.Any(
                    attribute => attribute.AttributeType.Name == "MonoPInvokeCallbackAttribute"));
            }
        }

        public static void PackagesHaveTheEnginesVersion()
        {
            Expect.Equal(Engine.Version, typeof(Map).Assembly.GetName().Version.ToString(3));
            Expect.That(File.ReadAllText("bindings/csharp/unity/package.json")
                .Contains($"\"version\": \"{Engine.Version}\"", StringComparison.Ordinal));
        }

        private static IEnumerable<string[]> Find(string pattern, string? text = null) =>
            Regex.Matches(text ?? Header, pattern).Cast<Match>()
                .Select(match => match.Groups.Cast<Group>().Skip(1).Select(group => group.Value).ToArray());

        private static string Plain(string name) => Regex.Replace(name, "[_<]", "").ToUpperInvariant();

        private static IEnumerable<(string Name, Type Type)> MembersOf(string body) =>
            Find(@"\s*(?:\w+ \(\*(\w+)\)[^;]*|([^;]*?)(\w+(?:, \w+)*));", body).SelectMany(
                member => member[0].Length > 0
                    ? new[] { (member[0], typeof(IntPtr)) }
                    : member[2].Split(", ").Select(name => (name, TypeFor(member[1]))));

        private static Type TypeFor(string declaration)
        {
            string name = Regex.Replace(declaration, @"const|\*|\s", "");
            int stars = declaration.Count(letter => letter == '*');
            bool opaque = Header.Contains($"typedef struct {name} {name};", StringComparison.Ordinal) ||
                (name, stars) is ("char", 2) or ("void", 1);
            Type type = opaque ? typeof(IntPtr) : KnownTypes.GetValueOrDefault(name) ??
                Types.FirstOrDefault(own => own.Name == name) ??
                Types.Single(own => !own.IsNested && Plain(own.Name) == Plain(name[3..]));
            for (int star = opaque ? 1 : 0; star < stars; star++) type = type.MakePointerType();
            return type;
        }

        private static void ExpectInC(IEnumerable<string> claims)
        {
            const string Flags = "-fsyntax-only -include include/tileway/tileway.h -x c -";
            using Process compiler = Process.Start(
                new ProcessStartInfo("cc", Flags) { RedirectStandardInput = true, UseShellExecute = false });
            foreach (string claim in claims)
            {
                compiler.StandardInput.WriteLine($"_Static_assert({claim}, \"{claim}\");");
            }
            compiler.StandardInput.Close();
            compiler.WaitForExit();
            Expect.Equal(0, compiler.ExitCode);
        }
    }
}
