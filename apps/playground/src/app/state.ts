// The drawing and the tab as JSON, for a link or a reload.
import * as v from "valibot";
import { modeNames, type ModeName } from "../modes/mode.js";
import { paintableGround } from "./brushes.js";
import { checkSize, limits, type Setup } from "./setup.js";

export interface State {
  setup: Setup;
  mode: ModeName;
}

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number) => v.pipe(between(least, most), v.integer());
const amount = between(0, Number.MAX_VALUE);
const coordinate = whole(0, 65_534);
const cell = v.object({ x: coordinate, y: coordinate });
const barriers = v.array(v.tuple([coordinate, coordinate, whole(0, 7)]));

const contents = v.object({
  mode: v.picklist(modeNames),
  width: whole(1, 65_535),
  height: whole(1, 65_535),
  layout: whole(0, 8),
  /** Of each run of equal cells; null is a wall. */
  costs: v.array(v.nullable(amount)),
  lengths: v.array(whole(1, limits.cells)),
  thinWalls: barriers,
  oneWays: barriers,
  start: cell,
  goals: v.pipe(v.array(cell), v.minLength(1), v.maxLength(limits.goals)),
  budget: amount,
  rules: v.object({
    moves: v.picklist([4, 8]),
    corners: v.picklist(["never", "one", "always"]),
    size: whole(1, limits.unitSize),
    turnCost: between(0, limits.turnCost),
    straightFactor: between(limits.leastStraightFactor, 1),
    fewestTurns: v.boolean(),
  }),
});

export function jsonOf({ setup: { ground, ...question }, mode }: State): string {
  const costs: number[] = [];
  const lengths: number[] = [];
  for (const cost of ground.land.costs) {
    const continues = cost === costs.at(-1);
    if (!continues) costs.push(cost);
    lengths.push(continues ? (lengths.pop() ?? 0) + 1 : 1);
  }
  return JSON.stringify({ mode, ...ground.land, costs, lengths, ...question });
}

/** Nothing, if it is not what jsonOf() writes. */
export function stateOf(data: unknown): State | undefined {
  const parsed = v.safeParse(contents, data, { abortEarly: true });
  if (!parsed.success) return undefined;
  const { mode, costs, lengths, start, goals, rules, budget, ...shape } = parsed.output;
  checkSize(shape.width, shape.height);

  const land = { ...shape, costs: new Float64Array(shape.width * shape.height) };
  let end = 0;
  for (const [run, length] of lengths.entries())
    land.costs.fill(costs[run] ?? Infinity, end, (end += length));
  const ground = paintableGround(land);
  const cells = [start, ...goals, ...[...land.thinWalls, ...land.oneWays].map(([x, y]) => ({ x, y }))];
  const fits =
    end === land.costs.length &&
    costs.length === lengths.length &&
    (rules.size === 1 || ground.lattice.isSquare);
  if (!fits || !cells.every((each) => ground.contains(each))) return undefined;
  return { setup: { ground, start, goals, rules, budget }, mode };
}
