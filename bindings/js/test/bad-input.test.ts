// JavaScript has no types to stop these, and WebAssembly would take each for some number.
/* eslint-disable @typescript-eslint/no-unsafe-never -- passing what the types forbid is the point */
import assert from "node:assert/strict";
import { test } from "node:test";
import * as tw from "tileway";
import { refuses } from "./support.js";

await tw.init();

const map = tw.TileMap.fromRows(["...", "..."]);
const planner = new tw.Planner(map);
const world = new tw.World();
world.addMap("only", map);

function allRefuse(values: unknown[], uses: ((value: never) => unknown)[]): void {
  const revisions = [map.revision, world.revision];
  for (const value of values) for (const use of uses) refuses(() => use(value as never), /must be/);
  assert.deepEqual([map.revision, world.revision], revisions);
}

test("no whole number is rounded, wrapped or guessed", () => {
  allRefuse(
    [1.5, NaN, Infinity, 2 ** 32 + 1, "11", null, undefined, [1], { valueOf: () => 1 }],
    [
      (bad) => planner.find([bad, 0], [1, 1]),
      (bad) => planner.find([0, 0], { x: 1, y: bad }),
      (bad) => planner.find([0, 0], { anyOf: [[0, bad]] }),
      (bad) => planner.find([0, 0], [1, 1], { blockers: [[bad, 0]] }),
      (bad) => planner.fieldToward([{ cell: [bad, 0] }]),
      (bad) => map.setCost({ x: 0, y: 0, width: bad, height: 1 }, 2),
      (bad) => map.setTerrainCost(bad, 2),
      (bad) => tw.TileMap.filled(bad, 1),
      (bad) => tw.TileMap.fromCosts({ width: 1, height: bad, data: [1] }),
      (bad) => tw.TileMap.fromTerrain([[bad]], { 1: 1 }),
      (bad) => world.addPortal({ from: [0, bad, 0], to: [0, 0, 0] }),
    ],
  );
  allRefuse(
    [1.5, NaN, "1", null, true],
    [(bad) => new tw.Planner(map, { size: bad }), (bad) => planner.step(bad)],
  );
  allRefuse(
    [-1, 2 ** 64],
    [(bad) => planner.step(bad), (bad) => tw.Index.build(map, {}, { memoryBudget: bad })],
  );
  allRefuse(
    [new Int32Array([65537]), new Int8Array([-1])],
    [(bad) => tw.TileMap.fromTerrain([bad], { 1: 1 })],
  );
});

test("nothing else passes for a cost, a flag, a name or an object", () => {
  allRefuse(
    ["2", null, undefined, [2], 2n ** 60n],
    [
      (bad) => map.setCost([0, 0], bad),
      (bad) => planner.range([0, 0], bad),
      (bad) => tw.TileMap.fromCosts([[1, bad]]),
      (bad) => tw.TileMap.parse("x", { costs: { x: bad } }),
      (bad) => new tw.Planner(map, { costs: { ".": bad } }),
      (bad) =>
        map.addLayer("mask", [
          [1, 1, 1],
          [1, 1, bad],
        ]),
    ],
  );
  allRefuse(
    [0, 1, "false", null],
    [(bad) => planner.find([0, 0], [1, 1], { nearest: bad }), (bad) => map.setThinWall([0, 0], "right", bad)],
  );
  allRefuse(
    ["a\0b", "\uD800", 7, undefined],
    [
      (bad) => map.addLayer(bad),
      (bad) => world.addMap(bad, map),
      (bad) => tw.TileMap.fromRows([bad]),
      (bad) => tw.planQuest(world, { start: [0, 0, 0], objectives: [{ name: bad, at: [0, 1, 0] }] }),
    ],
  );
  allRefuse(
    ["R", 0, undefined],
    [(bad) => map.setOneWay([0, 0], bad), (bad) => planner.stepCost([0, 0], bad)],
  );
  allRefuse(
    [planner, 8, null, undefined, { handle: 8 }],
    [
      (bad) => new tw.Planner(bad),
      (bad) => planner.useIndex(bad),
      (bad) => tw.bake(bad),
      (bad) => new tw.Walk(bad, { start: [0, 0, 0] }),
      (bad) => tw.loadBaked(bad),
    ],
  );
  allRefuse([[0], [0, 0, 0], "0,0", 0], [(bad) => planner.find(bad, [0, 0])]);
  refuses(() => Reflect.construct(tw.TileMap, [3, 3]), /not `new`/);
});

