// Draws a scene: its cells, and then the marks on them.
import { drawCells } from "./draw-cells.js";
import { drawSign } from "./pins.js";
import { shades } from "./theme.js";
import { washes } from "./washes.js";

/** @import { Cell } from "./lattice.js" */
/** @import { Pin } from "./pins.js" */
/** @import { Line, Scene, Sheet } from "./sheet.js" */
/** @import { Trace } from "./trace.js" */

/** On small cells, a search with no more visits than this has dots too, or it could hardly be seen. */
const sparseVisits = 3000;

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {Cell | undefined} cursor
 */
export function drawScene(sheet, { trace, flood, lines, pins, unitSize = 1 }, cursor) {
  Object.assign(sheet.pen, { lineCap: "round", lineJoin: "round" });
  // Where there is room for a search's marks, they leave the ground its own colour.
  drawCells(sheet, flood?.washes ?? (sheet.isDetailed ? undefined : trace?.washes));
  if (trace) drawVisits(sheet, trace);
  if (sheet.isDetailed && flood?.directions) drawFlow(sheet, flood.directions);
  if (sheet.scale >= 4) drawBarriers(sheet);
  for (const line of lines) drawLine(sheet, line, unitSize);
  if (cursor) {
    sheet.outline(cursor);
    sheet.stroke(sheet.theme.of(shades.ink), 1.5);
  }
  const shown = pins.filter(({ cell }) => sheet.shows(cell));
  for (const pin of shown) drawPin(sheet, pin, unitSize, shown.length > 40);
  for (const pin of shown) drawLabel(sheet, pin);
}

/**
 * The width of a sign, which stays large enough to grab however small the cells.
 * @param {number} scale
 */
export const signSize = (scale) => Math.max(Math.min(20, 12 + scale), Math.min(scale * 1.25, 22 + scale / 3));

/**
 * A ring on each open cell, and a dot on each closed one.
 * @param {Sheet} sheet
 * @param {Trace} trace
 */
function drawVisits(sheet, trace) {
  const { pen, theme, ground, scale } = sheet;
  const [dot, ring] = [Math.max(Math.min(scale * 0.15, 8), 1.4), Math.max(Math.min(scale * 0.22, 12), 2.2)];
  const [closed, open, paper] = [theme.of(shades.closed), theme.of(shades.open), theme.of(shades.paper)];
  const mark = (/** @type {number} */ index, /** @type {Cell} */ cell) => {
    const wash = trace.washes[index];
    if (!wash) return;
    const { x, y } = sheet.centre(cell);
    const isOpen = wash === washes.open;
    pen.globalAlpha = isOpen ? 1 : 0.55;
    pen.fillStyle = isOpen ? paper : closed;
    pen.beginPath();
    pen.arc(x, y, isOpen ? ring : dot, 0, 2 * Math.PI);
    pen.fill();
    if (isOpen) sheet.stroke(open, Math.max(ring / 3, 1));
  };
  if (sheet.isDetailed) sheet.forEachShown(mark);
  else if (trace.visitCount <= Math.min(sparseVisits, ground.tones.length / 20))
    for (const index of new Set(trace.visited)) mark(index, ground.cell(index));
  pen.globalAlpha = 1;

  if (trace.current === undefined) return;
  sheet.outline(ground.cell(trace.current), Math.min(0, scale - 6));
  sheet.stroke(theme.of(shades.path), 2.5);
}

/**
 * Adds an arrow across a cell to the current path.
 * @param {Sheet} sheet
 * @param {Cell} cell
 * @param {number} direction
 */
function addArrow(sheet, cell, direction) {
  const heading = sheet.ground.lattice.heading(direction);
  if (!heading) return;
  const { pen, scale } = sheet;
  const { x, y } = sheet.centre(cell);
  const [dx, dy] = [heading.x * scale * 0.22, heading.y * scale * 0.22];
  pen.moveTo(x - dx, y - dy);
  pen.lineTo(x + dx, y + dy);
  pen.moveTo(x + dx * 0.25 - dy * 0.65, y + dy * 0.25 + dx * 0.65);
  pen.lineTo(x + dx, y + dy);
  pen.lineTo(x + dx * 0.25 + dy * 0.65, y + dy * 0.25 - dx * 0.65);
}

/**
 * @param {Sheet} sheet
 * @param {Uint8Array} directions
 */
