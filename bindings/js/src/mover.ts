import { tw_corners, tw_mover, tw_terrain_cost } from "./abi.js";
import { get, putList, putOptions } from "./calls.js";
import { bool, double, int, invalid, later, oneOf, record } from "./checks.js";
import { asCostTable, type CostTable } from "./costs.js";
import { c } from "./engine.js";
import type { TileMap } from "./map.js";
import { listAt } from "./memory.js";

/** How many of the two cells beside a diagonal step must be open: both, one or neither. */
export type Corners = "never" | "one" | "always";

/**
 * A turn is a step whose direction differs from the step before. The first step is no turn and gets no
 * discount, unless the query says which way the unit is facing.
 */
export interface Turns {
  /** Added for each turn. */
  cost?: number;
  /** Scales a step that keeps its direction; above 0 and at most 1. */
  straightFactor?: number;
  /** Among the cheapest paths, take one with the fewest turns. */
  fewest?: boolean;
}

/** Keeps a unit away from walls where there is room, without closing the way where there is not. */
export interface Clearance {
  /** How far beyond the unit's radius a wall still matters, in cells. */
  distance?: number;
  /** Added to a cell's cost where the unit touches a wall, falling to 0 at `distance`. */
  cost?: number;
}

/** How one kind of unit moves. A step costs its length times the cost of the cell entered. */
export interface Mover {
  /** 8 by default, or 4 for no diagonals. */
  moves?: 4 | 8;
  /** When a diagonal step may cut a corner. The default is "never". */
  corners?: Corners;
  /** The length of a diagonal step, from 1 to 2. The default is √2. */
  diagonal?: number;
  turns?: Turns;
  /** What terrain costs this unit, where that is not what the map says. */
  costs?: CostTable;
  /** The unit covers size x size cells, of which its position is the top left, and pays for the dearest. */
  size?: number;
  /** Of a round unit. */
  radius?: number;
  clearance?: Clearance;
}

/** @internal */
export const moverChecks = {
  moves: int,
  corners: oneOf(tw_corners satisfies readonly Corners[]),
  diagonal: double,
  turns: record({ cost: double, straightFactor: double, fewest: bool }),
  costs: later,
  size: int,
  radius: double,
  clearance: record({ distance: double, cost: double }),
};

const asMover = record(moverChecks);

/** The key of `{ 3: cost }` is a number, unless the map might be one of text that holds that digit. */
function terrainNumbered(key: string, map?: TileMap): number {
  if (key.length > 1 || (map && !map.terrainCosts().has(key.charCodeAt(0)))) return Number(key);
  throw invalid(
    `${key} in mover.costs could be a number or a character; ` +
      `say which with new Map([[${key}, cost]]) or new Map([["${key}", cost]])`,
  );
}

/** @internal */
export function putMover(mover: unknown, map?: TileMap): number {
  const { moves, corners, diagonal, size, radius, turns, clearance, costs = {} } = asMover(mover, "mover");
  const table = putList(
    tw_terrain_cost,
    asCostTable(costs, "mover.costs", (key) => terrainNumbered(key, map)),
  );
  return putOptions(tw_mover, c.tw_mover_defaults, {
    moves,
    corners,
    diagonal,
    size,
    radius,
    turn_cost: turns?.cost,
    straight_factor: turns?.straightFactor,
    fewest_turns: turns?.fewest,
    clearance_distance: clearance?.distance,
    clearance_cost: clearance?.cost,
    costs: table[0],
    cost_count: table[1],
  });
}

/** @internal */
export function getMover(fill: (mover: number) => number): Required<Mover> {
  const mover = get(tw_mover, (result) => {
    c.tw_mover_defaults(result, tw_mover.size);
    return fill(result);
  });
  const costs = listAt(tw_terrain_cost, mover.costs, mover.cost_count);
  return {
    moves: mover.moves as 4 | 8,
    corners: tw_corners[mover.corners],
    diagonal: mover.diagonal,
    turns: { cost: mover.turn_cost, straightFactor: mover.straight_factor, fewest: mover.fewest_turns },
    costs: new Map(costs.map(({ terrain, cost }) => [terrain, cost])),
    size: mover.size,
    radius: mover.radius,
    clearance: { distance: mover.clearance_distance, cost: mover.clearance_cost },
  };
}
