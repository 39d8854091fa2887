import { tw_cell, tw_occupied, tw_polyline, tw_visit, tw_watch } from "./abi.js";
import { call, check, get, getArray, getSpan, put, putOptions, reserve } from "./calls.js";
import { bool, double, later, record, uint64 } from "./checks.js";
import { c } from "./engine.js";
import { Field, putSeeds, type Seed } from "./field.js";
import {
  type Area,
  asDirection,
  type CellLike,
  type Direction,
  type Layout,
  NO_DIRECTION,
  putArea,
  putCell,
  putCells,
} from "./geometry.js";
import { type Index, indexHandle } from "./index.js";
import { mapHandle, type TileMap } from "./map.js";
import { c_bool, c_double, c_int, listAt } from "./memory.js";
import { type Mover, putMover } from "./mover.js";
import { getPath, type Path, type Polyline } from "./path.js";
import { type Goal, isWide, type Occupied, occupiedFields, putQuery, type QueryOptions } from "./query.js";
import { Range } from "./range.js";
import { internal, Resource } from "./resource.js";
import { type Visits, visitsAt } from "./visits.js";

export interface Watch {
  /** Keep what each step does, for `visits()`. */
  visits?: boolean;
  /** Search cell by cell as a textbook does. It is slower and finds the same cost. */
  plainAStar?: boolean;
}

export interface RangeOptions extends Occupied {
  /** The direction from which the first step may be a turn. */
  facing?: Direction;
}

export type Blocked = Pick<Occupied, "blockers">;

const asWatch = record({ visits: bool, plainAStar: bool });
const asRangeOptions = record({ blockers: later, noStop: later, facing: asDirection });
const asBlocked = record({ blockers: later });

function putWatch(watch: unknown): number {
  const { visits, plainAStar } = asWatch(watch, "watch");
  return putOptions(tw_watch, c.tw_watch_defaults, { visits, plain_a_star: plainAStar });
}

function putBlockers(options: unknown) {
  const { blockers = [] } = asBlocked(options, "options");
  return putCells(blockers, "options.blockers");
}

/**
 * Answers queries for one kind of unit on one map, and always sees the map's latest edits. It holds a search's
 * memory, so keep it between queries.
 */
export class Planner extends Resource {
  readonly #layout: Layout;

  constructor(map: TileMap, mover?: Mover) {
    const handle = get(c_int, (planner) =>
      c.tw_planner_create(mapHandle(map), putMover(mover, map), planner),
    );
    super("Planner", handle, c.tw_planner_destroy, internal);
    this.#layout = map.layout;
  }

  /** A cheapest path. Having none is a status; an error means that the question was wrong. */
  find(start: CellLike, goal: Goal, options?: QueryOptions): Path {
    return getPath(
      (path) =>
        options === undefined && !isWide(goal)
          ? c.tw_planner_find(this.handle, putCell(start, "start"), putCell(goal, "goal"), path)
          : c.tw_planner_find_query(this.handle, putQuery(start, goal, options), path),
      (path) => c.tw_planner_last_path(this.handle, path),
    );
  }

  /** The cost of a cheapest path, or `WALL` if there is none. */
  cost(start: CellLike, goal: Goal, options?: QueryOptions): number {
    return get(c_double, (cost) => c.tw_planner_cost(this.handle, putQuery(start, goal, options), cost));
  }

  /** A row for each start, with the cost to each goal or `WALL`. */
  costMatrix(starts: Iterable<CellLike>, goals: Iterable<CellLike>, options?: Blocked): Float64Array[] {
    return call(() => {
      const [from, to] = [putCells(starts, "starts"), putCells(goals, "goals")];
      const blockers = putBlockers(options);
      const [rows, columns] = [from[1], to[1]];
      const costs = getArray(Float64Array, (...buffer) =>
        c.tw_planner_cost_matrix(this.handle, ...from, ...to, ...blockers, ...buffer),
      );
      return Array.from({ length: rows }, (_, row) => costs.subarray(row * columns, (row + 1) * columns));
    });
  }

  /** Lets an index answer until the next edit. If the map's cells are not those indexed, nothing changes. */
  useIndex(index: Index): void {
    check(c.tw_planner_use_index(this.handle, indexHandle(index)));
  }

  dropIndex(): void {
    c.tw_planner_drop_index(this.handle);
  }

  /** Whether it has an index, and the map has not been edited since `useIndex()`. */
  get indexed(): boolean {
    return c.tw_planner_indexed(this.handle) !== 0;
  }

  /** Every cell that the unit can stop on for at most the budget. */
  range(start: CellLike, budget: number, options?: RangeOptions): Range {
    const checked = asRangeOptions(options, "options");
    return Range.make((range) => {
      const occupied = put(tw_occupied, occupiedFields(checked.blockers, checked.noStop));
      return c.tw_planner_range(
        this.handle,
        putCell(start, "start"),
        double(budget, "budget"),
        checked.facing ?? NO_DIRECTION,
        occupied,
        range,
      );
    });
  }

