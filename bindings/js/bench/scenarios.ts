// The maps and queries to time: files, or generated ones that are the same on every run.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Cell, Planner, TileMap } from "tileway";
import { seeded } from "../test/support.js";

export type Query = [start: Cell, goal: Cell];

/** The queries in the Moving AI scenario beside a map. */
export function queriesFor(mapFile: string): Query[] {
  const lines = readFileSync(`${mapFile}.scen`, "utf8").trim().split("\n").slice(1);
  return lines.map((line) => {
    const [startX, startY, goalX, goalY] = line.trim().split(/\s+/).slice(-5).map(Number);
    return [
      { x: startX, y: startY },
      { x: goalX, y: goalY },
    ];
  });
}

/** From 0 to 1, unrelated from cell to cell. */
function whiteNoise(x: number, y: number): number {
  let mixed = x * 65_537 + y + 12_345;
  for (let round = 0; round < 3; round++) mixed = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
  return (mixed >>> 8) / 2 ** 24;
}

/** From 0 to 1, with hills about `scale` cells apart. */
function smoothNoise(x: number, y: number, scale: number): number {
  const between = (a: number, b: number, at: number) => a + ((b - a) * (at % scale)) / scale;
  const [column, row] = [Math.floor(x / scale), Math.floor(y / scale)];
  const along = (at: number) => between(whiteNoise(column, at), whiteNoise(column + 1, at), x);
  return between(along(row), along(row + 1), y);
}

function isRoomWall(across: number, along: number): boolean {
  const door = Math.floor(whiteNoise(across, along >> 5) * 36);
  return across % 32 === 31 && (along % 32 < door || along % 32 > door + 3);
}

type Land = (x: number, y: number) => string | number;

const caves: Land = (x, y) => (smoothNoise(x, y, 24) + smoothNoise(y, x, 5) / 4 > 0.75 ? "#" : ".");
const rooms: Land = (x, y) => (isRoomWall(x, y) || isRoomWall(y + 32, x) ? "#" : ".");
const trees: Land = (x, y) => (whiteNoise(x, y) < 0.1 ? "#" : ".");
const terrain: Land = (x, y) =>
  smoothNoise(x, y, 24) > 0.75 ? "#" : 1 + Math.floor(4 * smoothNoise(y + 999, x, 40));
const noise: Land = (x, y) => 1 + Math.floor(9 * whiteNoise(x, y));

function writeScenario(folder: string, name: string, side: number, land: Land): string {
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => land(x, y)).join(""),
  );
  using map = TileMap.parse(rows.join("\n"));
  using planner = new Planner(map);
  const random = seeded(side);
  const lines = ["version 1"];
  while (lines.length <= 200) {
    const [start, goal] = [0, 1].map(() => [random(side), random(side)] as const);
    const cost = planner.cost(start, goal);
    if (cost < Infinity) lines.push([0, name, side, side, ...start, ...goal, cost].join("\t"));
  }
  const file = join(folder, `${name}-${side}.txt`);
  writeFileSync(file, rows.join("\n"));
  writeFileSync(`${file}.scen`, lines.join("\n"));
  return file;
}

/** Returns the names of the map files. */
export function generateScenarios(folder: string): string[] {
  return Object.entries({ caves, rooms, trees, terrain, noise }).flatMap(([name, land]) =>
    [64, 512].map((side) => writeScenario(folder, name, side, land)),
  );
}
