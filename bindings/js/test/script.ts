// The words of tests/conformance/cases.txt, whose head explains them.
import type { Cell, Corners, Direction, Goal, Mover, Place, QueryOptions, Rect } from "tileway";

export class Words {
  constructor(readonly rest: string[]) {}

  word(): string {
    const word = this.rest.shift();
    if (word === undefined) throw new Error("the line ends too soon");
    return word;
  }

  number(): number {
    const word = this.word();
    return word === "wall" ? Infinity : Number(word);
  }

  flag(): boolean {
    return this.number() === 1;
  }

  direction(): Direction {
    return this.word() as Direction;
  }

  cell(): Cell {
    return { x: this.number(), y: this.number() };
  }

  rect(): Rect {
    return { ...this.cell(), width: this.number(), height: this.number() };
  }

  place(): Place {
    return { map: this.number(), ...this.cell() };
  }

  /** Reads one thing after another to the end of the line. */
  all<T>(read: () => T): T[] {
    const things: T[] = [];
    while (this.rest.length > 0) things.push(read());
    return things;
  }

  mover(): Mover {
    const costs = new Map<string, number>();
    const mover: Mover = { costs };
    this.#options({
      moves: () => (mover.moves = this.number() as 4 | 8),
      corners: () => (mover.corners = this.word() as Corners),
      diagonal: () => (mover.diagonal = this.number()),
      turn_cost: () => (mover.turns = { ...mover.turns, cost: this.number() }),
      straight_factor: () => (mover.turns = { ...mover.turns, straightFactor: this.number() }),
      fewest_turns: () => (mover.turns = { ...mover.turns, fewest: true }),
      size: () => (mover.size = this.number()),
      radius: () => (mover.radius = this.number()),
      clearance: () => (mover.clearance = { distance: this.number(), cost: this.number() }),
      cost: () => costs.set(this.word(), this.number()),
    });
    return mover;
  }

  query(): [Cell, Goal, QueryOptions | undefined] {
    const start = this.cell();
    const goals: Cell[] = [];
    let goal: Goal | undefined;
    const options: QueryOptions = {};
    this.#options({
      to: () => goals.push(this.cell()),
      on_terrain: () => (goal = { onTerrain: this.word() }),
      next_to: () => (goal = { nextTo: this.rect() }),
      within: () => (options.within = { most: this.number(), least: this.number() }),
      facing: () => (options.facing = this.direction()),
      blocker: () => (options.blockers = [...(options.blockers ?? []), this.cell()]),
      no_stop: () => (options.noStop = [...(options.noStop ?? []), this.cell()]),
      cost_limit: () => (options.costLimit = this.number()),
      nearest: () => (options.nearest = true),
      escape: () => (options.escape = true),
    });
    goal ??= goals.length === 1 ? goals[0] : { anyOf: goals };
    return [start, goal, Object.keys(options).length > 0 ? options : undefined];
  }

  #options(readers: Record<string, () => unknown>): void {
    this.all(() => readers[this.word()]());
  }
}
