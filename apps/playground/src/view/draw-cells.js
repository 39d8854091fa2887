// Draws the ground and the washes over it. The time follows the cells in view, and at most the pixels.
import { shades, tones } from "./theme.js";

/** @import { Sheet } from "./sheet.js" */

const bitmapPen = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d")
);
let bitmap = new ImageData(1, 1);

/**
 * @param {Sheet} sheet
 * @param {Uint8Array | undefined} washes
 */
export function drawCells(sheet, washes) {
  const { ground, isDetailed } = sheet;
  if (isDetailed && !ground.lattice.isSquare) {
    drawPolygons(sheet, washes);
    return;
  }
  drawBitmap(sheet, washes);
  if (!isDetailed) return;
  roundCorners(sheet, washes);
  drawGridLines(sheet);
  roundMap(sheet);
}

/**
 * A pixel for each cell, or for a sample of them, stretched to size.
 * @param {Sheet} sheet
 * @param {Uint8Array | undefined} washes
 */
function drawBitmap(sheet, washes) {
  const { pen, ground, first, last, scale, view } = sheet;
  const { pitch, half, slant, shiftsRows, shiftsColumns } = ground.lattice;
  const stride = Math.max(1, Math.floor(0.8 / scale));
  const [columns, rows] = [last.x - first.x + 1, last.y - first.y + 1];
  const [width, height] = [Math.ceil(columns / stride), Math.ceil(rows / stride)];
  if (bitmap.width !== width || bitmap.height !== height) {
    bitmap = new ImageData(width, height);
    Object.assign(bitmapPen.canvas, { width, height });
  }

  const pixels = new Uint32Array(bitmap.data.buffer);
  const [colours, cellTones, toneCount] = [sheet.theme.pixels, ground.tones, tones.count];
  for (let row = 0, pixel = 0; row < height; row++) {
    let index = (first.y + row * stride) * ground.width + first.x;
    for (let column = 0; column < width; column++, index += stride) {
      pixels[pixel++] = colours[(washes?.[index] ?? 0) * toneCount + (cellTones[index] ?? 0)] ?? 0;
    }
  }
  bitmapPen.putImageData(bitmap, 0, 0);

  // Shifted rows or columns are drawn in line, halfway to where they belong.
  const left = half.x + (first.x - 0.5) * pitch.x + (shiftsRows ? slant.x / 2 : 0);
  const top = half.y + (first.y - 0.5) * pitch.y + (shiftsColumns ? slant.y / 2 : 0);
  pen.imageSmoothingEnabled = scale * devicePixelRatio < 1;
  pen.drawImage(
    bitmapPen.canvas,
    view.x + left * scale,
    view.y + top * scale,
    columns * pitch.x * scale,
    rows * pitch.y * scale,
  );
}

/**
 * @param {Sheet} sheet
 * @param {Uint8Array | undefined} washes
 * @param {number} index
 */
function fillOf({ theme, ground }, washes, index) {
  return theme.fills[(washes?.[index] ?? 0) * tones.count + (ground.tones[index] ?? 0)] ?? "";
}

/**
 * @param {Sheet} sheet
 * @param {Uint8Array | undefined} washes
 */
function drawPolygons(sheet, washes) {
  sheet.forEachShown((index, cell) => {
    sheet.outline(cell, sheet.ground.tones[index] === tones.wall ? -0.6 : 1);
    sheet.pen.fillStyle = fillOf(sheet, washes, index);
    sheet.pen.fill();
  });
}

/**
 * Where three cells of one tone meet a fourth, their tone takes the tip of its corner.
 * @param {Sheet} sheet
 * @param {Uint8Array | undefined} washes
 */
function roundCorners(sheet, washes) {
  const { pen, ground, scale } = sheet;
  const radius = scale * 0.36;
  sheet.forEachShown((index, cell) => {
    for (let corner = 0; corner < 4; corner++) {
      const [dx, dy] = [corner & 1 ? 1 : -1, corner & 2 ? 1 : -1];
      const tone = ground.tones[index + dx];
      const across = index + dy * ground.width;
      if (tone === ground.tones[index] || tone !== ground.tones[across]) continue;
      if (tone !== ground.tones[across + dx] || !ground.contains({ x: cell.x + dx, y: cell.y })) continue;
      const middle = sheet.centre(cell);
      pen.fillStyle = fillOf(sheet, washes, index + dx);
      fillTip(pen, middle.x + (dx * scale) / 2, middle.y + (dy * scale) / 2, -dx * radius, -dy * radius);
    }
  });
}

/** @param {Sheet} sheet */
function drawGridLines({ pen, theme, first, last, scale, view }) {
  const [left, top] = [view.x + first.x * scale, view.y + first.y * scale];
  const [columns, rows] = [last.x - first.x + 1, last.y - first.y + 1];
  const hair = 1 / devicePixelRatio;
  pen.fillStyle = theme.of(shades.wall);
  pen.globalAlpha = Math.min(0.09, scale / 200);
  for (let x = 1; x < columns; x++) pen.fillRect(left + x * scale, top, hair, rows * scale);
  for (let y = 1; y < rows; y++) pen.fillRect(left, top + y * scale, columns * scale, hair);
  pen.globalAlpha = 1;
}

/** @param {Sheet} sheet */
function roundMap({ pen, theme, ground, scale, view }) {
  const radius = Math.min(scale / 2, 14);
  pen.fillStyle = theme.of(shades.stage);
  for (let corner = 0; corner < 4; corner++) {
    const [right, down] = [corner & 1, corner >> 1];
    const [x, y] = [view.x + right * ground.width * scale, view.y + down * ground.height * scale];
    fillTip(pen, x, y, right ? -radius : radius, down ? -radius : radius);
  }
}

/**
 * What rounding takes from the corner at (x, y), whose sides run `across` and `down` from there.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} across
 * @param {number} down
 */
function fillTip(pen, x, y, across, down) {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(x + across, y);
  pen.quadraticCurveTo(x, y, x, y + down);
  pen.fill();
}
