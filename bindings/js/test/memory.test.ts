import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import * as tw from "tileway";
import { refuses } from "./support.js";

const wasm = readFileSync(new URL(import.meta.resolve("tileway/tileway.wasm")));

test("the wasm file is under 200 KB gzipped", () => {
  const size = gzipSync(wasm).length;
  assert.ok(size < 200_000, `it has ${size} bytes`);
});

/** Loads the engine with so little memory that running out is quick. */
async function initWithin(bytes: number): Promise<void> {
  // The module's memory section ends with its limit, which is 32,768 pages in LEB128.
  const section = /05060101..808002/.exec(wasm.subarray(0, 8192).toString("hex"));
  assert.ok(section);
  const pages = bytes / 65_536;
  const small = new Uint8Array(wasm);
  small.set([(pages & 127) | 128, (pages >> 7) | 128, 0], (section.index + section[0].length) / 2 - 3);
  await tw.init(small);
}

test("calls before init() say so, and a failed init() can be tried again", async () => {
  refuses(() => tw.TileMap.filled(1, 1), /await init\(\)/, "not_initialised");
  await assert.rejects(tw.init(new Uint8Array(8)), { name: "TilewayError", message: /cannot load/ });
  await initWithin(96 * 2 ** 20);
  const manifest = readFileSync(new URL(import.meta.resolve("tileway/package.json")), "utf8");
  assert.equal(tw.version(), (JSON.parse(manifest) as { version: string }).version);
});

test("results and arguments survive the growth of memory", () => {
  using small = tw.TileMap.filled(3, 1, { cost: 2 });
  using planner = new tw.Planner(small);
  const [costs, path, field] = [small.costs(), planner.find([0, 0], [2, 0]), planner.fieldFrom([[0, 0]])];
  const data = new Uint8Array(1000 * 1000).fill(3);
  using large = tw.TileMap.fromCosts({ width: 1000, height: 1000, data });
  assert.ok(large.costs().every((cost) => cost === 3));
  assert.deepEqual(
    [[...costs], path.moves(), [...field.values]],
    [
      [2, 2, 2],
      ["right", "right"],
      [0, 2, 4],
    ],
  );
});

test("use after disposal is an error, in every member of every class", () => {
  const map = tw.TileMap.filled(2, 1);
  const [planner, world] = [new tw.Planner(map), new tw.World()];
  world.addMap("only", map);
  const others = [
    tw.Index.build(map),
    new tw.RequestQueue(map),
    tw.Grid.parse("."),
    planner.range([0, 0], 1),
    new tw.Walk(world, { start: [0, 0, 0] }),
  ];
  map.dispose();
  assert.equal(planner.find([0, 0], [1, 0]).cost, 1);
  refuses(() => new tw.Planner(map), /TileMap has been disposed/, "disposed");
  for (const object of [map, planner, world, ...others]) {
    object.dispose();
    object[Symbol.dispose]();
    assert.ok(object.disposed);
    for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(object))) {
      if (name === "constructor") continue;
      assert.throws(
        () => Reflect.apply(Reflect.get(object, name) as () => unknown, object, []),
        tw.TilewayError,
        name,
      );
    }
  }
});

test("a callback may use the engine, and dispose of what it is working on", () => {
  const map = tw.TileMap.parse("..#.\n#.#.\n#...");
  const progress = () => {
    map.dispose();
    assert.equal(tw.findPath("....", [0, 0], [3, 0]).cost, 3);
  };
  using twin = map.clone();
  using index = tw.Index.build(map, {}, { progress });
  using planner = new tw.Planner(twin);
  planner.useIndex(index);
  assert.deepEqual([planner.indexed, planner.cost([0, 0], [3, 0])], [true, 7]);
});

test("a path of 100,000 cells overflows no stack and no buffer", () => {
  const side = 451;
  const wall = (gap: number) => "#".repeat(gap) + "." + "#".repeat(side - 1 - gap);
  const rows = Array.from({ length: side }, (_, y) =>
    y % 2 === 0 ? ".".repeat(side) : wall(y % 4 === 1 ? side - 1 : 0),
  );
  using map = tw.TileMap.fromRows(rows);
  using planner = new tw.Planner(map);
  const [goal, length] = [[0, side - 1] as const, 226 * side + 225];
  const path = planner.find([0, 0], goal);
  assert.deepEqual([path.cells.length, path.moves().length], [length, length - 1]);
  using index = tw.Index.build(map);
  planner.useIndex(index);
  assert.deepEqual(planner.find([0, 0], goal).xy, path.xy);
  using world = new tw.World();
  world.addMap("snake", map);
  assert.equal(world.route([0, 0, 0], [0, ...goal]).moves.length, length - 1);
});

test("a long chain of objectives overflows no stack", () => {
  const length = 2000;
  using map = tw.TileMap.filled(length, 1);
  using world = new tw.World();
  world.addMap("line", map);
  const objectives = Array.from({ length }, (_, x) => ({
    name: `${x}`,
    at: { map: 0, x, y: 0 },
    after: [`${(x + 1) % length}`],
  }));
  refuses(() => tw.planQuest(world, { start: [0, 0, 0], objectives }), /./);
});

test("an array can use the room that smaller ones have left, and the rest", () => {
  const smaller = Array.from({ length: 16 }, () => tw.TileMap.filled(500, 500));
  for (const map of smaller) map.dispose();
  using large = tw.TileMap.filled(2800, 2800);
  assert.equal(large.cost([2799, 2799]), 1);
});

/** Fills the memory with maps, and returns them. */
function exhaust(): tw.TileMap[] {
  const maps: tw.TileMap[] = [];
  for (const side of [500, 100, 10, 1]) {
    refuses(
      () => {
        for (;;) maps.push(tw.TileMap.filled(side, side));
      },
      /out of memory/,
      "out_of_memory",
    );
  }
  return maps;
}

test("running out of memory is an ordinary error, and leaks nothing", () => {
  const rows = Array.from({ length: 60 }, (_, y) => (y % 2 === 0 ? "1234" : "2#13").repeat(15));
  const jobs = [
    () => tw.findPath(rows.join("\n"), [0, 0], [59, 58], { turns: { cost: 1 } }).cost,
    () => {
      using map = tw.TileMap.parse(rows.slice(0, 12).join("\n"));
      using index = tw.Index.build(map);
      return tw.bake(map, { indexes: [index] }).length;
    },
  ];
  const expected = jobs.map((job) => job());
  refuses(() => tw.TileMap.filled(16_384, 16_384), /out of memory/, "out_of_memory");
  const cellsIn = (maps: tw.TileMap[]) => maps.reduce((sum, map) => sum + map.width * map.height, 0);
  const room: number[] = [];
  for (let round = 0; round < 3; round++) {
    const maps = exhaust();
    room.push(cellsIn(maps));
    let failures = 0;
    for (const [number, job] of jobs.entries()) {
      for (let done = false; !done; maps.pop()?.dispose()) {
        try {
          assert.equal(job(), expected[number]);
          done = true;
        } catch (error) {
          assert.equal((error as tw.TilewayError).code, "out_of_memory", String(error));
          failures++;
        }
      }
    }
    assert.ok(failures > 5);
    for (const map of maps) map.dispose();
  }
  // The first round can free a little, such as the message of an earlier error.
  assert.ok(room[1] >= room[0]);
  assert.equal(room[2], room[1]);
});

test("the garbage collector releases what is forgotten", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  exhaust();
  collect();
  await setTimeout(100);
  using map = tw.TileMap.filled(1000, 1000);
  assert.equal(map.cost([999, 999]), 1);
});
