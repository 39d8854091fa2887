import { tw_cell, tw_layout, tw_path, tw_status } from "./abi.js";
import { bufferTooSmall, call, check, get, getList, put, reserve } from "./calls.js";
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

/** The answer to a query. It holds no memory in the engine, so it needs no disposal. */
export class Path {
  readonly status: Status;
  /** Whether the status is "found". */
  readonly found: boolean;
  readonly cost: number;
  /** The cells as x0, y0, x1, y1 and so on, for callers who want no object for each. */
  readonly xy: Int32Array;
  /** The work done, in search nodes. */
  readonly expanded: number;
  readonly answeredBy: "search" | "index";
  /** The query's. */
  readonly facing: Direction | undefined;
  /** The map's. */
  readonly layout: Layout;
  #cells: Cell[] | undefined;

  /** @internal */
  constructor(path: tw_path) {
    this.status = tw_status[path.status] as Status;
    this.found = this.status === "found";
    this.cost = path.cost;
    this.xy = new Int32Array(buffer, path.cells, 2 * path.count).slice();
    this.expanded = path.expanded;
    this.answeredBy = path.answered_by_index ? "index" : "search";
    this.facing = directionOf(path.facing);
    this.layout = tw_layout[path.layout];
  }

  /** From the start to the end, both included; empty without a path. */
  get cells(): Cell[] {
    if (!this.#cells) {
      const xy = this.xy;
      this.#cells = new Array<Cell>(xy.length / 2);
      for (let at = 0; at < xy.length; at += 2) this.#cells[at >> 1] = { x: xy[at], y: xy[at + 1] };
    }
    return this.#cells;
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
    const cells = reserve(this.xy.byteLength);
    new Int32Array(buffer, cells).set(this.xy);
    const count = this.xy.length / 2;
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
