import { tw_goal_kind, type tw_occupied, tw_query } from "./abi.js";
import { reserve, type Span } from "./calls.js";
import { bool, double, invalid, isObject, keyedBy, record } from "./checks.js";
import { asTerrain, type Terrain } from "./costs.js";
import { c } from "./engine.js";
import {
  type Area,
  asArea,
  asCell,
  asDirection,
  type CellLike,
  type Direction,
  putCells,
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

// A query can take less time than record() does, so each of its keys is read by name.

/** @internal */
export const queryKeys = [
  "blockers",
  "noStop",
  "within",
  "facing",
  "costLimit",
  "nearest",
  "escape",
] as const;

const asQueryOptions = keyedBy(queryKeys);
const asWideGoal = keyedBy(["anyOf", "onTerrain", "nextTo"]);
const asRing = record({ most: double, least: double }, ["most"]);
const goalKinds = Object.fromEntries(tw_goal_kind.map((kind, number) => [kind, number])) as Record<
  (typeof tw_goal_kind)[number],
  number
>;
const noCells: Span = [0, 0];

/** @internal */
export function isWide(goal: unknown): boolean {
  return isObject(goal) && ("anyOf" in goal || "onTerrain" in goal || "nextTo" in goal);
}

interface WideGoal {
  kind: number;
  cells?: Span;
  terrain?: number;
  area?: ReturnType<typeof asArea>;
}

function putWideGoal(goal: unknown): WideGoal {
  const { anyOf, onTerrain, nextTo } = asWideGoal(goal, "goal");
  if (Number(anyOf !== undefined) + Number(onTerrain !== undefined) + Number(nextTo !== undefined) !== 1)
    throw invalid("goal must have just one of anyOf, onTerrain and nextTo");
  if (anyOf !== undefined) return { kind: goalKinds.any_of, cells: putCells(anyOf, "goal.anyOf") };
  if (onTerrain !== undefined)
    return { kind: goalKinds.on_terrain, terrain: asTerrain(onTerrain, "goal.onTerrain") };
  return { kind: goalKinds.next_to, area: asArea(nextTo, "goal.nextTo") };
}

/** @internal */
export function occupiedFields(blockers: unknown, noStop: unknown): tw_occupied {
  const walls = blockers === undefined ? noCells : putCells(blockers, "options.blockers");
  const crossed = noStop === undefined ? noCells : putCells(noStop, "options.noStop");
  return { blockers: walls[0], blocker_count: walls[1], no_stop: crossed[0], no_stop_count: crossed[1] };
}

/** @internal */
export function putQuery(start: unknown, goal: unknown, options: unknown): number {
  const { blockers, noStop, within, facing, costLimit, nearest, escape } = asQueryOptions(options, "options");
  const ring =
    within === undefined || typeof within === "number" ? undefined : asRing(within, "options.within");
  const wide = isWide(goal) ? putWideGoal(goal) : undefined;
  // Through putOptions(), which serves every struct, the write would not be inlined.
  const query = reserve(tw_query.size);
  c.tw_query_defaults(query, tw_query.size);
  tw_query.write(query, {
    start: asCell(start, "start"),
    goal_kind: wide?.kind ?? goalKinds.cell,
    goal: wide ? undefined : asCell(goal, "goal"),
    goals: wide?.cells?.[0],
    goal_count: wide?.cells?.[1],
    goal_terrain: wide?.terrain,
    goal_area: wide?.area,
    most_distance: typeof within === "number" ? within : ring?.most,
    least_distance: ring?.least,
    facing: facing === undefined ? undefined : asDirection(facing, "options.facing"),
    cost_limit: costLimit === undefined ? undefined : double(costLimit, "options.costLimit"),
    occupied: occupiedFields(blockers, noStop),
    nearest: nearest === undefined ? undefined : bool(nearest, "options.nearest"),
    escape: escape === undefined ? undefined : bool(escape, "options.escape"),
  });
  return query;
}
