// Map files, and where to put the ends of a path on a map that marks none.
import { Grid, isBaked, type Legend, type Picture, Planner, TilewayError } from "tileway";
import type { MarkedLand } from "../app/example-maps.js";
import { checkSize } from "../app/setup.js";
import type { Land } from "../view/ground.js";
import type { Cell } from "../view/lattice.js";
import { barriersOf, landOf, mapOf } from "./convert.js";

export type Contents = Uint8Array | Picture;
export type Costs = Map<string, number>;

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

/** A symbol needs a cost if the map cannot be made when every other has one. */
function unknownSymbols(grid: Grid): string[] {
  const symbols = [...grid.symbols().keys()];
  if (symbols.length > mostQuestions) return [];
  const allBut = (one: string) => new Map(symbols.filter((each) => each !== one).map((each) => [each, 1]));
  return symbols.filter((symbol) => !isEnough(grid, { costs: allBut(symbol) }));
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
): MarkedLand | { unknown: string[] } {
  using grid = gridOf(source, contents);
  using blank = grid.makeMap({ others: 1 });
  checkSize(blank.width, blank.height);
  const unknown = costs || isEnough(grid, {}) ? [] : unknownSymbols(grid);
  if (unknown.length > 0) return { unknown };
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
