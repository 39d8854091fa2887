// Where the cells of squares, hexes and diamonds lie in the plane. A square's side is 1.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point} Cell */

/** The engine's directions, by their numbers. */
const compass = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
];

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export const sameCell = (a, b) => a.x === b.x && a.y === b.y;

export class Lattice {
  /** @param {number} layout The engine's number for it: a square, four of hexes, then four of diamonds. */
  constructor(layout) {
    this.isSquare = layout === 0;
    this.isHex = layout >= 1 && layout <= 4;
    this.shiftsRows = !this.isSquare && ((layout - 1) & 2) === 0;
    this.shiftsColumns = !this.isSquare && !this.shiftsRows;
    this.shiftedParity = layout & 1;

    const [rise, tip] = [Math.sqrt(3) / 2, 1 / Math.sqrt(3)];
    /** From a cell's centre to that of its neighbour down and to the right. */
    this.slant = this.isSquare ? { x: 1, y: 1 } : { x: 0.9, y: 0.45 };
    /** From a cell's centre to its furthest points. */
    this.half = this.isSquare ? { x: 0.5, y: 0.5 } : this.slant;
    if (this.isHex) {
      this.slant = this.shiftsRows ? { x: 0.5, y: rise } : { x: rise, y: 0.5 };
      this.half = this.shiftsRows ? { x: 0.5, y: tip } : { x: tip, y: 0.5 };
    }
    /** From one column, and one row, to the next. */
    this.pitch = {
      x: this.slant.x * (this.shiftsRows ? 2 : 1),
      y: this.slant.y * (this.shiftsColumns ? 2 : 1),
    };
    /** A cell's corners in turn, from its centre. */
    this.corners = this.#unitCorners().map(([x, y]) => ({ x: x * this.half.x, y: y * this.half.y }));
  }

  /** @returns {[number, number][]} */
  #unitCorners() {
    /** @type {[number, number][]} */
    let firstHalf = [
      [0, -1],
      [1, 0],
    ];
    if (this.isSquare) {
      firstHalf = [
        [1, -1],
        [1, 1],
      ];
    } else if (this.isHex) {
      firstHalf = [
        [0, -1],
        [1, -0.5],
        [1, 0.5],
      ];
    }
    if (this.shiftsColumns) firstHalf = firstHalf.map(([x, y]) => [y, x]);
    return firstHalf.concat(firstHalf.map(([x, y]) => [-x, -y]));
  }

  /** @param {Cell} cell */
  centre({ x, y }) {
    const right = this.shiftsRows && (y & 1) === this.shiftedParity ? this.slant.x : 0;
    const down = this.shiftsColumns && (x & 1) === this.shiftedParity ? this.slant.y : 0;
    return { x: this.half.x + x * this.pitch.x + right, y: this.half.y + y * this.pitch.y + down };
  }

  /**
   * The size of a whole map.
   * @param {number} width
   * @param {number} height
   */
  extent(width, height) {
    return {
      x: 2 * this.half.x + (width - 1) * this.pitch.x + (this.shiftsRows ? this.slant.x : 0),
      y: 2 * this.half.y + (height - 1) * this.pitch.y + (this.shiftsColumns ? this.slant.y : 0),
    };
  }

  /**
   * The cell that holds a point. It may be off the map.
   * @param {Point} point
   */
  cellAt(point) {
    const guess = { x: Math.floor(point.x / this.pitch.x), y: Math.floor(point.y / this.pitch.y) };
    if (this.isSquare) return guess;
    const distance = (/** @type {Cell} */ cell) => {
      const centre = this.centre(cell);
      const [x, y] = [Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)];
      return this.isHex ? Math.hypot(x, y) : x / this.half.x + y / this.half.y;
    };
    return compass
      .map(({ x, y }) => ({ x: guess.x + x, y: guess.y + y }))
      .reduce((best, cell) => (distance(cell) < distance(best) ? cell : best), guess);
  }

  /**
   * A vector of length 1, or nothing for a number that is no direction.
   * @param {number} direction
   */
  heading(direction) {
    const step = compass[direction];
    if (!step) return undefined;
    const [x, y] = [step.x * this.slant.x, step.y * this.slant.y];
    return { x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) };
  }

  /**
   * The two corners of the side that a step crosses, if it crosses one.
   * @param {number} direction
   */
  side(direction) {
    const step = compass[direction];
    const facing = (/** @type {number} */ sum) => (Math.abs(sum) < 1e-9 ? 0 : Math.sign(sum));
    return this.corners
      .map((a, i) => /** @type {const} */ ([a, this.corners.at(i - 1) ?? a]))
      .find(([a, b]) => facing(a.x + b.x) === step?.x && facing(a.y + b.y) === step.y);
  }
}
