import { tw_seed } from "./abi.js";
import { borrow, getArray, putList, type Span } from "./calls.js";
import { double, isObject, listOf, record } from "./checks.js";
import { WALL } from "./costs.js";
import { c } from "./engine.js";
import {
  asCell,
  type Cell,
  type CellLike,
  type Direction,
  directionOf,
  type Layout,
  neighbour,
} from "./geometry.js";

/** A cell, perhaps with a value other than 0. A lower value, which may be negative, draws from further away. */
export type Seed = CellLike | { cell: CellLike; value?: number };

const asValuedSeed = record({ cell: asCell, value: double }, ["cell"]);

function asSeed(seed: unknown, name: string): tw_seed {
  const isValued = isObject(seed) && ("cell" in seed || "value" in seed);
  return { value: 0, ...(isValued ? asValuedSeed(seed, name) : { cell: asCell(seed, name) }) };
}

/** @internal */
export function putSeeds(seeds: unknown, name: string): Span {
  return putList(tw_seed, listOf(asSeed)(seeds, name));
}

/** A value and a direction for every cell: one search that serves any number of units. It needs no disposal. */
export class Field {
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
  /** Row by row, with `WALL` where no path links the cell to a seed. */
  readonly values: Float64Array;
  /** Row by row, each a position in `DIRECTIONS`, or `NO_DIRECTION`. */
  readonly directions: Uint8Array;

  private constructor(handle: number, layout: Layout) {
    this.width = c.tw_field_width(handle);
    this.height = c.tw_field_height(handle);
    this.layout = layout;
    this.values = getArray(Float64Array, (...buffer) => c.tw_field_values(handle, ...buffer));
    this.directions = getArray(Uint8Array, (...buffer) => c.tw_field_directions(handle, ...buffer));
  }

  /** @internal */
  static make(layout: Layout, create: (result: number) => number): Field {
    return borrow(create, c.tw_field_destroy, (handle) => new Field(handle, layout));
  }

  /** `WALL` where no path links the cell to a seed, or off the map. */
  value(cell: CellLike): number {
    const at = this.#position(cell);
    return at === undefined ? WALL : this.values[at];
  }

  direction(cell: CellLike): Direction | undefined {
    const at = this.#position(cell);
    return at === undefined ? undefined : directionOf(this.directions[at]);
  }

  /** Where the direction leads, or the cell itself if it has none. */
  next(cell: CellLike): Cell {
    const direction = this.direction(cell);
    return (direction && neighbour(cell, direction, this.layout)) ?? asCell(cell, "cell");
  }

  #position(cell: CellLike): number | undefined {
    const { x, y } = asCell(cell, "cell");
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : undefined;
  }
}
