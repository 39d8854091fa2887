// The setup as it is edited, with undo and redo. It sends "change" after each edit, and as an action ends.
import type { Setup } from "./setup.js";

/** What an action replaced. */
interface Past {
  setup: Setup;
  /** By the cell's index. */
  costs: Map<number, number>;
}

const mostUndos = 100;

export class Drawing extends EventTarget {
  #setup: Setup;
  #action: Past | undefined;
  #undos: Past[] = [];
  #redos: Past[] = [];
  #painted = new Set<number>();
  /** Grows with every cell that is painted. */
  revision = 0;

  constructor(setup: Setup) {
    super();
    this.#setup = setup;
  }

  get setup(): Setup {
    return this.#setup;
  }

  /** Whether edits are waiting for commit() or cancel(), as they do during a drag. */
  get isEditing(): boolean {
    return this.#action !== undefined;
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#redos.length > 0;
  }

  update(change: Partial<Setup>): void {
    this.#begin();
    this.#setup = { ...this.#setup, ...change };
    this.#announce();
  }

  paint(indexes: Iterable<number>, cost: number): void {
    const before = this.revision;
    for (const index of indexes) {
      if (this.#setup.ground.land.costs[index] === cost) continue;
      const { costs } = this.#begin();
      const old = this.#swapCost(index, cost);
      if (!costs.has(index)) costs.set(index, old);
    }
    if (this.revision !== before) this.#announce();
  }

  /** Makes the edits since the last commit one action to undo. */
  commit(): void {
    if (!this.#action) return;
    this.#undos = [...this.#undos.slice(1 - mostUndos), this.#action];
    this.#redos = [];
    this.#action = undefined;
    this.#announce();
  }

  cancel(): void {
    if (!this.#action) return;
    this.#restore(this.#action);
    this.#action = undefined;
    this.#announce();
  }

  /** An action of one edit. */
  set(change: Partial<Setup>): void {
    this.commit();
    this.update(change);
    this.commit();
  }

  undo(): void {
    this.#travel(this.#undos, this.#redos);
  }

  redo(): void {
    this.#travel(this.#redos, this.#undos);
  }

  /** The cells painted since the last call. */
  takePainted(): Set<number> {
    const painted = this.#painted;
    this.#painted = new Set();
    return painted;
  }

  #begin(): Past {
    return (this.#action ??= { setup: this.#setup, costs: new Map() });
  }

  #swapCost(index: number, cost: number): number {
    const { ground } = this.#setup;
    const old = ground.land.costs[index] ?? Infinity;
    ground.setCost(index, cost);
    this.#painted.add(index);
    this.revision++;
    return old;
  }

  /** Returns what it replaces. */
  #restore({ setup, costs }: Past): Past {
    const replaced: Past = { setup: this.#setup, costs: new Map() };
    for (const [index, cost] of costs) replaced.costs.set(index, this.#swapCost(index, cost));
    this.#setup = setup;
    return replaced;
  }

  #travel(from: Past[], to: Past[]): void {
    const past = this.isEditing ? undefined : from.pop();
    if (!past) return;
    to.push(this.#restore(past));
    this.#announce();
  }

  #announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}
