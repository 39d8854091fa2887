// What the conformance file leaves out.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as tw from "tileway";
import { refuses } from "./support.js";

await tw.init();

const rows = ["..#.", "#.#.", "#..."];

test("a path describes itself, and outlives its planner", () => {
  const path = tw.findPath(rows, [0, 0], [3, 0], { facing: "up" });
  assert.equal(
    path
      .moves()
      .map((move) => tw.directionName(move))
      .join(""),
    "RDDRRUU",
  );
  assert.equal(path.turns(), 4);
  assert.deepEqual(
    path.waypoints().flatMap(({ x, y }) => [x, y]),
    [0, 0, 1, 0, 1, 2, 3, 2, 3, 0],
  );
  assert.deepEqual([...path.xy.subarray(0, 6)], [0, 0, 1, 0, 1, 1]);
  assert.deepEqual((JSON.parse(JSON.stringify(path)) as tw.Path).cells, path.cells);
  assert.deepEqual(
    [0, -1, 8, -9].map((at) => path.at(at)),
    [path.cells[0], path.cells[7], undefined, undefined],
  );
  structuredClone(path.xy, { transfer: [path.xy.buffer] });
  assert.equal(path.moves().length, path.length - 1);
  const none = tw.findPath(rows, [0, 0], [2, 0]);
  assert.deepEqual([none.found, none.cells, none.moves(), none.turns()], [false, [], [], 0]);
});

test("a planner answers questions about single cells and lines", () => {
  using map = tw.TileMap.fromRows(rows);
  using planner = new tw.Planner(map);
  const { cells } = planner.find([0, 0], [3, 0]);
  assert.deepEqual([planner.connected([0, 0], [3, 0]), planner.connected([0, 0], [2, 0])], [true, false]);
  assert.deepEqual([planner.lineOfSight([1, 0], [1, 2]), planner.lineOfSight([1, 0], [3, 0])], [true, false]);
  assert.equal(planner.wouldDisconnect([2, 2], [0, 0], [3, 0]), true);
  assert.deepEqual([planner.cellCost([0, 0]), planner.stepCost([0, 0], "right")], [1, 1]);
  assert.equal(planner.stepCost([0, 0], "right", { blockers: [[1, 0]] }), tw.WALL);
  assert.equal(planner.firstObstacle(cells), undefined);
  assert.equal(planner.firstObstacle(cells, { blockers: new Set([cells[3]]) }), 3);
  assert.deepEqual(
    planner
      .costMatrix(
        [
          [0, 0],
          [3, 0],
        ],
        [
          [1, 0],
          [2, 0],
        ],
      )
      .map((row) => [...row]),
    [
      [1, tw.WALL],
      [6, tw.WALL],
    ],
  );
  assert.deepEqual(planner.costMatrix([], [[0, 0]]), []);
  assert.deepEqual([tw.distance([0, 0], [3, 4]), tw.neighbour([0, 0], "up", "hex_odd_rows")], [5, undefined]);
});

test("following a field or a range gives the cheapest path", () => {
  using map = tw.TileMap.fromRows(rows);
  using planner = new tw.Planner(map);
  const { cells } = planner.find([0, 0], [3, 0]);
  const field = planner.fieldToward([[3, 0]]);
  assert.deepEqual(
    cells.map((cell) => field.next(cell)),
    [...cells.slice(1), { x: 3, y: 0 }],
  );
  assert.deepEqual(
    [field.direction([0, 0]), field.direction([4, 0]), field.value([-1, 1])],
    ["right", undefined, tw.WALL],
  );
  using range = planner.range([0, 0], 3, { noStop: [[1, 1]] });
  assert.equal(range.cells().length, 3);
  assert.deepEqual(range.pathTo([1, 2]).cells, cells.slice(0, 4));
});