function drawFlow(sheet, directions) {
  sheet.pen.beginPath();
  sheet.forEachShown((index, cell) => addArrow(sheet, cell, directions[index] ?? -1));
  sheet.pen.globalAlpha = 0.6;
  sheet.stroke(sheet.theme.of(shades.ink), 1);
  sheet.pen.globalAlpha = 1;
}

/** @param {Sheet} sheet */
function drawBarriers(sheet) {
  const { pen, ground, scale, theme } = sheet;
  pen.beginPath();
  for (const [x, y, flow] of ground.land.oneWays) if (sheet.shows({ x, y })) addArrow(sheet, { x, y }, flow);
  sheet.stroke(theme.of(shades.ink), scale / 14);
  pen.beginPath();
  for (const [x, y, direction] of ground.land.thinWalls) {
    const side = sheet.shows({ x, y }) && ground.lattice.side(direction);
    if (!side) continue;
    const middle = sheet.centre({ x, y });
    pen.moveTo(middle.x + side[0].x * scale, middle.y + side[0].y * scale);
    pen.lineTo(middle.x + side[1].x * scale, middle.y + side[1].y * scale);
  }
  sheet.stroke(theme.of(shades.wall), scale / 6);
}

/**
 * @param {Sheet} sheet
 * @param {Line} line
 * @param {number} unitSize
 */
function drawLine(sheet, { cells, style }, unitSize) {
  const { pen, theme, scale } = sheet;
  const points = cells.map((cell) => sheet.centre(cell, unitSize));
  pen.beginPath();
  for (const [i, { x, y }] of points.entries()) {
    const [before, after] = [points[i - 1], points[i + 1]];
    const isMidway =
      before && after && Math.hypot(before.x + after.x - 2 * x, before.y + after.y - 2 * y) < 1e-6;
    if (!isMidway) pen.lineTo(x, y);
  }
  const colour = theme.of(style === "smoothed" ? shades.smoothed : shades.path);
  const width = Math.max(2.5, Math.min(scale * 0.22, 10)) * (style === "path" ? 1 : 0.6);
  if (style === "path" && unitSize > 1) {
    pen.globalAlpha = 0.18;
    sheet.stroke(colour, scale * unitSize);
  }
  pen.globalAlpha = style === "faint" ? 0.55 : 1;
  if (style === "path") sheet.stroke(theme.of(shades.paper), width + 3);
  if (style === "smoothed") pen.setLineDash([width, 2 * width]);
  sheet.stroke(colour, width);
  pen.setLineDash([]);
  pen.globalAlpha = 1;
}

/**
 * @param {Sheet} sheet
 * @param {Pin} pin
 * @param {number} unitSize
 * @param {boolean} isCrowded
 */
function drawPin(sheet, { kind, cell, faded }, unitSize, isCrowded) {
  const { pen, scale } = sheet;
  const isUnit = kind === "start" || kind === "hero";
  const size = isUnit || kind === "goal" ? unitSize : 1;
  const centre = sheet.centre(cell, size);
  if (size > 1) {
    pen.beginPath();
    pen.roundRect(
      centre.x - (size * scale) / 2,
      centre.y - (size * scale) / 2,
      size * scale,
      size * scale,
      4,
    );
    sheet.stroke(sheet.theme.of(shades.ink), 1.5);
  }
  pen.globalAlpha = faded ? 0.35 : 1;
  drawSign(pen, kind, centre, isCrowded && !isUnit ? Math.max(6, scale * 0.8) : signSize(scale));
  pen.globalAlpha = 1;
}

/**
 * @param {Sheet} sheet
 * @param {Pin} pin
 */
function drawLabel(sheet, { cell, label, faded }) {
  if (!label || faded) return;
  const { pen, theme } = sheet;
  const { x: wanted, y } = sheet.centre(cell);
  const middle = y - signSize(sheet.scale) / 2 - 13;
  Object.assign(pen, { font: "600 12px Inter, system-ui, sans-serif", textAlign: "center" });
  const width = Math.min(pen.measureText(label).width, 160);
  const x = Math.max(width / 2 + 9, Math.min(wanted, sheet.size.x - width / 2 - 9));
  pen.beginPath();
  pen.roundRect(x - width / 2 - 7, middle - 10, width + 14, 20, 10);
  pen.fillStyle = theme.of(shades.paper);
  pen.fill();
  pen.fillStyle = theme.of(shades.ink);
  pen.fillText(label, x, middle + 4, width);
}
