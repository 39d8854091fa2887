// findPath() on a table makes no map, and must answer as a planner on a map would.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as tw from "tileway";
import { refuses, seeded } from "./support.js";

await tw.init();

type Table = tw.Table<number>;

const kinds = [Uint8Array, Uint8ClampedArray, Int8Array, Uint16Array, Int32Array, Float32Array, Float64Array];

function outcomeOf(find: () => tw.Path): unknown[] {
  try {
    const path = find();
    return [path.status, path.cost, path.xy, path.facing, path.layout];
  } catch (error) {
    assert.ok(error instanceof tw.TilewayError);
    return [error.code, error.message];
  }
}

test("every kind of array gives a planner's path or error", () => {
  const outcomes = new Set<unknown>();
  for (let seed = 1; seed <= 600; seed++) {
    const random = seeded(seed * 7919);
    const pick = <T>(...choices: T[]) => choices[random(choices.length)];
    const [width, height] = [1 + random(50), 1 + random(40)];
    const anyCell = () => ({ x: random(width), y: random(height) });
    const palette = pick(
      [1, 1, 1, 1, 0],
      [1, 2, 3, 9, 0],
      [1, 1, 0.1, 300, 2 ** 24 + 1, tw.WALL],
      [1],
      [1, -1],
    );
    const typed = Array.from({ length: height }, () => Array.from({ length: width }, () => pick(...palette)));
    const kind = pick(...kinds);
    const table = pick<Table>(
      { width, height, data: new kind(typed.flat()) },
      typed.map((row) => new kind(row)),
      typed.map((row) => pick<ArrayLike<number>>(row, new (pick(...kinds))(row))),
    );
    const plain =
      "data" in table ? { ...table, data: Array.from(table.data) } : table.map((row) => Array.from(row));
    const making: tw.CostOptions = {
      zero: pick("blocks", "blocks", "blocks", "is_free", undefined),
      layout: pick(undefined, undefined, undefined, "hex_odd_rows"),
    };
    const mover = pick<tw.Mover>({}, {}, { moves: 4 }, { size: 2 }, { turns: { cost: 1 } }, { diagonal: 3 });
    const query = pick<tw.QueryOptions>(
      {},
      {},
      { within: 2 },
      { nearest: true, escape: true },
      { blockers: [anyCell(), anyCell()], facing: "left" },
      { costLimit: 20 },
    );
    const start = anyCell();
    const goal = pick<tw.Goal>(anyCell(), anyCell(), { anyOf: [anyCell(), anyCell()] }, [
      start.x + 3,
      start.y,
    ]);
    const byPlanner = (table: Table) =>
      outcomeOf(() => {
        using map = tw.TileMap.fromCosts(table, making);
        using planner = new tw.Planner(map, mover);
        return planner.find(start, goal, query);
      });
    const expected = [byPlanner(plain)];
    // If both a cell and the mover are wrong, either may be named.
    const onFloor = byPlanner(typed.map((row) => row.map(() => 1)));
    if (expected[0][0] === "invalid_argument" && onFloor[0] === "invalid_argument") expected.push(onFloor);
    const actual = outcomeOf(() => tw.findPath(table, start, goal, { ...making, ...mover, ...query }));
    assert.deepEqual(actual, expected.find((each) => each[1] === actual[1]) ?? expected[0], `seed ${seed}`);
    outcomes.add(actual[0]);
  }
  for (const outcome of ["found", "unreachable", "partial", "off_map", "invalid_argument"])
    assert.ok(outcomes.has(outcome), outcome);
});

test("a path longer than the room for it is whole, and reads its lists once", () => {
  const width = 20_000;
  const table = { width, height: 1, data: new Uint8Array(width).fill(1) };
  const path = tw.findPath(table, [0, 0], { anyOf: [[width - 1, 0] as const].values() });
  assert.deepEqual([path.length, path.at(-1)], [width, { x: width - 1, y: 0 }]);
});

test("an error names the option that settles it", () => {
  const zero = /\(1, 0\).*\{ zero: "blocks" \} or \{ zero: "is_free" \}/;
  refuses(() => tw.findPath([[1, 0]], [0, 0], [1, 0]), zero);
  refuses(() => tw.TileMap.fromCosts([new Uint8Array([1, 0])]), zero);
  refuses(() => tw.findPath(".~", [0, 0], [1, 0]), /costs: \{ "symbol": WALL \}/, "bad_file");
});

test("a table whose reading grows the engine's memory is refused", () => {
  const row = [1, 1, 1];
  const growing = () => {
    tw.TileMap.filled(3000, 3000).dispose();
    return 1;
  };
  Object.defineProperty(row, 1, { get: growing });
  refuses(() => tw.findPath([row], [0, 0], [2, 0]), /must not make a call to Tileway/);
});