  /** For each cell, the least of a seed's value plus the cost of going to that seed. */
  fieldToward(seeds: Iterable<Seed>): Field {
    return Field.make(this.#layout, (field) =>
      c.tw_planner_field_toward(this.handle, ...putSeeds(seeds, "seeds"), field),
    );
  }

  /** For each cell, the least of a seed's value plus the cost of coming from that seed. */
  fieldFrom(seeds: Iterable<Seed>): Field {
    return Field.make(this.#layout, (field) =>
      c.tw_planner_field_from(this.handle, ...putSeeds(seeds, "seeds"), field),
    );
  }

  /** Leads away from the threats. The further `boldness` is above 1, the closer a unit will pass one. */
  fieldFleeing(threats: Iterable<Seed>, boldness = 1.2): Field {
    return Field.make(this.#layout, (field) =>
      c.tw_planner_field_fleeing(
        this.handle,
        ...putSeeds(threats, "threats"),
        double(boldness, "boldness"),
        field,
      ),
    );
  }

  /** Whether the unit can walk between the cells, taking one-way cells as two-way. It takes constant time. */
  connected(a: CellLike, b: CellLike): boolean {
    return get(c_bool, (result) =>
      c.tw_planner_connected(this.handle, putCell(a, "a"), putCell(b, "b"), result),
    );
  }

  /** Whether there is a path from `a` to `b`, but would be none if the area were a wall. */
  wouldDisconnect(area: Area, a: CellLike, b: CellLike): boolean {
    return get(c_bool, (result) =>
      c.tw_planner_would_disconnect(this.handle, putArea(area), putCell(a, "a"), putCell(b, "b"), result),
    );
  }

  /** Whether the unit could go in a straight line from the centre of one cell to that of the other. */
  lineOfSight(from: CellLike, to: CellLike): boolean {
    return get(c_bool, (result) =>
      c.tw_planner_line_of_sight(this.handle, putCell(from, "from"), putCell(to, "to"), result),
    );
  }

  /** Pulls a path's cells straight wherever there is line of sight and the line costs no more. */
  smooth(cells: Iterable<CellLike>, options?: Blocked): Polyline {
    return call(() => {
      const [path, capacity] = putCells(cells, "cells");
      const room = { waypoints: reserve(capacity * tw_cell.size), capacity, count: 0, length: 0, cost: 0 };
      const polyline = put(tw_polyline, room);
      check(c.tw_planner_smooth(this.handle, path, capacity, ...putBlockers(options), polyline));
      const { waypoints, count, length, cost } = tw_polyline.read(polyline);
      return { waypoints: listAt(tw_cell, waypoints, count), length, cost };
    });
  }

  /** What the unit pays to enter this position, or `WALL`. */
  cellCost(position: CellLike): number {
    return call(() => c.tw_planner_cell_cost(this.handle, putCell(position, "position")));
  }

  /** What one step costs, before any price for turning, or `WALL` if the unit cannot take it. */
  stepCost(from: CellLike, direction: Direction, options?: Blocked): number {
    const step = asDirection(direction, "direction");
    return get(c_double, (cost) =>
      c.tw_planner_step_cost(this.handle, putCell(from, "from"), step, ...putBlockers(options), cost),
    );
  }

  /** The position of the first cell of a stored path that the unit cannot stand on or step to, if any. */
  firstObstacle(cells: Iterable<CellLike>, options?: Blocked): number | undefined {
    return call(() => {
      const [path, count] = putCells(cells, "cells");
      const first = get(c_int, (result) =>
        c.tw_planner_first_obstacle(this.handle, path, count, ...putBlockers(options), result),
      );
      return first < count ? first : undefined;
    });
  }

  /** Sets up a search that runs in slices, in place of any other. Queries in between do not disturb it. */
  begin(start: CellLike, goal: Goal, options?: QueryOptions, watch?: Watch): void {
    call(() => {
      const how = watch === undefined ? 0 : putWatch(watch);
      check(c.tw_planner_begin(this.handle, putQuery(start, goal, options), how));
    });
  }

  /**
   * Expands about `budget` nodes, which may be Infinity, and says whether the search is over. The answer is that
   * of `find()`, whatever the budgets.
   */
  step(budget: number): boolean {
    return get(c_bool, (over) => c.tw_planner_step(this.handle, uint64(budget, "budget"), over));
  }

  /** What the latest `step()` did, if the search was begun with `visits`. */
  visits(): Visits {
    return call(() =>
      visitsAt(...getSpan(tw_visit.size, (...buffer) => c.tw_planner_visits(this.handle, ...buffer))),
    );
  }

  /** The answer, once `step()` has returned true. */
  path(): Path {
    return getPath((path) => c.tw_planner_path(this.handle, path));
  }

  cancel(): void {
    c.tw_planner_cancel(this.handle);
  }

  get searching(): boolean {
    return c.tw_planner_searching(this.handle) !== 0;
  }

  /** The nodes expanded since `begin()`, restarts included. */
  get workDone(): number {
    return Number(c.tw_planner_work_done(this.handle));
  }

  /** The planner's own memory, without the map's or an index's. */
  get memoryBytes(): number {
    return c.tw_planner_memory_bytes(this.handle);
  }
}
