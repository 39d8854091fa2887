// Ranges and flow fields, coloured for the page.
import { transfer } from "comlink";
import type { Planner, TileMap } from "tileway";
import type { Question } from "../app/setup.js";
import type { Cell } from "../view/lattice.js";
import type { Flood } from "../view/sheet.js";
import { washes } from "../view/washes.js";

export interface FloodAnswer extends Omit<Flood, "name"> {
  /** Of the cells that have a value. */
  count: number;
  /** Where the flow leads from the start. */
  way: Cell[];
}

function coloured(values: Float64Array, extras: Pick<FloodAnswer, "way" | "directions">): FloodAnswer {
  let [count, most] = [0, 0];
  for (const value of values) {
    if (value === Infinity) continue;
    count++;
    most = Math.max(most, value);
  }
  const heat = new Uint8Array(values.length);
  for (let i = 0; i < heat.length; i++) {
    const value = values[i] ?? Infinity;
    if (value !== Infinity)
      heat[i] = washes.heat + Math.round((value / (most || 1)) * (washes.heatSteps - 1));
  }
  return transfer({ values, washes: heat, count, most, ...extras }, [values.buffer, heat.buffer]);
}

export function rangeOf(
  planner: Planner,
  { width, height }: TileMap,
  { start, budget }: Question,
): FloodAnswer {
  using range = planner.range(start, budget);
  const values = new Float64Array(width * height).fill(Infinity);
  for (const { x, y, cost } of range.cells()) values[y * width + x] = cost;
  return coloured(values, { way: [] });
}

export function fieldOf(planner: Planner, { start, goals }: Question): FloodAnswer {
  const field = planner.fieldToward(goals);
  const way = [start];
  for (let at = start; field.direction(at); way.push(at)) at = field.next(at);
  return coloured(field.values, { way, directions: field.directions });
}
