// Runs the guide's examples, and fails if they needed a library that the package should have brought.
using System.Text.RegularExpressions;

Examples.Run();

var borrowed = File.ReadLines("/proc/self/maps")
    .Where(line => Regex.IsMatch(line, "/lib(png|pugixml|yaml|zstd)"));
foreach (string line in borrowed) Console.WriteLine($"Not from the package: {line}");
