import { tw_cost_array } from "./abi.js";
import { call, reserve } from "./calls.js";
import { keyedBy } from "./checks.js";
import type { CostTable } from "./costs.js";
import { c } from "./engine.js";
import type { CellLike } from "./geometry.js";
import { type CostOptions, costOptionsOf, TileMap } from "./map.js";
import { type Mover, moverChecks, putMover } from "./mover.js";
import { getPath, type Path } from "./path.js";
import { Planner } from "./planner.js";
import { type Goal, putQuery, queryKeys, type QueryOptions } from "./query.js";
import type { Legend } from "./reading.js";
import { putCosts, type Table } from "./table.js";

/** A map, the text of a map file, rows of characters, or each cell's cost or, with `costs`, its terrain. */
export type MapLike = TileMap | string | readonly string[] | Table<number | bigint | boolean>;

const groups = [["zero", "layout"], Object.keys(moverChecks), queryKeys];
const asOptions = keyedBy(groups.flat());

/** The options of the map, the mover and the query, each undefined if there are none. */
function partsOf(options: unknown): (Record<string, unknown> | undefined)[] {
  if (options === undefined) return [];
  const given = asOptions(options, "options");
  return groups.map((keys) => {
    let part: Record<string, unknown> | undefined;
    for (const key of keys) {
      const value = given[key];
      if (value !== undefined) (part ??= {})[key] = value;
    }
    return part;
  });
}

function isRows(map: MapLike): map is readonly string[] {
  return Array.isArray(map) && typeof map[0] === "string";
}

function mapOf(map: Exclude<MapLike, TileMap>, costs: unknown, options?: object): TileMap {
  if (typeof map === "string") return TileMap.parse(map, { ...options, costs } as Legend);
  if (isRows(map)) return TileMap.fromRows(map, { ...options, costs: costs as CostTable });
  return TileMap.fromTerrain(map as Table<number>, costs as CostTable, options);
}

/** The engine searches an array of costs in less time than it takes to make a map of it. */
function findInCosts(costs: unknown, start: unknown, goal: unknown, [making, mover, query]: unknown[]): Path {
  const { layout, zero } = costOptionsOf(making);
  return call(() => {
    const [kind, [width, height, at, count]] = putCosts(costs, "costs");
    const array = reserve(tw_cost_array.size);
    tw_cost_array.write(array, {
      width,
      height,
      costs: kind === "costs" ? at : 0,
      float_costs: kind === "float_costs" ? at : 0,
      byte_costs: kind === "byte_costs" ? at : 0,
      count,
      zero,
      layout,
    });
    const unit = mover === undefined ? 0 : putMover(mover);
    const asked = putQuery(start, goal, query);
    const find = (path: number) => c.tw_find_path_in_costs(array, unit, asked, path);
    // Only a path through more than an eighth of the cells has to be found twice.
    return getPath(find, find, count >> 3);
  });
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
  const parts = partsOf(options);
  const [making, mover, query] = parts;
  const find = (on: TileMap, unit: Mover) => {
    using planner = new Planner(on, unit);
    return planner.find(start, goal, query);
  };
  if (map instanceof TileMap) return find(map, { ...making, ...mover });
  if (typeof map !== "string" && !isRows(map) && mover?.costs === undefined)
    return findInCosts(map, start, goal, parts);
  using made = mapOf(map, mover?.costs, making);
  return find(made, { ...mover, costs: undefined });
}
