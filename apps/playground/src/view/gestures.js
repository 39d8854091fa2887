// Mouse, pen and touch on a board: one pointer uses the tool or pans, two pinch, and the wheel zooms.

/** @import { Board } from "./board.js" */
/** @import { Point } from "./lattice.js" */

/**
 * What a tool does from a press to its release.
 * @typedef {object} Stroke
 * @property {(pixel: Point) => void} move
 * @property {() => void} finish
 * @property {() => void} cancel
 */

/** @param {Board} board */
export function listenToPointers(board) {
  const { canvas, camera } = board;
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {Stroke | undefined} */
  let stroke;
  const pixelOf = (/** @type {MouseEvent} */ event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  canvas.addEventListener("pointerdown", (event) => {
    const pixel = pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixel);
    stroke?.cancel(); // the first finger of a pinch did not mean to paint
    stroke = pressed.size === 1 && event.button === 0 ? board.tool?.press(pixel, board) : undefined;
    board.point(stroke || pressed.size > 1 ? undefined : board.cellAt(pixel));
  });

  canvas.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(event);
    const before = pressed.get(event.pointerId);
    if (!before) {
      canvas.style.cursor = board.tool?.pointerStyle(pixel, board) ?? "grab";
      board.point(board.cellAt(pixel));
      return;
    }
    pressed.set(event.pointerId, pixel);
    if (stroke) {
      stroke.move(pixel);
      return;
    }
    const other = [...pressed.values()].find((each) => each !== pixel);
    if (other) {
      const span = (/** @type {Point} */ { x, y }) => Math.max(Math.hypot(x - other.x, y - other.y), 1);
      camera.zoom(span(pixel) / span(before), { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 });
    }
    camera.pan({ x: (pixel.x - before.x) / pressed.size, y: (pixel.y - before.y) / pressed.size });
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      pressed.delete(event.pointerId);
      if (type === "pointerup") stroke?.finish();
      else stroke?.cancel();
      stroke = undefined;
    });
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") board.point(undefined); // a tap leaves its readout up
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pixelOf(event));
    },
    { passive: false },
  );
}
