// Times the package beside the native command and the JavaScript peers. See docs/benchmarks.md.
//
//   ./dev run bench_js [--prepare] [MAP...]    Each map needs MAP.scen beside it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { parseArgs } from "node:util";
import { Index, init, type Path, Planner, TileMap } from "tileway";
import { inCheckout } from "../test/support.js";
import { timeEasyStar, timePathFindingJs } from "./peers.js";
import { generateScenarios, queriesFor, type Query } from "./scenarios.js";

/** The peers are too slow for more. */
const peerQueries = 40;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    prepare: { type: "boolean", default: false },
    command: { type: "string", default: inCheckout("build/release/bin/tileway") },
  },
});

function timeNative(file: string): number {
  const report = execFileSync(flags.command, [
    "bench",
    file,
    `${file}.scen`,
    "--json",
    ...(flags.prepare ? ["--prepare"] : []),
  ]);
  return (JSON.parse(report.toString()) as { microseconds_per_query: number }).microseconds_per_query;
}

/** Microseconds a query in the best of three passes: over all the queries, and over those that peers get. */
function timePackage(planner: Planner, queries: Query[], read: (path: Path) => { length: number }) {
  const time = (part: Query[]) => {
    const began = performance.now();
    for (const [start, goal] of part)
      if (read(planner.find(start, goal)).length === 0) throw new Error("no path");
    return 1000 * (performance.now() - began);
  };
  const [first, rest] = [queries.slice(0, peerQueries), queries.slice(peerQueries)];
  const passes = [1, 2, 3].map(() => [time(first), time(rest)]);
  return {
    all: Math.min(...passes.map(([a, b]) => a + b)) / queries.length,
    first: Math.min(...passes.map(([a]) => a)) / first.length,
  };
}

function timePeer(map: TileMap, queries: Query[]) {
  const costs = [...map.costs()];
  const rows = Array.from({ length: map.height }, (_, y) => costs.slice(y * map.width, (y + 1) * map.width));
  const uniform = costs.every((cost) => cost === 1 || cost === Infinity);
  return { uniform, ...(uniform ? timePathFindingJs : timeEasyStar)(rows, queries.slice(0, peerQueries)) };
}

function measure(file: string) {
  using map = TileMap.parse(readFileSync(file), { source: file });
  using planner = new Planner(map);
  using index = flags.prepare ? Index.build(map) : undefined;
  if (index) planner.useIndex(index);
  const queries = queriesFor(file);
  const [flat, objects] = [(path: Path) => path, (path: Path) => path.cells];
  const native = timeNative(file);
  const warmUp = native < 20 ? queries : queries.slice(0, 8);
  // V8 compiles well only what has run for a while.
  for (const until = performance.now() + 300; performance.now() < until;)
    timePackage(planner, warmUp, objects);
  const own = timePackage(planner, queries, flat);
  const withCells = timePackage(planner, queries, objects);
  const peer = flags.prepare ? undefined : timePeer(map, queries);
  return {
    native,
    own: own.all,
    withCells: withCells.all,
    peer,
    lead: peer && peer.microseconds / withCells.first,
  };
}

const figure = (number?: number) => number?.toFixed(number < 10 ? 2 : number < 100 ? 1 : 0) ?? "";

function summarise(what: string, ratios: number[]): void {
  if (ratios.length === 0) return;
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  console.log(
    `${what}: ${figure(mean)} (geometric mean), from ${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))}`,
  );
}

await init();
const folder = mkdtempSync(join(tmpdir(), "tileway-"));
try {
  const named = positionals.filter((file) => !file.endsWith(".scen"));
  console.log(
    "| Map | Native | Package | Ratio | With `cells` | Peer | Its time | Lead |\n|---|--:|--:|--:|--:|---|--:|--:|",
  );
  const results = (named.length > 0 ? named : generateScenarios(folder)).map((file) => {
    const result = measure(file);
    const { native, own, withCells, peer, lead } = result;
    const times = [native, own, own / native, withCells].map(figure);
    console.log(
      `| ${[parse(file).name, ...times, peer?.name, figure(peer?.microseconds), figure(lead)].join(" | ")} |`,
    );
    return result;
  });
  const leads = (uniform: boolean) =>
    results.flatMap(({ peer, lead }) => (peer?.uniform === uniform ? (lead ?? []) : []));
  console.log();
  summarise(
    "Time as a multiple of native",
    results.map(({ own, native }) => own / native),
  );
  summarise("Lead over PathFinding.js", leads(true));
  summarise("Lead over EasyStar", leads(false));
} finally {
  rmSync(folder, { recursive: true });
}
