import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { bake, findPath, Grid, init, isBaked, loadBaked, NO_TERRAIN, Planner, TileMap, WALL } from "tileway";
import { inCheckout, refuses } from "./support.js";

await init();

function costsOf(map: TileMap): number[] {
  using owned = map;
  return [...owned.costs()];
}

test("a template literal's indentation is no floor", () => {
  const rows = ["..#.", "#.#.", "#..."];
  const plain = costsOf(TileMap.fromRows(rows));
  for (const margin of ["", "  ", "\t"]) {
    for (const end of ["", "\n", "\n      "]) {
      assert.deepEqual(costsOf(TileMap.parse(rows.map((row) => `\n${margin}${row}`).join("") + end)), plain);
    }
  }
});

test("every kind of array makes the same map", () => {
  const values = [1, 2, 3, 4, 5, 6];
  const kinds = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array];
  const flat = [
    ...[...kinds, Float32Array, Float64Array].map((kind) => new kind([9, ...values]).subarray(1)),
    new BigInt64Array(values.map(BigInt)),
    values,
  ];
  const table = Object.fromEntries(values.map((value) => [value, value]));
  for (const data of flat) {
    for (const shape of [{ width: 3, height: 2, data }, [data.slice(0, 3), data.slice(3)]]) {
      assert.deepEqual(costsOf(TileMap.fromCosts(shape)), values);
      assert.deepEqual(costsOf(TileMap.fromTerrain(shape, table)), values);
    }
  }
  assert.deepEqual(costsOf(TileMap.fromCosts([[true, false]])), [1, WALL]);
});

test("a 0 is never guessed", () => {
  refuses(() => TileMap.fromCosts([[1, 0]]), /\(1, 0\)/);
  assert.deepEqual(costsOf(TileMap.fromCosts([[1, 0]], { zero: "blocks" })), [1, WALL]);
  assert.deepEqual(costsOf(TileMap.fromCosts([[1, 0]], { zero: "is_free" })), [1, 0]);
});

test("edits show in what is read back, and leave a clone alone", () => {
  using map = TileMap.fromRows(["..#", "..."]);
  using clone = map.clone();
  const revision = map.revision;
  map.setTerrainCost(7, 2.5);
  map.setTerrain({ x: 0, y: 1, width: 2, height: 1 }, 7);
  map.setCost([0, 0], 4);
  map.setThinWall([0, 0], "right");
  map.setOneWay([2, 1], "up");
  map.addLayer("fög", [
    [1, 0, 1],
    [true, 256, 0.5],
  ]);
  map.addLayer("tide");
  assert.deepEqual([...map.costs()], [4, WALL, WALL, 2.5, 2.5, 1]);
  assert.deepEqual([...map.terrains()], [NO_TERRAIN, 46, 35, 7, 7, 46]);
  assert.deepEqual([map.terrain([0, 0]), map.terrain([0, 1]), map.cost([9, 9])], [undefined, 7, WALL]);
  assert.equal(map.terrainCosts().get(7), 2.5);
  assert.deepEqual(
    [map.hasThinWall([1, 0], "left"), map.oneWay([2, 1]), map.oneWay([0, 0])],
    [true, "up", undefined],
  );
  assert.deepEqual(map.layerNames(), ["fög", "tide"]);
  assert.ok(map.revision > revision);
  assert.deepEqual([...clone.costs()], [1, 1, WALL, 1, 1, 1]);
  assert.deepEqual(clone.layerNames(), []);
});

test("text gives its symbols and places, however it was saved", () => {
  for (const text of ["S.≈\n#3G\n", "\uFEFFS.≈\r\n#3G", new TextEncoder().encode("S;.;≈\n#;3;G\n\n")]) {
    using grid = Grid.parse(text);
    using map = grid.makeMap({ costs: { "≈": 0.5 } });
    assert.deepEqual([...map.costs()], [1, 1, 0.5, WALL, 3, 1]);
    assert.deepEqual(grid.places(), { starts: [{ x: 0, y: 0 }], goals: [{ x: 2, y: 1 }] });
    assert.deepEqual([...grid.symbols().keys()], ["S", ".", "≈", "#", "3", "G"]);
    assert.equal(grid.symbols().get("≈"), map.terrain(grid.cellsWith("≈")[0]));
  }
  assert.deepEqual(costsOf(TileMap.parse("0.1,1e3\n.5,2.50")), [0.1, 1000, 0.5, 2.5]);
  assert.deepEqual(costsOf(TileMap.parse("; a\n..\n\n; b\n#.", { level: "b" })), [WALL, 1]);
  assert.deepEqual(costsOf(TileMap.parse("ab", { costs: { a: 2 }, others: WALL })), [2, WALL]);
});

test("a Moving AI map has no places, and a grid can be a layer", () => {
  using grid = Grid.parse("type octile\nheight 1\nwidth 4\nmap\nS.TG\n");
  using map = grid.makeMap();
  assert.deepEqual(grid.places(), { starts: [], goals: [] });
  using layer = Grid.parse(".#..");
  layer.addLayerTo(map, "door");
  assert.deepEqual([...map.costs()], [1, WALL, WALL, 1]);
});

