import { type Check, later, record } from "./checks.js";
import type { CostTable } from "./costs.js";
import type { CellLike } from "./geometry.js";
import { type CostOptions, TileMap } from "./map.js";
import { type Mover, moverChecks } from "./mover.js";
import type { Path } from "./path.js";
import { Planner } from "./planner.js";
import { type Goal, queryChecks, type QueryOptions } from "./query.js";
import type { Legend } from "./reading.js";
import type { Table } from "./table.js";

/** A map, the text of a map file, rows of characters, or each cell's cost or, with `costs`, its terrain. */
export type MapLike = TileMap | string | readonly string[] | Table<number | bigint | boolean>;

const groups = [["zero", "layout"], Object.keys(moverChecks), Object.keys(queryChecks)];
const asOptions: Check<object> = record(Object.fromEntries(groups.flat().map((key) => [key, later])));

function isRows(map: MapLike): map is readonly string[] {
  return Array.isArray(map) && typeof map[0] === "string";
}

function mapOf(map: Exclude<MapLike, TileMap>, costs: unknown, options: object): TileMap {
  if (typeof map === "string") return TileMap.parse(map, { ...options, costs } as Legend);
  if (isRows(map)) return TileMap.fromRows(map, { ...options, costs: costs as CostTable });
  if (costs === undefined) return TileMap.fromCosts(map, options);
  return TileMap.fromTerrain(map as Table<number>, costs as CostTable, options);
}

/**
 * One cheapest path, for callers who ask once. To ask often, keep a `TileMap` and a `Planner`.
 *
 * @example
 * const path = findPath(["..#.", "#.#.", "#..."], [0, 0], [3, 0], { moves: 4 });
 */
export function findPath(
  map: MapLike,
  start: CellLike,
  goal: Goal,
  options?: Mover & QueryOptions & CostOptions,
): Path {
  const [making, mover, query] = groups.map((): Record<string, unknown> => ({}));
  for (const [key, value] of Object.entries(asOptions(options, "options")))
    [making, mover, query][groups.findIndex((keys) => keys.includes(key))][key] = value;
  const find = (on: TileMap, unit: Mover) => {
    using planner = new Planner(on, unit);
    return planner.find(start, goal, query);
  };
  if (map instanceof TileMap) return find(map, { ...making, ...mover });
  using made = mapOf(map, mover.costs, making);
  return find(made, { ...mover, costs: undefined });
}
