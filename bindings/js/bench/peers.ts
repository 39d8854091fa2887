// The pathfinders that JavaScript games use, each set to the same rules: eight moves, and no cut corners.
import EasyStar from "easystarjs";
import PF from "pathfinding";
import type { Query } from "./scenarios.js";

export interface Timing {
  name: string;
  microseconds: number;
}

interface Finder {
  name: string;
  /** Returns how many cells the path has. */
  find: (query: Query) => number;
  /** What is needed between queries, and not timed. */
  reset?: () => void;
}

function time({ name, find, reset }: Finder, queries: Query[]): Timing {
  let milliseconds = 0;
  for (const query of queries) {
    reset?.();
    const began = performance.now();
    const cells = find(query);
    milliseconds += performance.now() - began;
    if (cells === 0 && JSON.stringify(query[0]) !== JSON.stringify(query[1]))
      throw new Error(`${name} found no path`);
  }
  return { name, microseconds: (1000 * milliseconds) / queries.length };
}

/** A few queries warm each finder up, and rule out those that are far behind. */
function best(finders: Finder[], queries: Query[]): Timing {
  const trials = finders.map((finder) => time(finder, queries.slice(0, 4)).microseconds);
  const close = finders.filter((_, at) => trials[at] <= 2 * Math.min(...trials));
  return close.map((finder) => time(finder, queries)).sort((a, b) => a.microseconds - b.microseconds)[0];
}

/** The fastest of its A* and jump point finders. The greedy ones do not look for a cheapest path. */
export function timePathFindingJs(rows: number[][], queries: Query[]): Timing {
  const grid = new PF.Grid(rows.map((row) => row.map((cost) => Number(cost === Infinity))));
  // A search spoils the grid. Wiping it is kinder than a clone, whose garbage would be collected on the clock.
  const nodes = (grid as unknown as { nodes: Record<string, unknown>[][] }).nodes.flat();
  const reset = () => {
    for (const node of nodes) {
      node.g = node.h = node.f = 0;
      node.opened = node.closed = false;
      node.parent = undefined;
    }
  };
  const options = {
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  };
  const finders = {
    JPS: PF.JumpPointFinder(options),
    "A*": new PF.AStarFinder(options),
    "Bi-A*": new PF.BiAStarFinder(options),
  };
  return best(
    Object.entries(finders).map(([name, finder]) => ({
      name: `PathFinding.js ${name}`,
      find: ([start, goal]) => finder.findPath(start.x, start.y, goal.x, goal.y, grid).length,
      reset,
    })),
    queries,
  );
}

export function timeEasyStar(rows: number[][], queries: Query[]): Timing {
  const costs = [...new Set(rows.flat())].filter(Number.isFinite);
  const star = new EasyStar.js();
  star.setGrid(rows.map((row) => row.map((cost) => costs.indexOf(cost))));
  star.setAcceptableTiles([...costs.keys()]);
  costs.forEach((cost, tile) => star.setTileCost(tile, cost));
  star.enableDiagonals();
  star.disableCornerCutting();
  star.enableSync();
  const find = ([start, goal]: Query) => {
    let cells = 0;
    star.findPath(start.x, start.y, goal.x, goal.y, (path: unknown[] | null) => (cells = path?.length ?? 0));
    star.calculate();
    return cells;
  };
  return best([{ name: "EasyStar", find }], queries);
}
