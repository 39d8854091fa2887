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
import { c_int, ints } from "./memory.js";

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

// Up to this length, a loop takes less time than making a view to copy from.
const loopedLength = 64;

/** Copies numbers out of the engine to the shared buffer, and returns their position in it. */
function share(first: number, count: number): number {
  if (sharedUsed + count > shared.length) [shared, sharedUsed] = [new Int32Array(sharedLength), 0];
  const from = ints;
  const to = shared;
  const position = sharedUsed;
  if (count > loopedLength) to.set(from.subarray(first, first + count), position);
  else for (let index = 0; index < count; index++) to[position + index] = from[first + index];
  sharedUsed += count;
  return position;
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
  readonly #numbers: Int32Array;
  readonly #begin: number;
  readonly #end: number;
  #xy: Int32Array | undefined;
  #cells: Cell[] | undefined;

  /** @internal */
  constructor(path: tw_path) {
    this.status = tw_status[path.status] as Status;
    this.found = this.status === "found";
    this.cost = path.cost;
    this.length = path.count;
    const first = path.cells >> 2;
    const count = 2 * path.count;
    const isShort = count <= sharedLength / 2;
    this.#begin = isShort ? share(first, count) : 0;
    this.#end = this.#begin + count;
    this.#numbers = isShort ? shared : ints.slice(first, first + count);
    this.expanded = path.expanded;
    this.answeredBy = path.answered_by_index ? "index" : "search";
    this.facing = directionOf(path.facing);
    this.layout = tw_layout[path.layout];
  }

  /** From the start to the end, both included; empty without a path. */
  get cells(): Cell[] {
    if (!this.#cells) {
      const xy = this.#numbers;
      const cells = new Array<Cell>((this.#end - this.#begin) / 2);
      for (let index = 0, at = this.#begin; index < cells.length; index++, at += 2)
        cells[index] = { x: xy[at], y: xy[at + 1] };
      this.#cells = cells;
    }
    return this.#cells;
  }

  /** The cells as x0, y0, x1, y1 and so on, for callers who want no object for each. */
  get xy(): Int32Array {
    return (this.#xy ??= this.#numbers.slice(this.#begin, this.#end));
  }

  /** One of the cells, without making the others. As in an array, -1 is the last. */
  at(position: number): Cell | undefined {
    const index = int(position, "position") < 0 ? position + this.length : position;
    if (index < 0 || index >= this.length) return undefined;
    const at = this.#begin + 2 * index;
    return { x: this.#numbers[at], y: this.#numbers[at + 1] };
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
    const count = (this.#end - this.#begin) / 2;
    const cells = reserve(count * tw_cell.size);
    ints.set(this.#numbers.subarray(this.#begin, this.#end), cells >> 2);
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

/** @internal Makes a call that fills a tw_path. `again` repeats its answer, for one of unusual length or beyond `room`. */
export function getPath(fill: (path: number) => number, again = fill, room = 0): Path {
  return call(() => {
    let path = putRoomFor(Math.max(room, usualCells));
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
