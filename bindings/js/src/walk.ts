import { tw_event, tw_event_kind, tw_place } from "./abi.js";
import { call, get, getList, reserve } from "./calls.js";
import { c } from "./engine.js";
import { c_int, c_string } from "./memory.js";
import { getPlan, type Plan, type Quest, withQuest } from "./quest.js";
import { internal, Resource } from "./resource.js";
import { type Move, moveOf, numberOrNone, type Place, placeOf, type World } from "./world.js";

/** What one call of `Walk.next()` did, and how things stand after it. */
export interface WalkEvent {
  /** A walk that is "stuck" resumes when an edit opens a way. */
  kind: "step" | "hop" | "pick_up" | "finished" | "stuck";
  at: Place;
  /** Of a step or hop. */
  move: Move | undefined;
  /** What the unit pays for the cell underfoot. */
  cellCost: number;
  /** Since the pick-up before this event. */
  legCost: number;
  total: number;
  /** The objective picked up or headed for, by its position in `Quest.objectives`. */
  objective: number | undefined;
  /** A change in the world altered the way ahead just before this event. */
  replanned: boolean;
}

/**
 * Plays a quest one move at a time, and plans again when the world changes. A route is a quest with only a start
 * and an end.
 */
export class Walk extends Resource implements Iterable<WalkEvent> {
  constructor(world: World, quest: Quest) {
    const handle = get(c_int, (walk) =>
      withQuest(world, quest, (...handles) => c.tw_walk_begin(...handles, walk)),
    );
    super("Walk", handle, c.tw_walk_destroy, internal);
  }

  /** Makes one move or picks up one objective. */
  next(): WalkEvent {
    const event = get(tw_event, (result) => c.tw_walk_next(this.handle, result));
    const kind = tw_event_kind[event.kind];
    return {
      kind,
      at: placeOf(event.at),
      move: kind === "step" || kind === "hop" ? moveOf(event.move) : undefined,
      cellCost: event.cell_cost,
      legCost: event.leg_cost,
      total: event.total,
      objective: numberOrNone(event.objective),
      replanned: event.replanned,
    };
  }

  /** The events from here on. The last is "finished" or "stuck". */
  *[Symbol.iterator](): Iterator<WalkEvent> {
    for (;;) {
      const event = this.next();
      yield event;
      if (event.kind === "finished" || event.kind === "stuck") return;
    }
  }

  get position(): Place {
    return call(() => {
      const place = reserve(tw_place.size);
      c.tw_walk_position(place, this.handle);
      return placeOf(tw_place.read(place));
    });
  }

  get total(): number {
    return c.tw_walk_total(this.handle);
  }

  /** Whether `next()` has reported the finish. */
  get finished(): boolean {
    return c.tw_walk_finished(this.handle) !== 0;
  }

  /** In the order of collection. */
  held(): string[] {
    return getList(c_string, (...buffer) => c.tw_walk_held(this.handle, ...buffer));
  }

  /** The plan being followed, which begins where the walk stood when it last planned. */
  plan(): Plan {
    return getPlan((plan) => c.tw_walk_plan(this.handle, plan));
  }
}
