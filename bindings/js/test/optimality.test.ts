// Random maps, against a Dijkstra that shares nothing with the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { type Cell, type Corners, Index, init, Planner, TileMap, WALL } from "tileway";
import { seeded } from "./support.js";

await init();

interface Scene {
  rows: number[][];
  mover: { moves: 4 | 8; corners: Corners; diagonal: number; size: number };
}

function standingCost({ rows, mover }: Scene, x: number, y: number): number {
  if (x < 0 || y < 0 || x + mover.size > rows[0].length || y + mover.size > rows.length) return WALL;
  return Math.max(...rows.slice(y, y + mover.size).flatMap((row) => row.slice(x, x + mover.size)));
}

function stepCost(scene: Scene, from: Cell, to: Cell): number {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (Math.max(across, down) !== 1) return WALL;
  if (across + down === 1) return standingCost(scene, to.x, to.y);
  const beside = [standingCost(scene, from.x, to.y), standingCost(scene, to.x, from.y)];
  const needed = { never: 2, one: 1, always: 0 }[scene.mover.corners];
  const allowed = scene.mover.moves === 8 && beside.filter(Number.isFinite).length >= needed;
  return allowed ? scene.mover.diagonal * standingCost(scene, to.x, to.y) : WALL;
}

function dijkstra(scene: Scene, start: Cell): number[][] {
  const best = scene.rows.map((row) => row.map(() => WALL));
  const open = standingCost(scene, start.x, start.y) === WALL ? [] : [{ ...start, cost: 0 }];
  for (let next = open.pop(); next; next = open.sort((a, b) => b.cost - a.cost).pop()) {
    if (best[next.y][next.x] !== WALL) continue;
    best[next.y][next.x] = next.cost;
    for (let around = 0; around < 9; around++) {
      const to = { x: next.x + (around % 3) - 1, y: next.y + Math.floor(around / 3) - 1 };
      const cost = next.cost + stepCost(scene, next, to);
      if (cost < WALL && best[to.y][to.x] === WALL) open.push({ ...to, cost });
    }
  }
  return best;
}

function assertClose(actual: number, expected: number, what: string): void {
  assert.ok(
    actual === expected || Math.abs(actual - expected) <= 1e-6 * Math.min(actual, expected),
    `${what}: ${actual}, not ${expected}`,
  );
}

test("paths, ranges, fields and matrices agree with Dijkstra, after edits and with an index", () => {
  let found = 0;
  for (let seed = 1; seed <= 120; seed++) {
    const random = seeded(seed * 7919);
    const pick = <T>(...choices: T[]) => choices[random(choices.length)];
    const palette = pick([1, 1, 1, 1, WALL], [1, 2, 3, 9, WALL], [0, 0.25, 1, 1e6, 1, 1, WALL]);
    const [width, height] = [2 + random(20), 2 + random(14)];
    const anyCell = () => ({ x: random(width), y: random(height) });
    const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => pick(...palette)));
    const mover = {
      moves: pick<4 | 8>(4, 8, 8),
      corners: pick<Corners>("never", "one", "always"),
      diagonal: pick(Math.SQRT2, 1.4, 1, 2),
      size: pick(1, 1, 1, 2),
    };
    const scene = { rows, mover };
    using map = TileMap.fromCosts(rows, { zero: "is_free" });
    using planner = new Planner(map, mover);
    for (const cell of Array.from({ length: 5 }, anyCell))
      map.setCost(cell, (rows[cell.y][cell.x] = pick(...palette)));
    if (seed % 3 === 0) {
      using index = Index.build(map, mover);
      planner.useIndex(index);
    }

    const start = anyCell();
    const goals = Array.from({ length: 6 }, anyCell);
    const best = dijkstra(scene, start);
    const field = planner.fieldFrom([start]);
    const [matrixRow] = planner.costMatrix([start], goals);
    using range = planner.range(start, 1e9);
    for (const [number, goal] of goals.entries()) {
      const expected = best[goal.y][goal.x];
      const path = planner.find(start, goal);
      assertClose(path.found ? path.cost : WALL, expected, `seed ${seed}, path`);
      assertClose(field.value(goal), expected, `seed ${seed}, field`);
      assertClose(range.cost(goal), expected, `seed ${seed}, range`);
      assertClose(matrixRow[number], expected, `seed ${seed}, matrix`);
      if (!path.found) continue;
      found++;
      assert.deepEqual([path.cells[0], path.cells.at(-1)], [start, goal]);
      const steps = path.cells.slice(1).map((to, at) => stepCost(scene, path.cells[at], to));
      assertClose(
        steps.reduce((sum, step) => sum + step, 0),
        expected,
        `seed ${seed}, walk`,
      );
    }
  }
  assert.ok(found > 200);
});
