// A recorded search, which can be wound to any step. A step closes a cell and opens its neighbours.
import { washes } from "./washes.js";

/**
 * What an observer heard, in order.
 * @typedef {object} Visits
 * @property {Uint32Array} cells Each cell's index.
 * @property {Uint8Array} closed 1 where the cell was closed, and 0 where it was opened.
 * @property {Float64Array} g
 * @property {Float64Array} h
 */

export class Trace {
  #visits;
  /** @type {number[]} How many visits have happened after each step. */
  #ends = [];
  #shown = 0;

  /**
   * It begins at its last step.
   * @param {Visits} visits
   * @param {number} cellCount
   */
  constructor(visits, cellCount) {
    this.#visits = visits;
    for (let i = 0; i < visits.closed.length; i++) if (visits.closed[i]) this.#ends.push(i);
    this.steps = this.#ends.length;
    this.#ends.push(visits.closed.length);
    this.visitCount = visits.cells.length;
    this.step = 0;
    this.washes = new Uint8Array(cellCount);
    this.seek(this.steps);
  }

  /** @param {number} step */
  seek(step) {
    this.step = Math.min(step, this.steps);
    const end = this.#ends[this.step] ?? 0;
    if (end < this.#shown) {
      this.washes.fill(washes.none);
      this.#shown = 0;
    }
    const { cells, closed } = this.#visits;
    for (let i = this.#shown; i < end; i++)
      this.washes[cells[i] ?? 0] = closed[i] ? washes.closed : washes.open;
    this.#shown = end;
  }

  get finished() {
    return this.step === this.steps;
  }

  /** The index of the cell that this step closed, while the search goes on. */
  get current() {
    return this.finished ? undefined : this.#visits.cells[this.#ends[this.step - 1] ?? -1];
  }

  /** The index of the cell of each visit so far. */
  get visited() {
    return this.#visits.cells.subarray(0, this.#shown);
  }

  /**
   * The latest visit so far to the cell with this index.
   * @param {number} index
   */
  visitAt(index) {
    if (!this.washes[index]) return undefined;
    const at = this.visited.lastIndexOf(index);
    const [g = 0, h = 0] = [this.#visits.g[at], this.#visits.h[at]];
    return { closed: this.washes[index] === washes.closed, g, h, f: g + h };
  }
}
