// Between the page's plain data and the engine's objects.
import { DIRECTIONS, type Layout, type Mover, TileMap } from "tileway";
import type { Rules } from "../app/setup.js";
import type { Barrier, Land } from "../view/ground.js";

/** In the order of their numbers. */
const layouts: Layout[] = [
  "square",
  "hex_odd_rows",
  "hex_even_rows",
  "hex_odd_columns",
  "hex_even_columns",
  "staggered_odd_rows",
  "staggered_even_rows",
  "staggered_odd_columns",
  "staggered_even_columns",
];

export function moverOf({ moves, corners, size, turnCost, straightFactor, fewestTurns }: Rules): Mover {
  return { moves, corners, size, turns: { cost: turnCost, straightFactor, fewest: fewestTurns } };
}

export function mapOf({ width, height, layout, costs, thinWalls, oneWays }: Land): TileMap {
  const map = TileMap.fromCosts(
    { width, height, data: costs },
    { layout: layouts[layout] ?? "square", zero: "is_free" },
  );
  for (const [x, y, side] of thinWalls) map.setThinWall([x, y], DIRECTIONS[side] ?? "right");
  for (const [x, y, flow] of oneWays) map.setOneWay([x, y], DIRECTIONS[flow] ?? null);
  return map;
}

/** Without its barriers. */
export function landOf(map: TileMap): Land {
  const { width, height } = map;
  return {
    width,
    height,
    layout: layouts.indexOf(map.layout),
    costs: map.costs(),
    thinWalls: [],
    oneWays: [],
  };
}

export function barriersOf(map: TileMap): Pick<Land, "thinWalls" | "oneWays"> {
  // The other sides of a cell are among these of its neighbours.
  const sides = ["right", "down", "down_right", "down_left"] as const;
  const thinWalls: Barrier[] = [];
  const oneWays: Barrier[] = [];
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      for (const side of sides)
        if (map.hasThinWall([x, y], side)) thinWalls.push([x, y, DIRECTIONS.indexOf(side)]);
      const flow = map.oneWay([x, y]);
      if (flow) oneWays.push([x, y, DIRECTIONS.indexOf(flow)]);
    }
  }
  return { thinWalls, oneWays };
}
