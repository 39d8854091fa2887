// A canvas that shows a scene, with panning, zooming and a cursor that the pointer or the arrow keys move.
import { Camera } from "./camera.js";
import { element, iconButton } from "./dom.js";
import { drawScene } from "./draw-scene.js";
import { listenToPointers } from "./gestures.js";
import { readoutOf } from "./readout.js";
import { Sheet } from "./sheet.js";
import { currentTheme, shades } from "./theme.js";

/** @import { Stroke } from "./gestures.js" */
/** @import { Cell, Point } from "./lattice.js" */
/** @import { Scene } from "./sheet.js" */

/**
 * What edits the map.
 * @typedef {object} Tool
 * @property {(pixel: Point, board: Board) => Stroke | undefined} press Without a stroke, the pointer pans.
 * @property {(pixel: Point, board: Board) => string} pointerStyle
 * @property {(event: KeyboardEvent, cell: Cell) => void} key After any move of the cursor.
 */

const zoomStep = 1.5;
/** @type {Record<string, Point | undefined>} */
const arrowKeys = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Board {
  #readout = element("div", { class: "readout", role: "tooltip", hidden: "" });
  #size = { x: 0, y: 0 };
  #isDue = false;
  /** @type {Cell | undefined} */
  #cursor;
  /** @type {Scene | undefined} */
  scene;
  /** @type {Tool | undefined} */
  tool;

  /** @param {string} name */
  constructor(name, camera = new Camera()) {
    this.camera = camera;
    this.canvas = element("canvas", { tabindex: "0", role: "application", "aria-label": name });
    const zoomBy = (/** @type {number} */ factor) => () => camera.zoom(factor);
    const buttons = element(
      "div",
      { class: "zoom" },
      iconButton("plus", "Zoom in", zoomBy(zoomStep)),
      iconButton("minus", "Zoom out", zoomBy(1 / zoomStep)),
      iconButton("fit", "Show the whole map", camera.fit.bind(camera)),
    );
    this.root = element("div", { class: "board" }, this.canvas, buttons, this.#readout);

    listenToPointers(this);
    this.canvas.addEventListener("keydown", this.#onKey.bind(this));
    this.canvas.addEventListener("blur", this.point.bind(this, undefined));
    camera.addEventListener("move", this.#redraw.bind(this));
    addEventListener("themechange", this.#redraw.bind(this));
    new ResizeObserver(() => {
      this.#size = { x: this.root.clientWidth, y: this.root.clientHeight };
      this.#draw();
    }).observe(this.root);
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene.ground !== this.scene?.ground) this.#cursor = undefined;
    this.scene = scene;
    this.#redraw();
  }

  /** It may be off the map. @param {Point} pixel */
  cellAt(pixel) {
    return this.scene?.ground.lattice.cellAt(this.camera.toMap(pixel));
  }

  /** Moves the cursor, or hides it. @param {Cell | undefined} cell */
  point(cell) {
    if (cell?.x === this.#cursor?.x && cell?.y === this.#cursor?.y) return;
    this.#cursor = cell;
    this.#redraw();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const { ground, pins } = this.scene;
    if (event.key === "+" || event.key === "=") this.camera.zoom(zoomStep);
    if (event.key === "-") this.camera.zoom(1 / zoomStep);
    if (event.key === "0") this.camera.fit();
    const arrow = arrowKeys[event.key];
    let cell = ground.clamp(this.#cursor ?? pins.at(-1)?.cell ?? { x: 0, y: 0 });
    if (arrow) {
      event.preventDefault();
      cell = ground.clamp({ x: cell.x + arrow.x, y: cell.y + arrow.y });
      this.point(cell);
      this.camera.reveal(ground.lattice.centre(cell));
    }
    if (this.#cursor) this.tool?.key(event, cell);
  }

  #redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#draw();
    });
  }

  #draw() {
    const { scene, canvas, camera } = this;
    const size = this.#size;
    const pen = canvas.getContext("2d", { alpha: false });
    if (!scene || !pen || size.x === 0 || size.y === 0) return;
    const [width, height] = [Math.round(size.x * devicePixelRatio), Math.round(size.y * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const { ground } = scene;
    const theme = currentTheme();
    const cursor = this.#cursor && ground.contains(this.#cursor) ? this.#cursor : undefined;
    camera.frame(ground.lattice.extent(ground.width, ground.height), size);
    pen.resetTransform();
    pen.fillStyle = theme.of(shades.stage);
    pen.fillRect(0, 0, width, height);
    pen.scale(devicePixelRatio, devicePixelRatio);
    drawScene(new Sheet(pen, size, camera, theme, ground), scene, cursor);

    this.#readout.hidden = !cursor;
    if (!cursor) return;
    this.#readout.replaceChildren(...readoutOf(scene, cursor));
    this.#placeReadout(camera.toPixel(ground.lattice.centre(cursor)));
  }

  /** @param {Point} pixel */
  #placeReadout({ x, y }) {
    const gap = 12 + this.camera.view.scale / 2;
    const beside = (/** @type {number} */ at, /** @type {number} */ length, /** @type {number} */ room) =>
      `${String(at + gap + length <= room ? at + gap : Math.max(0, at - gap - length))}px`;
    const { offsetWidth, offsetHeight, style } = this.#readout;
    style.translate = `${beside(x, offsetWidth, this.#size.x)} ${beside(y, offsetHeight, this.#size.y)}`;
  }
}
