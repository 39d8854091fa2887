import { tw_index_options } from "./abi.js";
import { get, putOptions } from "./calls.js";
import { mismatch, record, wholeUpTo } from "./checks.js";
import { c, listeners } from "./engine.js";
import { mapHandle, type TileMap } from "./map.js";
import { c_int } from "./memory.js";
import { getMover, type Mover, putMover } from "./mover.js";
import { internal, Resource } from "./resource.js";

export interface IndexOptions {
  /** The most bytes that the finished index may take; more memory buys faster queries. */
  memoryBudget?: number;
  /** Called often with the share of the work that is done. Return false, or throw, to cancel. */
  progress?: (done: number) => unknown;
}

const asIndexOptions = record({
  memoryBudget: wholeUpTo(2 ** 32 - 1),
  progress(value, name) {
    if (typeof value !== "function") throw mismatch(name, "a function", value);
    return value as (done: number) => unknown;
  },
});

/** An exception must not unwind through the engine, so one from `progress` cancels and is thrown afterwards. */
function reportingTo(progress: (done: number) => unknown, build: () => number): number {
  const outer = listeners.progress;
  const thrown: unknown[] = [];
  listeners.progress = (done) => {
    try {
      return progress(done) !== false;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  };
  try {
    const outcome = build();
    if (thrown.length > 0) throw thrown[0];
    return outcome;
  } finally {
    listeners.progress = outer;
  }
}

/** What is worked out in advance about one map for one kind of unit, so that paths take microseconds. */
export class Index extends Resource {
  private constructor(handle: number, key: typeof internal) {
    super("Index", handle, c.tw_index_destroy, key);
  }

  /** @internal */
  static make(create: (result: number) => number): Index {
    return new Index(get(c_int, create), internal);
  }

  /**
   * Indexes the cells as they are now. This blocks, and can take seconds on a large map: build it in a worker,
   * or in advance, and move it with `bake()`. A mover with turn options is refused.
   */
  static build(map: TileMap, mover?: Mover, options?: IndexOptions): Index {
    const { memoryBudget, progress } = asIndexOptions(options, "options");
    return Index.make((index) => {
      const settings = putOptions(tw_index_options, c.tw_index_options_defaults, {
        threads: 1,
        memory_budget: memoryBudget,
      });
      const build = () => c.tw_index_build(mapHandle(map), putMover(mover, map), settings, index);
      if (!progress) return build();
      c.tw_js_report_progress(settings);
      return reportingTo(progress, build);
    });
  }

  /** The kind of unit that it serves. */
  get mover(): Required<Mover> {
    return getMover((mover) => c.tw_index_mover(this.handle, mover));
  }

  get memoryBytes(): number {
    return c.tw_index_memory_bytes(this.handle);
  }
}

/** @internal */
export function indexHandle(index: unknown, name = "index"): number {
  return Resource.handleOf(index, "Index", name);
}
