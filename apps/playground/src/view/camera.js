// Which part of a map a board shows. Boards that share a camera move together.

/** @import { Point } from "./lattice.js" */

const largestCell = 120;
const largestFittedCell = 64;
const fitMargin = 12;

export class Camera extends EventTarget {
  #extent = { x: 1, y: 1 };
  #window = { x: 1, y: 1 };
  /** @type {{ scale: number, middle: Point } | undefined} Without one, the whole map fits the window. */
  #pose;

  /**
   * @param {Point} extent The map's size. A change brings all of the map into view.
   * @param {Point} window In pixels.
   */
  frame(extent, window) {
    if (extent.x !== this.#extent.x || extent.y !== this.#extent.y) this.#pose = undefined;
    this.#extent = extent;
    this.#window = window;
  }

  /** A point of the map is drawn at point × scale + (x, y). Large cells lie on whole pixels of the screen. */
  get view() {
    const { scale: exact, middle } = this.#pose ?? this.#fitted();
    const snap = (/** @type {number} */ length) => Math.floor(length * devicePixelRatio) / devicePixelRatio;
    const scale = exact * devicePixelRatio >= 6 ? snap(exact) : exact;
    return {
      scale,
      x: snap(this.#window.x / 2 - middle.x * scale),
      y: snap(this.#window.y / 2 - middle.y * scale),
    };
  }

  /** @param {Point} pixel */
  toMap(pixel) {
    const { scale, x, y } = this.view;
    return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
  }

  /** @param {Point} point */
  toPixel(point) {
    const { scale, x, y } = this.view;
    return { x: point.x * scale + x, y: point.y * scale + y };
  }

  fit() {
    this.#pose = undefined;
    this.dispatchEvent(new Event("move"));
  }

  /** @param {Point} pixels */
  pan(pixels) {
    const { scale, middle } = this.#pose ?? this.#fitted();
    const drawn = this.view.scale;
    this.#place(scale, { x: middle.x - pixels.x / drawn, y: middle.y - pixels.y / drawn });
  }

  /**
   * @param {number} factor
   * @param {Point} [pixel] What is under it stays there.
   */
  zoom(factor, pixel = { x: this.#window.x / 2, y: this.#window.y / 2 }) {
    const { scale, middle } = this.#pose ?? this.#fitted();
    const before = this.view.scale;
    const wanted = Math.max(this.#fitted().scale / 2, Math.min(scale * factor, largestCell));
    this.#pose = { scale: wanted, middle };
    const drift = 1 / before - 1 / this.view.scale;
    this.#place(wanted, {
      x: middle.x + (pixel.x - this.#window.x / 2) * drift,
      y: middle.y + (pixel.y - this.#window.y / 2) * drift,
    });
  }

  /** Pans no further than it takes to show a point. @param {Point} point */
  reveal(point) {
    if (!this.#pose) return;
    const { x, y } = this.toPixel(point);
    const shortfall = (/** @type {number} */ at, /** @type {number} */ size) =>
      Math.max(size * 0.1, Math.min(at, size * 0.9)) - at;
    const pixels = { x: shortfall(x, this.#window.x), y: shortfall(y, this.#window.y) };
    if (pixels.x !== 0 || pixels.y !== 0) this.pan(pixels);
  }

  #fitted() {
    const { x, y } = this.#extent;
    const room = (/** @type {number} */ size) => Math.max(size - 2 * fitMargin, 1);
    const scale = Math.min(room(this.#window.x) / x, room(this.#window.y) / y, largestFittedCell);
    return { scale, middle: { x: x / 2, y: y / 2 } };
  }

  /**
   * @param {number} scale
   * @param {Point} middle
   */
  #place(scale, { x, y }) {
    const middle = {
      x: Math.max(0, Math.min(x, this.#extent.x)),
      y: Math.max(0, Math.min(y, this.#extent.y)),
    };
    this.#pose = { scale, middle };
    this.dispatchEvent(new Event("move"));
  }
}
