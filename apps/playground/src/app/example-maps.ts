// Maps to begin with.
import type { Land } from "../view/ground.js";
import type { Cell } from "../view/lattice.js";
import { brushes } from "./brushes.js";
import { hash, hills } from "./noise.js";
import valleyText from "./valley.txt?raw";

const { Wall, Floor, Grass, Forest, Water } = brushes;

/** The engine finds a place for any end that it lacks. */
export interface MarkedLand {
  land: Land;
  start?: Cell | undefined;
  goals?: Cell[];
}

function landOf(width: number, height: number, costAt: (x: number, y: number) => number, layout = 0): Land {
  const costs = new Float64Array(width * height).map((_, i) => costAt(i % width, Math.floor(i / width)));
  return { width, height, layout, costs, thinWalls: [], oneWays: [] };
}

/** A wide map, turned on its side if the screen is upright. */
function toSuitScreen(rows: string[]): MarkedLand {
  const costs: Record<string, number> = { "#": Wall, ",": Grass, T: Forest, "~": Water };
  const columns = () => Array.from(rows[0] ?? "", (_, x) => rows.map((row) => row[x]).join(""));
  const lines = innerHeight > innerWidth ? columns() : rows;
  const find = (mark: string) => {
    const y = lines.findIndex((line) => line.includes(mark));
    return { x: lines[y]?.indexOf(mark) ?? 0, y };
  };
  const land = landOf(lines[0]?.length ?? 0, lines.length, (x, y) => costs[lines[y]?.[x] ?? ""] ?? Floor);
  return { land, start: find("S"), goals: [find("G")] };
}

function blank(): MarkedLand {
  const rows = Array<string>(27).fill(".".repeat(42));
  return toSuitScreen(rows.with(13, `${".".repeat(8)}S${".".repeat(24)}G${".".repeat(8)}`));
}

/** Dug by backtracking, with a few more gaps so that there is a choice of ways. */
function maze(width: number, height: number): MarkedLand {
  const land = landOf(width, height, () => Wall);
  const isRock = ({ x, y }: Cell) => x > 0 && x < width && land.costs[y * width + x] === Wall;
  const trail: Cell[] = [{ x: 1, y: 1 }];
  for (let at = trail.pop(); at; at = trail.pop()) {
    const { x, y } = at;
    land.costs[y * width + x] = Floor;
    if (x < width - 2 && hash(x, y, 2) < 0.08) land.costs[y * width + x + 1] = Floor;
    const ways = [
      { x: x + 2, y },
      { x: x - 2, y },
      { x, y: y + 2 },
      { x, y: y - 2 },
    ].filter(isRock);
    const next = ways[Math.floor(hash(x, y, ways.length) * ways.length)];
    if (!next) continue;
    land.costs[((y + next.y) / 2) * width + (x + next.x) / 2] = Floor;
    trail.push(at, next);
  }
  return { land, start: { x: 1, y: 1 }, goals: [{ x: width - 2, y: height - 2 }] };
}

function country(width: number, height: number, hillWidth: number, layout = 0): MarkedLand {
  const costAt = (x: number, y: number) => {
    const elevation = hills(x / hillWidth, y / hillWidth, 11);
    if (elevation < 0.33) return Water;
    if (elevation > 0.66) return Wall;
    const growth = hills(x / hillWidth, y / hillWidth, 23);
    return growth > 0.62 ? Forest : growth > 0.52 ? Grass : Floor;
  };
  return { land: landOf(width, height, costAt, layout) };
}

function caves(side: number): MarkedLand {
  return { land: landOf(side, side, (x, y) => (hills(x / 36, y / 36, 5) > 0.55 ? Wall : Floor)) };
}

export const exampleMaps = {
  Valley: () => toSuitScreen(valleyText.trim().split(/\r?\n/)),
  Blank: blank,
  Maze: () => maze(63, 41),
  Hexes: () => country(36, 28, 6, 1),
  "Caves, 512 × 512": () => caves(512),
  "Country, 512 × 512": () => country(512, 512, 56),
  "Caves, 1024 × 1024": () => caves(1024),
  "Country, 1024 × 1024": () => country(1024, 1024, 90),
};
