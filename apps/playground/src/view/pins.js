// The signs that stand on cells. Each kind has a shape of its own.

/** @import { Cell, Point } from "./lattice.js" */

/** @typedef {keyof typeof signs} PinKind */
/** @typedef {{ kind: PinKind, cell: Cell, label?: string, faded?: boolean }} Pin */

// On a grid of 24 by 24.
const discShape = "M12 1a11 11 0 100 22 11 11 0 000-22";
const boxShape = "M7 2h10a5 5 0 015 5v10a5 5 0 01-5 5H7a5 5 0 01-5-5V7a5 5 0 015-5";
const walkerGlyph = "M12 5.5a3 3 0 100 6 3 3 0 000-6M6.8 17.8c0-7 10.4-7 10.4 0z";

const signs = {
  start: { colour: "#1668dc", shape: discShape, glyph: walkerGlyph },
  hero: { colour: "#1668dc", shape: discShape, glyph: walkerGlyph },
  goal: { colour: "#d6336c", shape: boxShape, glyph: "M7.5 6h10l-2.5 3.5 2.5 3.5H9.5v5.5h-2z" },
  objective: {
    colour: "#c77700",
    shape: "M12 0l12 12-12 12L0 12z",
    glyph: "M12 6l1.7 4.3L18 12l-4.3 1.7L12 18l-1.7-4.3L6 12l4.3-1.7z",
  },
  portal: { colour: "#7048e8", shape: "M2 22V12a10 10 0 0120 0v10z", glyph: "M8 22v-9a4 4 0 018 0v9z" },
  door: {
    colour: "#7a4a21",
    shape: "M3 2h18v20H3z",
    glyph: "M12 6a3 3 0 00-1.4 5.7L9.5 18h5l-1.1-6.3A3 3 0 0012 6",
  },
  blocker: { colour: "#232936", shape: discShape, glyph: "M6 10.5h12v3H6z" },
  "no stopping": { colour: "#687083", shape: discShape, glyph: "M8 7h3v10H8zM13 7h3v10h-3z" },
};

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {PinKind} kind
 * @param {Point} centre
 * @param {number} size
 */
export function drawSign(pen, kind, { x, y }, size) {
  const { colour, shape, glyph } = signs[kind];
  const outline = new Path2D(shape);
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 24, size / 24);
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 3.5, lineJoin: "round", fillStyle: colour });
  pen.stroke(outline);
  pen.fill(outline);
  pen.fillStyle = "#fff";
  pen.fill(new Path2D(glyph));
  pen.restore();
}

/** A sign for a key or a button. @param {PinKind} kind */
export function signPicture(kind) {
  const side = 54;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d");
  if (pen) drawSign(pen, kind, { x: side / 2, y: side / 2 }, side * 0.86);
  canvas.className = "sign";
  return canvas;
}
