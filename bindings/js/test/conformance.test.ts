import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import * as tw from "tileway";
import { Words } from "./script.js";
import { inCheckout } from "./support.js";

await tw.init();

type Answer = (string | number)[];

const costs = { ".": 1, "#": tw.WALL, "~": 4, "^": 2.5, "=": 0.5, _: 0 };
let map = tw.TileMap.filled(1, 1);
let mover: tw.Mover = {};
let planner = new tw.Planner(map);
let world = new tw.World();
let quest: tw.Quest;
let walk: tw.Walk;

function use(newMap: tw.TileMap, newMover: tw.Mover): void {
  planner = new tw.Planner(newMap, newMover);
  [map, mover] = [newMap, newMover];
}

const ofPath = (path: tw.Path) => [path.status, path.cost, ...path.cells.flatMap(({ x, y }) => [x, y])];
const ofMoves = (moves: tw.Move[]) => moves.flatMap(({ to }) => [to.map, to.x, to.y]);
const ofField = (field: tw.Field) => [...field.values, ...field.directions];
const seeds = (words: Words) => words.all(() => ({ cell: words.cell(), value: words.number() }));

const adler32 = (bytes: Uint8Array) => Buffer.from(deflateSync(bytes).subarray(-4)).readUInt32BE();

const actions: Record<string, (words: Words) => unknown> = {
  map(words) {
    const layout = words.word() as tw.Layout;
    use(tw.TileMap.fromRows(words.rest, { costs, layout }), {});
  },
  costs(words) {
    const [width, height, zero] = [words.number(), words.number(), words.word()];
    const options = zero === "refuse" ? {} : { zero: zero as "blocks" | "is_free" };
    use(tw.TileMap.fromCosts({ width, height, data: words.all(() => words.number()) }, options), {});
  },
  mover: (words) => use(map, words.mover()),
  set_cost: (words) => map.setCost(words.rect(), words.number()),
  set_terrain: (words) => map.setTerrain(words.rect(), words.word()),
  set_terrain_cost: (words) => map.setTerrainCost(words.word(), words.number()),
  set_thin_wall: (words) => map.setThinWall(words.cell(), words.direction()),
  set_one_way: (words) => map.setOneWay(words.rect(), words.rest[0] === "none" ? null : words.direction()),
  add_layer: (words) =>
    map.addLayer(words.word(), {
      width: map.width,
      height: map.height,
      data: Array.from(words.word(), Number),
    }),
  edit_layer: (words) => map.editLayer(words.word(), words.rect(), words.flag()),
  enable_layer: (words) => map.enableLayer(words.word(), words.flag()),
  remove_layer: (words) => map.removeLayer(words.word()),
  world: () => (world = new tw.World(mover)),
  add_map: (words) => world.addMap(words.word(), map),
  add_portal: (words) =>
    world.addPortal({ from: words.place(), to: words.place(), cost: words.number(), oneWay: words.flag() }),
  quest: (words) =>
    (quest = { start: words.place(), end: words.rest.length > 0 ? words.place() : undefined }),
  objective(words) {
    quest.objectives = [
      ...(quest.objectives ?? []),
      { name: words.word(), at: words.place(), after: words.rest },
    ];
  },
  door: (words) => (quest.doors = [...(quest.doors ?? []), { at: words.place(), needs: words.word() }]),
  walk: () => (walk = new tw.Walk(world, quest)),
};

const questions: Record<string, (words: Words) => Answer> = {
  index() {
    using index = tw.Index.build(map, mover);
    const bytes = tw.bake(map, { indexes: [index] });
    const loaded = tw.loadBaked(bytes);
    use(loaded.map, mover);
    planner.useIndex(loaded.indexes[0]);
    return [bytes.length, adler32(bytes)];
  },
  find: (words) => ofPath(planner.find(...words.query())),
  cost: (words) => [planner.cost(...words.query())],
  slices(words) {
    const budget = words.number();
    planner.begin(...words.query());
    let steps = 1;
    while (!planner.step(budget)) steps++;
    return [steps, ...ofPath(planner.path())];
  },
  smooth(words) {
    const line = planner.smooth(planner.find(...words.query()).cells);
    return [line.length, line.cost, ...line.waypoints.flatMap(({ x, y }) => [x, y])];
  },
  // Without threads there are no batches, and a queue is the way to ask many questions.
  batch(words) {
    using queue = new tw.RequestQueue(map, mover);
    words.all(() => queue.submit(words.cell(), words.cell()));
    return queue.work(Infinity).flatMap((answer) => {
      if (answer.error) throw answer.error;
      return ofPath(answer.path);
    });
  },
  range(words) {
    using range = planner.range(words.cell(), words.number());
    return range.cells().flatMap(({ x, y, cost }) => [x, y, cost]);
  },
  field_toward: (words) => ofField(planner.fieldToward(seeds(words))),
  field_from: (words) => ofField(planner.fieldFrom(seeds(words))),
  field_fleeing: (words) => ofField(planner.fieldFleeing(seeds(words))),
  route(words) {
    const route = world.route(words.place(), words.place());
    return [route.status, route.cost, ...ofMoves(route.moves)];
  },
  plan() {
    const plan = tw.planQuest(world, quest);
    const legs = plan.legs.flatMap((leg) => [leg.to, leg.cost, ...ofMoves(leg.moves)]);
    return [plan.status, plan.cost, Number(plan.optimal), ...legs, ...plan.outOfReach];
  },
  next: (words) =>
    Array.from({ length: words.number() }, () => walk.next()).flatMap(
      ({ kind, at, cellCost, legCost, total }) => [kind, at.map, at.x, at.y, cellCost, legCost, total],
    ),
};

function run(words: Words): Answer {
  const command = words.word();
  try {
    if (command in questions) return questions[command](words);
    actions[command](words);
    return [];
  } catch (error) {
    if (error instanceof tw.TilewayError) return ["error"];
    throw error;
  }
}

const wordsOf = (text: string) => text.split(/\s+/).filter((word) => word !== "");

function spelling(word: string | number): string {
  if (word === "wall") return String(Infinity);
  return Number.isNaN(Number(word)) ? String(word) : String(Number(word));
}

test("every line of the conformance file gets its answer", () => {
  let answered = 0;
  const lines = readFileSync(inCheckout("tests/conformance/cases.txt"), "utf8").split("\n");
  for (const [number, line] of lines.entries()) {
    if (line.trim() === "" || line.startsWith("#")) continue;
    const [question, expected = ""] = line.split(" =>");
    const answer = run(new Words(wordsOf(question)))
      .map(spelling)
      .join(" ");
    assert.equal(`${number + 1}: ${answer}`, `${number + 1}: ${wordsOf(expected).map(spelling).join(" ")}`);
    if (answer !== "") answered++;
  }
  assert.ok(answered > 100);
});