test("a file that cannot be read is named, with the mend", () => {
  const read = (file: string) => () =>
    Grid.parse(readFileSync(inCheckout(`examples/maps/${file}`)), { source: file });
  for (const file of ["town.tmx", "keep.ldtk", "office.yaml"])
    refuses(read(file), /^\w+\.\w+: .*tileway bake/, "bad_file");
  refuses(read("maze.png"), /fromPixels/, "bad_file");
  refuses(() => Grid.parse(""), /empty/, "bad_file");
  refuses(() => Grid.parse(new Uint8Array([46, 255])), /UTF-8/, "bad_file");
  for (const symbol of ["+1", "0x10", "1e999"])
    assert.throws(
      () => TileMap.parse(`2,${symbol}\n2,2`),
      (error) => String(error).includes(symbol),
    );
});

test("pixels follow the rules for pictures", () => {
  const picture = (...pixels: number[][]) => ({
    width: pixels.length,
    height: 1,
    data: new Uint8ClampedArray(pixels.flat()),
  });
  using maze = Grid.fromPixels(picture([0, 0, 0, 255], [255, 255, 255, 255], [0, 0, 0, 0]));
  assert.deepEqual(costsOf(maze.makeMap()), [WALL, 1, 1]);
  const coloured = picture([51, 51, 51, 255], [255, 0, 0, 255]);
  using grey = Grid.fromPixels(coloured, { pixels: "grey" });
  assert.deepEqual(costsOf(grey.makeMap({ costs: { "#FF0000": 7 } })), [5, 7]);
  using unsettled = Grid.fromPixels(coloured);
  assert.throws(() => unsettled.makeMap(), /grey/);
  refuses(() => Grid.fromPixels({ ...coloured, height: 2 }), /16 bytes/);
});

test("findPath takes any form of map", () => {
  using map = TileMap.fromRows([".#.", "..."]);
  for (const form of [
    map,
    ".#.\n...",
    [".#.", "..."],
    [
      [1, WALL, 1],
      [1, 1, 1],
    ],
  ])
    assert.deepEqual(findPath(form, [0, 0], { x: 2, y: 0 }).moves(), ["down", "right", "right", "up"]);
  assert.equal(findPath(".~3", [0, 0], [2, 0], { costs: { "~": 2, 3: 10 } }).cost, 12);
  assert.equal(findPath([[1, 0, 1]], [0, 0], [2, 0], { zero: "blocks", nearest: true }).status, "partial");
  assert.equal(findPath(map, [0, 0], [2, 0], { costs: { "#": 1 }, moves: 4 }).cost, 2);
  refuses(() => findPath(map, [0, 0], [2, 0], { zero: "blocks" }), /zero/);
});

test("with costs, findPath takes numbers for terrains", () => {
  assert.equal(findPath([[1, 2, 1]], [0, 0], [2, 0], { costs: { 1: 1, 2: WALL } }).status, "unreachable");
  assert.equal(findPath([[0, 1, 0]], [0, 0], [2, 0], { costs: { 0: 1, 1: 7 } }).cost, 8);
  refuses(() => findPath([[1, 2, 1]], [0, 0], [2, 0], { costs: { 2: WALL } }), /terrain 1/);
});

test("buffers and Maps may come from another frame or a sandbox", () => {
  const foreign = runInNewContext(
    "({ text: Uint8Array.of(46, 35).buffer, white: new Uint8Array(4).fill(255), costs: new Map([['3', 5]]) })",
  ) as { text: ArrayBuffer; white: Uint8Array; costs: Map<string, number> };
  assert.deepEqual([...TileMap.parse(foreign.text).costs()], [1, WALL]);
  assert.equal(Grid.fromPixels({ width: 1, height: 1, data: foreign.white }).makeMap().cost([0, 0]), 1);
  assert.equal(findPath(["33"], [0, 0], [1, 0], { costs: foreign.costs }).cost, 5);
});

test("a file that was baked natively opens, and bakes to the same bytes", () => {
  for (const name of ["corners", "everything", "hexes"]) {
    const bytes = new Uint8Array(readFileSync(inCheckout(`tests/index/version_1/${name}.tileway`)));
    assert.ok(isBaked(bytes));
    using baked = loadBaked(bytes);
    const { map, indexes, symbols, note } = baked;
    assert.deepEqual(bake(map, { indexes, symbols, note }), bytes);
    assert.deepEqual(costsOf(TileMap.parse(bytes)), [...map.costs()]);
    for (const index of indexes) {
      using planner = new Planner(map, index.mover);
      const before = planner.costMatrix(
        [[1, 4]],
        [
          [4, 1],
          [5, 3],
        ],
      );
      planner.useIndex(index);
      assert.ok(planner.indexed);
      const after = planner.costMatrix(
        [[1, 4]],
        [
          [4, 1],
          [5, 3],
        ],
      );
      assert.deepEqual(after[0].map(Math.fround), before[0].map(Math.fround));
    }
    if (name === "everything")
      assert.deepEqual([symbols.get("water"), new TextDecoder().decode(note)], [126, "level 1"]);
    bytes[bytes.length >> 1] ^= 1;
    refuses(() => loadBaked(bytes), /damaged/, "bad_file");
  }
});
