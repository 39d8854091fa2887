import { tw_door, tw_leg, tw_move, tw_objective, tw_place, tw_status } from "./abi.js";
import { borrow, check, getList, put, putText, putTexts } from "./calls.js";
import { listOf, record, text } from "./checks.js";
import { c } from "./engine.js";
import { c_string, listAt, textAt } from "./memory.js";
import { Resource } from "./resource.js";
import { type Move, moveOf, numberOrNone, placeIn, type PlaceLike, type World } from "./world.js";

/** Collected by standing on it while holding all of `after`. */
export interface Objective {
  name: string;
  at: PlaceLike;
  after?: readonly string[];
}

/** A wall until the objective that it needs is held. */
export interface Door {
  at: PlaceLike;
  needs: string;
}

/** Objectives to collect in the best order. */
export interface Quest {
  start: PlaceLike;
  objectives?: readonly Objective[];
  doors?: readonly Door[];
  /** Without one the quest stops at its last objective. To come home, give the start. */
  end?: PlaceLike;
  /** The objectives already collected, for a quest that is under way. */
  held?: readonly string[];
}

/** A quest is "undecided" if it is too large to settle, and no order was found. */
export type QuestStatus = "start_blocked" | "found" | "unreachable" | "undecided";

export interface Leg {
  /** The objective's name, or "end". */
  to: string;
  /** Its position in `Quest.objectives`. */
  objective: number | undefined;
  cost: number;
  /** Of this leg and those before it. */
  total: number;
  moves: Move[];
}

export interface Plan {
  status: QuestStatus;
  found: boolean;
  cost: number;
  /** Whether it is proven that no plan is cheaper, as it always is up to 16 objectives. */
  optimal: boolean;
  /** The objectives' names, in the order of the legs. */
  order: string[];
  /** One to each objective not yet held, and then one to the end, if there is one. */
  legs: Leg[];
  /** Without a plan: what could not be reached. */
  outOfReach: string[];
}

function asQuest(quest: unknown, world: World) {
  const place = placeIn(world);
  const objectives = listOf(record({ name: text, at: place, after: listOf(text) }, ["name", "at"]));
  const doors = listOf(record({ at: place, needs: text }, ["at", "needs"]));
  return record({ start: place, objectives, doors, end: place, held: listOf(text) }, ["start"])(
    quest,
    "quest",
  );
}

/** @internal Gives `use` the handles of the world and the quest. */
export function withQuest<T>(world: World, quest: Quest, use: (world: number, quest: number) => T): T {
  Resource.handleOf(world, "World", "world");
  const { start, objectives = [], doors = [], end, held = [] } = asQuest(quest, world);
  const create = (result: number) => c.tw_quest_create(put(tw_place, start), result);
  return borrow(create, c.tw_quest_destroy, (handle) => {
    for (const { name, at, after: names = [] } of objectives) {
      const [after, after_count] = putTexts(names);
      check(
        c.tw_quest_add_objective(handle, put(tw_objective, { name: putText(name), at, after, after_count })),
      );
    }
    for (const { at, needs } of doors)
      check(c.tw_quest_add_door(handle, put(tw_door, { at, needs: putText(needs) })));
    if (end) check(c.tw_quest_set_end(handle, put(tw_place, end)));
    for (const name of held) check(c.tw_quest_hold(handle, putText(name)));
    return use(world.handle, handle);
  });
}

function legOf({ to, objective, cost, total, moves, move_count }: tw_leg): Leg {
  return {
    to: textAt(to),
    objective: numberOrNone(objective),
    cost,
    total,
    moves: listAt(tw_move, moves, move_count).map(moveOf),
  };
}

/** @internal */
export function getPlan(make: (result: number) => number): Plan {
  return borrow(make, c.tw_plan_destroy, (plan) => {
    const status = tw_status[c.tw_plan_status(plan)] as QuestStatus;
    const legs = getList(tw_leg, (...buffer) => c.tw_plan_legs(plan, ...buffer)).map(legOf);
    return {
      status,
      found: status === "found",
      cost: c.tw_plan_cost(plan),
      optimal: c.tw_plan_optimal(plan) !== 0,
      order: legs.filter((leg) => leg.objective !== undefined).map((leg) => leg.to),
      legs,
      outOfReach: getList(c_string, (...buffer) => c.tw_plan_out_of_reach(plan, ...buffer)),
    };
  });
}

/** The cheapest way through a quest or, past 16 objectives, a good one. Having none is a status. */
export function planQuest(world: World, quest: Quest): Plan {
  return getPlan((plan) => withQuest(world, quest, (...handles) => c.tw_plan_quest(...handles, plan)));
}
