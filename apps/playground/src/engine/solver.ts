// The engine's copy of the drawing, and the questions that the modes ask about it.
import { transfer } from "comlink";
import { type Goal, loadBaked, type Path, Planner, type Status, TileMap } from "tileway";
import { type Question, type Rules, usualRules } from "../app/setup.js";
import type { Land } from "../view/ground.js";
import type { Cell } from "../view/lattice.js";
import type { Outcome } from "../view/outcome.js";
import type { Visits } from "../view/trace.js";
import { mapOf, moverOf } from "./convert.js";
import { fieldOf, type FloodAnswer, rangeOf } from "./floods.js";
import { joinVisits } from "./visit-log.js";

export type Method = "plain" | "live" | "index";

export interface Answer extends Outcome {
  status: Status;
  expanded: number;
}

export interface Recording {
  path: Answer;
  visits: Visits;
  /** Whether there were more visits than are kept. */
  isCut: boolean;
}

const mostVisits = 3_000_000;
/** A recording looks for newer questions after so many nodes. */
const sliceNodes = 20_000;
/** A browser's clock is coarse, so a quick search is repeated. In milliseconds. */
const timing = { batch: 4, total: 40 };

const goalOf = (goals: Cell[]): Goal => (goals.length === 1 && goals[0] ? goals[0] : { anyOf: goals });

function answerOf(path: Path): Answer {
  const { status, cost, cells, expanded } = path;
  return { status, cost, cells, expanded, turns: path.turns() };
}

export class Solver {
  #map = TileMap.filled(1, 1);
  #live: { rules: string; planner: Planner } | undefined;
  #indexed: Planner | undefined;
  #isAbandoned = false;

  load(land: Land): void {
    this.#live?.planner.dispose();
    this.#live = undefined;
    this.#map.dispose(); // first, so that no answer comes from it if the new map is refused
    this.#map = mapOf(land);
  }

  /** The cells' indexes must be in order. */
  paint(cells: Uint32Array, costs: Float64Array): void {
    const { width } = this.#map;
    for (let i = 0, run = 1; i < cells.length; i += run, run = 1) {
      const [first = 0, cost = 0] = [cells[i], costs[i]];
      while (cells[i + run] === first + run && costs[i + run] === cost && (first + run) % width !== 0) run++;
      this.#map.setCost({ x: first % width, y: Math.floor(first / width), width: run, height: 1 }, cost);
    }
  }

  /** The file's first index answers the method "index" from now on. */
  useBaked(bytes: Uint8Array, rules: Rules): void {
    using baked = loadBaked(bytes);
    this.#indexed?.dispose();
    this.#indexed = new Planner(baked.map, moverOf(rules));
    for (const index of baked.indexes) this.#indexed.useIndex(index);
  }

  find(question: Question, method: Method = "live"): Answer {
    return answerOf(this.#search(question, method)());
  }

  /** In milliseconds: the mean in the quickest batch of runs. */
  time(question: Question, method: Method): number {
    const search = this.#search(question, method);
    let best = Infinity;
    for (let spent = 0; spent < timing.total;) {
      const began = performance.now();
      let [runs, elapsed] = [0, 0];
      for (; elapsed < timing.batch; elapsed = performance.now() - began, runs++) search();
      best = Math.min(best, elapsed / runs);
      spent += elapsed;
    }
    return best;
  }

  /** Nothing, if it is abandoned meanwhile. */
  async record({ start, goals, rules }: Question, plainAStar: boolean): Promise<Recording | undefined> {
    const planner = this.#plannerFor(rules);
    planner.begin(start, goalOf(goals), {}, { visits: true, plainAStar });
    const slices = [];
    let [count, isCut] = [0, false];
    this.#isAbandoned = false;
    for (let isOver = false; !isOver;) {
      isOver = planner.step(sliceNodes);
      isCut = count >= mostVisits;
      if (!isCut) {
        const slice = planner.visits();
        slices.push(slice);
        count += slice.count;
      }
      if (!isOver && (await this.#hearsOfNewerWork())) return undefined;
    }
    const visits = joinVisits(slices, this.#map.width);
    const buffers = [visits.cells, visits.closed, visits.g, visits.h].map(({ buffer }) => buffer);
    return transfer({ visits, path: answerOf(planner.path()), isCut }, buffers);
  }

  abandon(): void {
    this.#isAbandoned = true;
  }

  range(question: Question): FloodAnswer {
    return rangeOf(this.#plannerFor(question.rules), this.#map, question);
  }

  field(question: Question): FloodAnswer {
    const { moves, corners, size } = question.rules;
    return fieldOf(this.#plannerFor({ ...usualRules, moves, corners, size }), question);
  }

  async #hearsOfNewerWork(): Promise<boolean> {
    await new Promise((resolve) => setTimeout(resolve));
    return this.#isAbandoned;
  }

  #plannerFor(rules: Rules): Planner {
    if (this.#live?.rules !== JSON.stringify(rules)) {
      const planner = new Planner(this.#map, moverOf(rules));
      this.#live?.planner.dispose();
      this.#live = { rules: JSON.stringify(rules), planner };
    }
    return this.#live.planner;
  }

  #search({ start, goals, rules }: Question, method: Method): () => Path {
    const planner = method === "index" ? this.#indexed : this.#plannerFor(rules);
    if (!planner) throw new Error("there is no index yet");
    const goal = goalOf(goals);
    if (method !== "plain") return () => planner.find(start, goal);
    return () => {
      planner.begin(start, goal, {}, { plainAStar: true });
      planner.step(Infinity);
      return planner.path();
    };
  }
}
