import type { tw_terrain_cost } from "./abi.js";
import { classOf, double, entries, isInt, mismatch } from "./checks.js";

/** The cost that blocks. Any other cost is a finite number from 0 up. */
export const WALL = Infinity;

/** In `TileMap.terrains()`, marks a cell with a cost of its own. */
export const NO_TERRAIN = 0xffff;

/** A number below `NO_TERRAIN`, or an ASCII character, which stands for its code as it does in a text map. */
export type Terrain = number | string;

/** What each terrain costs. The keys of an object cannot tell 3 from "3", and those of a Map can. */
export type CostTable = Readonly<Record<Terrain, number>> | ReadonlyMap<Terrain, number>;

/** @internal */
export function asTerrain(value: unknown, name: string): number {
  if (isInt(value)) return value;
  if (typeof value === "string" && value.length === 1 && value.charCodeAt(0) < 128)
    return value.charCodeAt(0);
  throw mismatch(name, "a whole number or one ASCII character", value);
}

/** @internal `numeral` says what an object's key such as "3" stands for. */
export function asCostTable(
  value: unknown,
  name: string,
  numeral: (key: string) => Terrain,
): tw_terrain_cost[] {
  const isNumeral = (key: unknown): key is string =>
    classOf(value) !== "Map" && /^(0|[1-9]\d*)$/.test(key as string);
  return entries(value, name).map(([key, cost]) => ({
    terrain: asTerrain(isNumeral(key) ? numeral(key) : key, `a terrain in ${name}`),
    cost: double(cost, `the cost of ${String(key)} in ${name}`),
  }));
}
