import { tw_reach } from "./abi.js";
import { call, get, getList } from "./calls.js";
import { c } from "./engine.js";
import { type Cell, type CellLike, putCell } from "./geometry.js";
import { c_int, type Readable } from "./memory.js";
import { getPath, type Path } from "./path.js";
import { internal, Resource } from "./resource.js";

/** A cell in range, with the cost of getting there. */
export interface Reach extends Cell {
  cost: number;
}

const flatReach: Readable<Reach> = {
  size: tw_reach.size,
  read(at) {
    const { cell, cost } = tw_reach.read(at);
    return { x: cell.x, y: cell.y, cost };
  },
};

/** Every cell that a unit can stop on for at most a budget. Later edits leave it alone. */
export class Range extends Resource {
  private constructor(handle: number, key: typeof internal) {
    super("Range", handle, c.tw_range_destroy, key);
  }

  /** @internal */
  static make(create: (result: number) => number): Range {
    return new Range(get(c_int, create), internal);
  }

  cells(): Reach[] {
    return getList(flatReach, (...buffer) => c.tw_range_cells(this.handle, ...buffer));
  }

  /** `WALL` for a cell out of range. */
  cost(cell: CellLike): number {
    return call(() => c.tw_range_cost(this.handle, putCell(cell, "cell")));
  }

  pathTo(cell: CellLike): Path {
    return getPath((path) => c.tw_range_path_to(this.handle, putCell(cell, "cell"), path));
  }
}
