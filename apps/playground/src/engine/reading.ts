// Map files, and where to put the ends of a path on a map that marks none.
import { Grid, isBaked, type Legend, type Picture, Planner, TilewayError } from "tileway";
import type { MarkedLand } from "../app/example-maps.js";
import { checkSize } from "../app/setup.js";
import type { Land } from "../view/ground.js";
import type { Cell } from "../view/lattice.js";
import { barriersOf, landOf, mapOf } from "./convert.js";

export type Contents = Uint8Array | Picture;
export type Costs = Map<string, number>;
/** Symbols to ask about, each with the answer to suggest, which may be empty. */
export type Questions = Map<string, string>;

/** No one wants to be asked about more. */
const mostQuestions = 24;

function isEnough(grid: Grid, legend: Legend): boolean {
  try {
    grid.makeMap(legend).dispose();
    return true;
  } catch (error) {
    if (error instanceof TilewayError) return false;
    throw error;
  }
}

/** Some of the `suspects` need a cost if the map cannot be made when all other symbols have one. */
function* unknownAmong(suspects: string[], symbols: string[], grid: Grid): Generator<string> {
  const costs = new Map(symbols.map((symbol) => [symbol, 1]));
  for (const suspect of suspects) costs.delete(suspect);
  if (isEnough(grid, { costs })) return;
  if (suspects.length <= 1) return yield* suspects;
  const half = suspects.length >> 1;
  yield* unknownAmong(suspects.slice(0, half), symbols, grid);
  yield* unknownAmong(suspects.slice(half), symbols, grid);
}

const tooManyUnknown = new Error(
  `over ${mostQuestions} of its symbols have no known cost; if it is a map, give them costs with \`tileway bake\``,
);

function questionsAbout(grid: Grid): Questions {
  const symbols = [...grid.symbols().keys()];
  // A file may hold a million different costs, which would take too long to try.
  const suspects = symbols.filter((symbol) => symbol === "1" || !(Number(symbol) > 0));
  if (suspects.length > 10 * mostQuestions) throw tooManyUnknown;
  const unknown: string[] = [];
  for (const symbol of unknownAmong(suspects, suspects, grid))
    if (unknown.push(symbol) > mostQuestions) throw tooManyUnknown;
  // Where one number is no cost, the others may be none either: in most mazes of 0 and 1, the 1 is the wall.
  const numbers = symbols.filter((symbol) => /^-?\d+$/.test(symbol));
  const doubtful =
    numbers.length <= mostQuestions && numbers.some((number) => unknown.includes(number)) ? numbers : [];
  return new Map([
    ...doubtful.map((number) => [number, number] as const),
    ...unknown.map((symbol) => [symbol, ""] as const),
  ]);
}

function gridOf(source: string, contents: Contents): Grid {
  if (contents instanceof Uint8Array) return Grid.parse(contents, { source });
  const colours = new Set(new Uint32Array(contents.data.buffer));
  return Grid.fromPixels(contents, { source, pixels: colours.size > mostQuestions ? "grey" : "detect" });
}

/** Without `costs`, it may answer with the symbols that need one. */
export function readMap(
  source: string,
  contents: Contents,
  costs?: Costs,
): MarkedLand | { questions: Questions } {
  using grid = gridOf(source, contents);
  using blank = grid.makeMap({ others: 1 });
  checkSize(blank.width, blank.height);
  const questions = costs || isEnough(grid, {}) ? undefined : questionsAbout(grid);
  if (questions?.size) return { questions };
  using map = grid.makeMap(costs && { costs });

  const barriers = contents instanceof Uint8Array && isBaked(contents) ? barriersOf(map) : {};
  const { starts, goals } = grid.places();
  return { land: { ...landOf(map), ...barriers }, start: starts[0], goals };
}

/** Two cells far apart, in what seems to be the largest region. */
export function suggestEnds(land: Land): [Cell, Cell] {
  const { width, height, costs } = land;
  const cellOf = (index: number) => ({ x: index % width, y: Math.floor(index / width) });
  const samples: Cell[] = [];
  for (let i = 0; i < 400; i++) {
    const [x, y] = [(i * 0.618034) % 1, i / 400];
    const index = Math.floor((0.06 + 0.88 * y) * height) * width + Math.floor((0.06 + 0.88 * x) * width);
    if (costs[index] !== Infinity) samples.push(cellOf(index));
  }

  using map = mapOf(land);
  using planner = new Planner(map);
  const regions: Cell[][] = [];
  for (const cell of samples) {
    const region = regions.find(([first = cell]) => planner.connected(first, cell));
    if (region) region.push(cell);
    else regions.push([cell]);
  }
  const largest = regions.sort((a, b) => b.length - a.length)[0] ?? [];
  const cheapest = Math.min(...largest.map((cell) => map.cost(cell)));
  const dry = largest.filter((cell) => map.cost(cell) <= 2 * cheapest);
  const inOrder = (dry.length > largest.length / 4 ? dry : largest).sort((a, b) => a.x + a.y - (b.x + b.y));
  const anyOpen = cellOf(Math.max(costs.findIndex(Number.isFinite), 0));
  return [inOrder[0] ?? anyOpen, inOrder.at(-1) ?? anyOpen];
}
