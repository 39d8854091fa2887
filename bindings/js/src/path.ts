import { tw_cell, tw_layout, tw_path, tw_status } from "./abi.js";
import { bufferTooSmall, call, check, get, getList, put, reserve } from "./calls.js";
import { int } from "./checks.js";
import { c } from "./engine.js";
import {
  asDirection,
  asLayout,
  type Cell,
  type Direction,
  directionOf,
  DIRECTIONS,
  type Layout,
  NO_DIRECTION,
} from "./geometry.js";
import { buffer, c_int } from "./memory.js";

/**
 * The first that applies. A path is "partial" if no goal can be reached and the query asked for the nearest cell
 * instead, and "goal_blocked" if the unit can stand on no goal.
 */
export type Status = "start_blocked" | "found" | "partial" | "goal_blocked" | "unreachable";

const blank = {
  cells: 0,
  capacity: 0,
  count: 0,
  status: 0,
  facing: NO_DIRECTION,
  layout: 0,
  answered_by_index: false,
  cost: 0,
  expanded: 0,
};

// Allocating a buffer takes longer than a query of an index, so short paths share one.
const sharedLength = 16_384;
let shared = new Int32Array(0);
let sharedUsed = 0;

function keep(numbers: Int32Array): Int32Array {
  if (numbers.length > sharedLength / 2) return numbers.slice();
  if (sharedUsed + numbers.length > shared.length) [shared, sharedUsed] = [new Int32Array(sharedLength), 0];
  shared.set(numbers, sharedUsed);
  return shared.subarray(sharedUsed, (sharedUsed += numbers.length));
}

/** The answer to a query. It holds no memory in the engine, so it needs no disposal. */
export class Path {
  readonly status: Status;
  /** Whether the status is "found". */
  readonly found: boolean;
  readonly cost: number;
  /** How many cells it has. */
  readonly length: number;
  /** The work done, in search nodes. */
  readonly expanded: number;
  readonly answeredBy: "search" | "index";
  /** The query's. */
  readonly facing: Direction | undefined;
  /** The map's. */
  readonly layout: Layout;
  readonly #shared: Int32Array;
  #xy: Int32Array | undefined;
  #cells: Cell[] | undefined;

  /** @internal */
  constructor(path: tw_path) {
    this.status = tw_status[path.status] as Status;
    this.found = this.status === "found";
    this.cost = path.cost;
    this.length = path.count;
    this.#shared = keep(new Int32Array(buffer, path.cells, 2 * path.count));
    this.expanded = path.expanded;
    this.answeredBy = path.answered_by_index ? "index" : "search";
    this.facing = directionOf(path.facing);
    this.layout = tw_layout[path.layout];
  }

  /** From the start to the end, both included; empty without a path. */
  get cells(): Cell[] {
    if (!this.#cells) {
      const xy = this.#shared;
      this.#cells = new Array<Cell>(xy.length / 2);
      for (let at = 0; at < xy.length; at += 2) this.#cells[at >> 1] = { x: xy[at], y: xy[at + 1] };
    }
    return this.#cells;
  }

  /** The cells as x0, y0, x1, y1 and so on, for callers who want no object for each. */
  get xy(): Int32Array {
    return (this.#xy ??= this.#shared.slice());
  }

  /** One of the cells, without making the others. As in an array, -1 is the last. */
  at(position: number): Cell | undefined {
    const index = int(position, "position") < 0 ? position + this.length : position;
    if (index < 0 || index >= this.length) return undefined;
    return { x: this.#shared[2 * index], y: this.#shared[2 * index + 1] };
  }

  /** One direction for each step. */
  moves(): Direction[] {
    return call(() => {
      const path = this.#put();
      return getList(c_int, (...buffer) => c.tw_path_moves(path, ...buffer)).map((move) => DIRECTIONS[move]);
    });
  }

  turns(): number {
    return get(c_int, (turns) => c.tw_path_turns(this.#put(), turns));
  }

  /** The start, each cell at which the path turns, and the end. */
  waypoints(): Cell[] {
    return call(() => {
      const path = this.#put();
      return getList(tw_cell, (...buffer) => c.tw_path_waypoints(path, ...buffer));
    });
  }

  toJSON(): Pick<Path, "status" | "cost" | "cells" | "expanded" | "answeredBy"> {
    const { status, cost, cells, expanded, answeredBy } = this;
    return { status, cost, cells, expanded, answeredBy };
  }

  #put(): number {
    const cells = reserve(this.#shared.byteLength);
    new Int32Array(buffer, cells).set(this.#shared);
    const count = this.#shared.length / 2;
    const facing = this.facing ? asDirection(this.facing, "facing") : NO_DIRECTION;
    return put(tw_path, {
      ...blank,
      cells,
      capacity: count,
      count,
      facing,
      layout: asLayout(this.layout, "layout"),
    });
  }
}

const usualCells = 16_384;

function putRoomFor(capacity: number): number {
  const path = reserve(tw_path.size);
  tw_path.write(path, { cells: reserve(capacity * tw_cell.size), capacity });
  return path;
}

/** @internal Makes a call that fills a tw_path. `again` repeats its answer, for a path of unusual length. */
export function getPath(fill: (path: number) => number, again = fill): Path {
  return call(() => {
    let path = putRoomFor(usualCells);
    let outcome = fill(path);
    if (outcome === bufferTooSmall) {
      path = putRoomFor(tw_path.read(path).count);
      outcome = again(path);
    }
    check(outcome);
    return new Path(tw_path.read(path));
  });
}

/** A path at any angle: straight lines between the centres of cells. */
export interface Polyline {
  waypoints: Cell[];
  length: number;
  /** Each line pays for its length within each cell, so this is not quite the measure of `Path.cost`. */
  cost: number;
}