test("an unknown option is named, with the choices", () => {
  const uses: ((options: never) => unknown)[] = [
    (options) => tw.findPath(map, [0, 0], [1, 1], options),
    (options) => new tw.Planner(map, options),
    (options) => new tw.Planner(map, { turns: options }),
    (options) => planner.find([0, 0], [1, 1], options),
    (options) => planner.begin([0, 0], [1, 1], {}, options),
    (options) => planner.range([0, 0], 1, options),
    (options) => planner.smooth([[0, 0]], options),
    (options) => tw.Index.build(map, {}, options),
    (options) => tw.TileMap.fromCosts([[1]], options),
    (options) => tw.TileMap.parse(".", options),
    (options) => tw.bake(map, options),
    (options) => tw.planQuest(world, options),
    (options) => world.addPortal(options),
  ];
  for (const use of uses) refuses(() => use({ threads: 4 } as never), /no "threads" in .*the choices are/);
  refuses(() => map.setCost({ x: 0, y: 0, w: 2, h: 2 } as never, 1), /no "w" in area/);
  refuses(() => planner.find([0, 0], { anyOf: [[1, 1]], onTerrain: 1 }), /just one/);
});

test("a wrong cell in a list is named by its position", () => {
  const cells = [
    [0, 0],
    [1, 0.5],
  ] as const;
  refuses(() => planner.find([0, 0], [1, 1], { noStop: cells }), /^options\.noStop\[1\]\.y must/);
  refuses(() => planner.find([0, 0], { anyOf: new Set(cells) }), /^goal\.anyOf\[1\]\.y must/);
});

test("shapes that do not fit are refused", () => {
  refuses(() => tw.TileMap.fromCosts([[1, 1], [1]]), /row 1/);
  refuses(() => tw.TileMap.fromCosts([1, 1] as never), /row 0/);
  refuses(() => tw.TileMap.fromCosts({ width: 2, height: 2, data: [1] }), /4/);
  refuses(
    () =>
      map.addLayer("turned", [
        [1, 1],
        [1, 1],
        [1, 1],
      ]),
    /2 x 3.*3 x 2/,
  );
  refuses(() => map.addLayer("empty", { width: 3, height: 2, data: [] }), /0 cells/);
});

test("a digit as a key is never taken for the wrong terrain", () => {
  using tiles = tw.TileMap.fromTerrain([[1, 3]], { 1: 1, 3: 1 });
  assert.equal(tw.findPath(tiles, [0, 0], [1, 0], { costs: { 3: 9 } }).cost, 9);
  using text = tw.TileMap.parse("13");
  refuses(() => new tw.Planner(text, { costs: { 3: 9 } }), /new Map/);
  assert.equal(tw.findPath(text, [0, 0], [1, 0], { costs: new Map([["3", 9]]) }).cost, 9);
  refuses(() => new tw.Planner(text, { costs: new Map([[3, 9]]) }), /no terrain 3/);
  using table = tw.TileMap.parse("1,12");
  assert.equal(tw.findPath(table, [0, 0], [1, 0], { costs: { 12: 2 } }).cost, 2);
});

test("the engine's own refusals keep their codes and messages", () => {
  refuses(() => planner.find([3, 0], [0, 0]), /\(3, 0\)/, "off_map");
  refuses(() => map.setCost([0, 0], -0.25), /-0\.25/);
  refuses(() => map.setCost([0, 0], NaN), /NaN/);
  refuses(() => tw.TileMap.filled(65_536, 65_536), /65535/, "too_large");
  const crowd = Array.from({ length: 20_000 }, () => [0, 0] as const);
  refuses(() => planner.costMatrix(crowd, crowd), /\d/, "too_large");
});

test("a search that is not over has no path, rather than an unreachable one", () => {
  using stepper = new tw.Planner(map);
  const begin = () => stepper.begin([0, 0], [2, 1], {}, { plainAStar: true });
  const refusesPath = () => refuses(() => stepper.path(), /no answer yet/);
  refusesPath();
  begin();
  assert.equal(stepper.step(1), false);
  refusesPath();
  stepper.step(Infinity);
  assert.equal(stepper.path().status, "found");
  begin();
  refusesPath();
  stepper.cancel();
  refusesPath();
});
