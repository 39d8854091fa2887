// The survey's jobs through JavaScript. bench/survey/request.hpp says what comes in and goes out.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import {
  type Cell,
  findPath,
  init,
  loadBaked,
  type Mover,
  Planner,
  planQuest,
  TileMap,
  TilewayError,
  WALL,
  World,
} from "tileway";

type Work = (cells: Cell[]) => number;

const movers: Record<string, Mover | undefined> = {
  four_moves: { moves: 4 },
  corners: { corners: "always" },
  size_2: { size: 2 },
  turn_cost: { turns: { cost: 2 } },
  fewest_turns: { turns: { fewest: true } },
};

class Runner {
  readonly #costs: { width: number; height: number; data: Float64Array };
  readonly #map: TileMap;
  readonly #planner: Planner;

  constructor(folder: string, side: number, setting: string) {
    const size = { width: side, height: side };
    const file = readFileSync(`${folder}/costs.bin`);
    this.#costs = { ...size, data: new Float64Array(file.buffer, file.byteOffset, side * side) };
    const baked = setting === "index" ? loadBaked(readFileSync(`${folder}/index.tileway`)) : undefined;
    this.#map =
      baked?.map ??
      TileMap.fromCosts(this.#costs, { layout: setting === "hexes" ? "hex_odd_rows" : "square" });
    if (setting === "layer")
      this.#map.addLayer("layer", { ...size, data: readFileSync(`${folder}/layer.bin`) });
    this.#planner = new Planner(this.#map, movers[setting]);
    for (using index of baked?.indexes ?? []) this.#planner.useIndex(index);
  }

  dispose(): void {
    this.#planner.dispose();
    this.#map.dispose();
  }

  /** The package has no threads, and so no batch. */
  answer(action: string, amount: number, queries: Cell[][]): string {
    const [costs, map, planner] = [this.#costs, this.#map, this.#planner];
    using world = new World();
    world.addMap("map", map);
    const works: Record<string, Work | undefined> = {
      path: (cells) => planner.find(cells[0], cells[1]).cost,
      one_call: (cells) => findPath(costs, cells[0], cells[1]).cost,
      nearest: (cells) => planner.find(cells[0], cells[1], { nearest: true }).cost,
      goals: (cells) => planner.find(cells[0], { anyOf: cells.slice(1) }).cost,
      within: (cells) => planner.find(cells[0], cells[1], { within: amount }).cost,
      blockers: (cells) => planner.find(cells[0], cells[1], { blockers: cells.slice(2) }).cost,
      field: (cells) => planner.fieldFrom([cells[0]]).value(cells[1]),
      range(cells) {
        using range = planner.range(cells[0], amount);
        return range.cells().length;
      },
      paused(cells) {
        planner.begin(cells[0], cells[1]);
        while (!planner.step(amount));
        return planner.path().cost;
      },
      edit([start, goal, cell]) {
        map.setCost(cell, WALL);
        const { cost } = planner.find(start, goal);
        map.setCost(cell, costs.data[cell.y * costs.width + cell.x]);
        return cost;
      },
      matrix: (cells) =>
        planner.costMatrix(cells, cells).reduce((sum, row) => row.reduce((a, b) => a + b, sum), 0),
      quest(cells) {
        const [start, ...places] = cells.map(({ x, y }) => ({ map: 0, x, y }));
        return planQuest(world, { start, objectives: places.map((at, name) => ({ name: String(name), at })) })
          .cost;
      },
    };
    const work = works[action];
    return work ? timeQueries(queries, work) : "-";
  }
}

function timeQueries(queries: Cell[][], work: Work): string {
  let [best, answer] = [Infinity, 0];
  for (let rounds = 0, repeats = 1, spent = 0; spent < 0.5 && (rounds < 3 || spent < 0.01); rounds++) {
    const began = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) {
      answer = 0;
      for (const cells of queries) answer += work(cells);
    }
    const seconds = (performance.now() - began) / 1000;
    best = Math.min(best, seconds / repeats);
    spent += seconds;
    if (seconds < 1e-4) repeats *= 2;
  }
  return `${best} ${answer}`;
}

function chunks<T>(items: T[], length: number): T[][] {
  return Array.from({ length: items.length / length }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );
}

await init();
let runner: Runner | undefined;
let kept = "";
for await (const line of createInterface({ input: process.stdin })) {
  const [folder, side, setting, action, amount, length, ...numbers] = line.split(" ");
  if (!runner || kept !== folder + setting) {
    runner?.dispose();
    runner = new Runner(folder, Number(side), setting);
    kept = folder + setting;
  }
  const cells = chunks(numbers.map(Number), 2).map(([x, y]) => ({ x, y }));
  try {
    console.log(runner.answer(action, Number(amount), chunks(cells, Number(length))));
  } catch (error) {
    // The module has 2 GiB at the most.
    if (!(error instanceof TilewayError && error.code === "out_of_memory")) throw error;
    console.error(`JavaScript ran out of memory: ${folder} ${setting} ${action}`);
    console.log("-");
  }
}
