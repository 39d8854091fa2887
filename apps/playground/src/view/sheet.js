// One frame's canvas, and where a scene's cells fall on it.

/** @import { Camera } from "./camera.js" */
/** @import { Ground } from "./ground.js" */
/** @import { Cell, Point } from "./lattice.js" */
/** @import { Pin } from "./pins.js" */
/** @import { Theme } from "./theme.js" */
/** @import { Trace } from "./trace.js" */

/**
 * A map and what to show on it.
 * @typedef {object} Scene
 * @property {Ground} ground
 * @property {Pin[]} pins
 * @property {Line[]} lines
 * @property {number} [unitSize]
 * @property {Trace | undefined} [trace]
 * @property {Flood | undefined} [flood]
 */
/** @typedef {{ cells: Cell[], style: "path" | "faint" | "smoothed" }} Line */
/**
 * A range or a field.
 * @typedef {object} Flood
 * @property {string} name What its values are.
 * @property {Float64Array} values Infinity where there is none.
 * @property {number} most The greatest value.
 * @property {Uint8Array} washes
 * @property {Uint8Array} [directions]
 */

export class Sheet {
  /**
   * @param {CanvasRenderingContext2D} pen In the page's pixels.
   * @param {Point} size
   * @param {Camera} camera
   * @param {Theme} theme
   * @param {Ground} ground
   */
  constructor(pen, size, camera, theme, ground) {
    this.pen = pen;
    this.theme = theme;
    this.ground = ground;
    this.view = camera.view;
    this.scale = this.view.scale;
    this.size = size;

    const { lattice } = ground;
    const first = lattice.cellAt(camera.toMap({ x: 0, y: 0 }));
    const last = lattice.cellAt(camera.toMap(size));
    /** The first and last cells in view. */
    this.first = ground.clamp({ x: first.x - 1, y: first.y - 1 });
    this.last = ground.clamp({ x: last.x + 1, y: last.y + 1 });
    const count = (this.last.x - this.first.x + 1) * (this.last.y - this.first.y + 1);
    /** Whether cells are large or few enough to have shapes of their own. */
    this.isDetailed = this.scale >= 14 || (this.scale >= 6 && count <= 4000);
  }

  /**
   * The middle of a unit that stands on a cell.
   * @param {Cell} cell
   */
  centre(cell, unitSize = 1) {
    const { x, y } = this.ground.lattice.centre(cell);
    const inward = (unitSize - 1) / 2;
    return { x: (x + inward) * this.scale + this.view.x, y: (y + inward) * this.scale + this.view.y };
  }

  /** @param {Cell} cell */
  shows({ x, y }) {
    return x >= this.first.x && x <= this.last.x && y >= this.first.y && y <= this.last.y;
  }

  /** @param {(index: number, cell: Cell) => void} visit */
  forEachShown(visit) {
    for (let y = this.first.y; y <= this.last.y; y++) {
      for (let x = this.first.x; x <= this.last.x; x++) visit(y * this.ground.width + x, { x, y });
    }
  }

  /**
   * Begins a path round a cell.
   * @param {Cell} cell
   * @param {number} [gap] In pixels.
   */
  outline(cell, gap = 0) {
    const { x, y } = this.centre(cell);
    const size = this.scale - gap;
    this.pen.beginPath();
    for (const corner of this.ground.lattice.corners)
      this.pen.lineTo(x + corner.x * size, y + corner.y * size);
    this.pen.closePath();
  }

  /**
   * Strokes the current path.
   * @param {string} colour
   * @param {number} width
   */
  stroke(colour, width) {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.stroke();
  }
}