test("visits are the same for any slices, and an edit restarts them", () => {
  using map = tw.TileMap.filled(30, 30);
  map.setCost({ x: 15, y: 0, width: 1, height: 29 }, tw.WALL);
  using planner = new tw.Planner(map);
  const watch = (budget: number) => {
    planner.begin([0, 0], [29, 0], {}, { visits: true, plainAStar: true });
    const seen: number[][] = [];
    for (let over = false; !over;) {
      over = planner.step(budget);
      const { kind, x, y, g, h, f } = planner.visits();
      kind.forEach((_, at) => seen.push([kind[at], x[at], y[at], g[at], h[at], f[at]]));
    }
    return seen;
  };
  const whole = watch(Infinity);
  assert.deepEqual(watch(7), whole);
  assert.deepEqual(whole[0], [tw.VisitKind.opened, 0, 0, 0, 29, 29]);
  assert.deepEqual(whole.at(-1)?.slice(0, 3), [tw.VisitKind.closed, 29, 0]);
  assert.ok(Math.abs(Number(whole.at(-1)?.[3]) - planner.path().cost) < 1e-5);
  assert.equal(whole.filter(([kind]) => kind === tw.VisitKind.closed).length, planner.workDone + 1);

  planner.begin([0, 0], [29, 0], {}, { visits: true, plainAStar: true });
  planner.step(50);
  map.setCost([1, 0], tw.WALL);
  planner.step(1);
  assert.equal(planner.visits().kind[0], tw.VisitKind.restarted);
  assert.ok(planner.searching);
  planner.cancel();
  assert.ok(!planner.searching);
});

test("an index reports progress, can be cancelled, and answers until an edit", () => {
  using map = tw.TileMap.fromRows(rows);
  const shares: number[] = [];
  using index = tw.Index.build(map, { moves: 4 }, { progress: (done) => void shares.push(done) });
  assert.deepEqual([shares.at(-1), index.mover.moves], [1, 4]);
  refuses(() => tw.Index.build(map, {}, { progress: () => false }), /cancelled/, "cancelled");
  assert.throws(() => tw.Index.build(map, {}, { progress: () => AbortSignal.abort().throwIfAborted() }), {
    name: "AbortError",
  });
  using planner = new tw.Planner(map, { moves: 4 });
  planner.useIndex(index);
  assert.equal(planner.find([0, 0], [3, 0]).answeredBy, "index");
  map.setCost([2, 0], 1);
  assert.deepEqual([planner.indexed, planner.find([0, 0], [3, 0]).cost], [false, 3]);
});

test("in a queue, a cancelled request gets no answer", () => {
  using map = tw.TileMap.fromRows(rows);
  using queue = new tw.RequestQueue(map);
  const [first, second, third] = [1, 2, 3].map((x) => queue.submit([0, 0], [x, 2]));
  assert.deepEqual([queue.cancel(second), queue.cancel(second), queue.pending], [true, false, 2]);
  const answers = [];
  while (queue.pending > 0) answers.push(...queue.work(1));
  assert.deepEqual(
    answers.map(({ ticket, path }) => [ticket, path?.cost]),
    [
      [first, 3],
      [third, 5],
    ],
  );
});

test("places go by the names of maps, and a walk plays the plan", () => {
  using world = new tw.World();
  for (const name of ["field", "cave"]) {
    using map = tw.TileMap.filled(3, 1);
    world.addMap(name, map);
  }
  world.addPortal({ from: ["field", 1, 0], to: { map: "cave", x: 0, y: 0 }, cost: 2 });
  assert.deepEqual(world.portals(), [
    { from: { map: 0, x: 1, y: 0 }, to: { map: 1, x: 0, y: 0 }, cost: 2, oneWay: false },
  ]);
  assert.deepEqual(
    world.route(["field", 0, 0], [1, 1, 0]).moves.map((move) => move.name),
    ["R", "P0", "R"],
  );
  refuses(() => world.route(["feld", 0, 0], [1, 1, 0]), /"feld".*"field","cave"/);

  const quest: tw.Quest = {
    start: ["field", 0, 0],
    objectives: [{ name: "key", at: ["cave", 1, 0] }],
    doors: [{ at: ["field", 2, 0], needs: "key" }],
    end: ["field", 2, 0],
  };
  const plan = tw.planQuest(world, quest);
  assert.deepEqual(
    [plan.cost, plan.order, plan.legs.map((leg) => leg.objective)],
    [8, ["key"], [0, undefined]],
  );
  assert.equal(tw.planQuest(world, { ...quest, held: ["key"] }).cost, 2);
  using walk = new tw.Walk(world, quest);
  assert.deepEqual(walk.plan(), plan);
  assert.deepEqual(
    [...walk].flatMap((event) => event.move ?? []),
    plan.legs.flatMap((leg) => leg.moves),
  );
  assert.deepEqual(
    [walk.finished, walk.total, walk.held(), walk.position],
    [true, 8, ["key"], { map: 0, x: 2, y: 0 }],
  );

  using cave = world.map("cave");
  cave.setCost([1, 0], tw.WALL);
  assert.ok(tw.planQuest(world, quest).outOfReach.includes("key"));
});
