import { call, get, reserve } from "./calls.js";
import { uint64 } from "./checks.js";
import { c } from "./engine.js";
import { TilewayError } from "./error.js";
import type { CellLike } from "./geometry.js";
import { mapHandle, type TileMap } from "./map.js";
import { c_int, c_uint64 } from "./memory.js";
import { type Mover, putMover } from "./mover.js";
import { getPath, type Path } from "./path.js";
import { type Goal, putQuery, type QueryOptions } from "./query.js";
import { internal, Resource } from "./resource.js";

/** A request's path, or else its error: a wrong question spoils no other answer. */
export type Answer =
  | { ticket: number; path: Path; error?: undefined }
  | { ticket: number; path?: undefined; error: TilewayError };

/** Queries that wait their turn, so that a frame's work is bounded. */
export class RequestQueue extends Resource {
  constructor(map: TileMap, mover?: Mover) {
    const handle = get(c_int, (queue) =>
      c.tw_request_queue_create(mapHandle(map), putMover(mover, map), queue),
    );
    super("RequestQueue", handle, c.tw_request_queue_destroy, internal);
  }

  /** Returns a ticket, which is never 0 and never given out twice. */
  submit(start: CellLike, goal: Goal, options?: QueryOptions): number {
    return get(c_uint64, (ticket) =>
      c.tw_request_queue_submit(this.handle, putQuery(start, goal, options), ticket),
    );
  }

  /** Says whether the request was still to be answered. It never will be. */
  cancel(ticket: number): boolean {
    return c.tw_request_queue_cancel(this.handle, uint64(ticket, "ticket")) !== 0;
  }

  get pending(): number {
    return c.tw_request_queue_pending(this.handle);
  }

  /** Spends about `budget` search nodes, and returns the answers that this finished. */
  work(budget: number): Answer[] {
    const length = get(c_int, (count) =>
      c.tw_request_queue_work(this.handle, uint64(budget, "budget"), count),
    );
    return Array.from({ length }, (_, number) => call(() => this.#answer(number)));
  }

  #answer(number: number): Answer {
    const ticket = reserve(c_uint64.size);
    try {
      const path = getPath((result) => c.tw_request_queue_answer(this.handle, number, ticket, result));
      return { ticket: c_uint64.read(ticket), path };
    } catch (error) {
      if (!(error instanceof TilewayError)) throw error;
      return { ticket: c_uint64.read(ticket), error };
    }
  }
}
