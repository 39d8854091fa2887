// A map as it is drawn: what each cell costs, and its colour.
import { Lattice } from "./lattice.js";
import { tones } from "./theme.js";

/** @import { Cell } from "./lattice.js" */

/**
 * A map as plain data.
 * @typedef {object} Land
 * @property {number} width
 * @property {number} height
 * @property {number} layout
 * @property {Float64Array} costs Row by row, with Infinity for a wall.
 * @property {Barrier[]} thinWalls
 * @property {Barrier[]} oneWays
 */
/** @typedef {[x: number, y: number, direction: number]} Barrier */

/** Which kinds of land stand for so many costs. */
const landChoices = ["", "0", "02", "025", "0125", "01235", "012345"];

/** A colour for each cost: a kind of land where there are few costs, and otherwise a ramp. */
export class Palette {
  /** @param {Iterable<number>[]} lists Every cost that may be asked for. */
  constructor(lists) {
    /** @type {Set<number>} */
    const distinct = new Set();
    this.least = Infinity;
    this.most = 0;
    for (const list of lists) {
      let last = Infinity;
      for (const cost of list) {
        if (cost === last || cost === Infinity) continue;
        last = cost;
        if (distinct.size < landChoices.length) distinct.add(cost);
        this.least = Math.min(this.least, cost);
        this.most = Math.max(this.most, cost);
      }
    }
    this.choices = landChoices[distinct.size];
    /** The costs in order, or none if they are on the ramp. */
    this.listed = this.choices === undefined ? [] : [...distinct].sort((a, b) => a - b);
  }

  /** @param {number} cost */
  tone(cost) {
    if (cost === Infinity) return tones.wall;
    if (this.choices !== undefined) return Number(this.choices[this.listed.indexOf(cost)] ?? 0);
    const share = Math.log1p(cost - this.least) / Math.log1p(this.most - this.least);
    return tones.ramp + Math.round(share * (tones.rampSteps - 1));
  }
}

export class Ground {
  /**
   * @param {Land} land
   * @param {Palette} palette
   */
  constructor(land, palette) {
    this.land = land;
    this.palette = palette;
    this.width = land.width;
    this.height = land.height;
    this.lattice = new Lattice(land.layout);
    this.tones = new Uint8Array(land.costs.length);
    for (let i = 0; i < this.tones.length; i++) this.tones[i] = palette.tone(land.costs[i] ?? Infinity);
    /** What the user calls cell (0, 0). */
    this.origin = { x: 0, y: 0 };
  }

  /** @param {Cell} cell */
  contains({ x, y }) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @param {Cell} cell */
  index({ x, y }) {
    return y * this.width + x;
  }

  /** @param {number} index */
  cell(index) {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /** @param {Cell} cell */
  cost(cell) {
    return this.land.costs[this.index(cell)] ?? Infinity;
  }

  /** The cell of the map that is nearest to one that may be off it. @param {Cell} cell */
  clamp({ x, y }) {
    return { x: Math.max(0, Math.min(x, this.width - 1)), y: Math.max(0, Math.min(y, this.height - 1)) };
  }

  /**
   * @param {number} index
   * @param {number} cost
   */
  setCost(index, cost) {
    this.land.costs[index] = cost;
    this.tones[index] = this.palette.tone(cost);
  }
}
