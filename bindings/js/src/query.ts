import { tw_cell, tw_goal_kind, type tw_occupied, tw_query } from "./abi.js";
import { putList, putOptions } from "./calls.js";
import { bool, double, invalid, isObject, record } from "./checks.js";
import { asTerrain, type Terrain } from "./costs.js";
import { c } from "./engine.js";
import {
  type Area,
  asArea,
  asCell,
  asCells,
  asDirection,
  type Cell,
  type CellLike,
  type Direction,
} from "./geometry.js";

/**
 * Where a path may end: on a cell, on the cheapest to reach of several, on any cell that holds a terrain, or
 * anywhere one step from an area.
 */
export type Goal = CellLike | { anyOf: Iterable<CellLike> } | { onTerrain: Terrain } | { nextTo: Area };

/** Who else is on the map. Cells under the unit at its start are ignored, so one list serves every unit. */
export interface Occupied {
  /** As if they were walls, for the corner rule too. */
  blockers?: Iterable<CellLike>;
  /** May be crossed, but no path ends on them. */
  noStop?: Iterable<CellLike>;
}

export interface QueryOptions extends Occupied {
  /** The path may end at any position this near to a goal, or at any distance from `least` to `most`. */
  within?: number | { most: number; least?: number };
  /** The direction from which the first step may be a turn. */
  facing?: Direction;
  /** Paths that cost more do not count. */
  costLimit?: number;
  /** If no goal can be reached, go as near to one as can be. */
  nearest?: boolean;
  /** From a blocked start, first walk straight to the nearest open cell. */
  escape?: boolean;
}

const asRing = record({ most: double, least: double }, ["most"]);

/** @internal */
export const queryChecks = {
  blockers: asCells,
  noStop: asCells,
  within: (value: unknown, name: string) => asRing(typeof value === "number" ? { most: value } : value, name),
  facing: asDirection,
  costLimit: double,
  nearest: bool,
  escape: bool,
};

const asQueryOptions = record(queryChecks);
const asWideGoal = record({ anyOf: asCells, onTerrain: asTerrain, nextTo: asArea });

/** @internal */
export function isWide(goal: unknown): boolean {
  return isObject(goal) && ("anyOf" in goal || "onTerrain" in goal || "nextTo" in goal);
}

function goalFields(goal: unknown): Partial<tw_query> {
  if (!isWide(goal)) return { goal_kind: tw_goal_kind.indexOf("cell"), goal: asCell(goal, "goal") };
  const wide = asWideGoal(goal, "goal");
  if (Object.keys(wide).length !== 1) throw invalid("goal must have just one of anyOf, onTerrain and nextTo");
  if (wide.nextTo) return { goal_kind: tw_goal_kind.indexOf("next_to"), goal_area: wide.nextTo };
  if (!wide.anyOf) return { goal_kind: tw_goal_kind.indexOf("on_terrain"), goal_terrain: wide.onTerrain };
  const [goals, goal_count] = putList(tw_cell, wide.anyOf);
  return { goal_kind: tw_goal_kind.indexOf("any_of"), goals, goal_count };
}

/** @internal */
export function occupiedFields(occupied: { blockers?: Cell[]; noStop?: Cell[] }): tw_occupied {
  const [blockers, blocker_count] = putList(tw_cell, occupied.blockers ?? []);
  const [no_stop, no_stop_count] = putList(tw_cell, occupied.noStop ?? []);
  return { blockers, blocker_count, no_stop, no_stop_count };
}

/** @internal */
export function putQuery(start: unknown, goal: unknown, options: unknown): number {
  const checked = asQueryOptions(options, "options");
  const query = putOptions(tw_query, c.tw_query_defaults, {
    start: asCell(start, "start"),
    most_distance: checked.within?.most,
    least_distance: checked.within?.least,
    facing: checked.facing,
    cost_limit: checked.costLimit,
    occupied: occupiedFields(checked),
    nearest: checked.nearest,
    escape: checked.escape,
  });
  tw_query.write(query, goalFields(goal));
  return query;
}
