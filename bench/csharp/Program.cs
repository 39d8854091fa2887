using Tileway.Bench;

if (args.Length > 0 && args[0] == "survey") Survey.Serve();
else Overhead.Report();
