// The colours of a map. Whatever must be told apart differs in lightness or shape, and not only in hue.
import { iconButton } from "./dom.js";
import { washes } from "./washes.js";

/** @typedef {readonly [light: number, dark: number]} Shade Each is 0xRRGGBB. */

/** A cell's tone is its ground's colour: one of six kinds of land, a step of a ramp, or a wall. */
export const tones = { ramp: 6, rampSteps: 32, wall: 38, count: 39 };

/** @satisfies {Record<string, Shade>} */
export const shades = {
  stage: [0xeceae4, 0x101318],
  paper: [0xffffff, 0x14171d],
  ink: [0x232936, 0xe9ecf2],
  wall: [0x3d4559, 0x828da6],
  path: [0xe8590c, 0xff922b],
  smoothed: [0x1c56c8, 0x8fc1ff],
  open: [0x5b3fd6, 0xc4b5ff],
  closed: [0x7a5cf0, 0xa18cff],
};

/** @type {Shade[]} From the cheapest to the dearest: floor, grass, forest, sand, rock and water. */
const lands = [
  [0xfcfaf3, 0x1e232c],
  [0xdfeec6, 0x27392f],
  [0x9ccb9b, 0x2d5c41],
  [0xecd9a8, 0x5b5134],
  [0xb9a58e, 0x6a564c],
  [0x8cc4ea, 0x1d4c7a],
];
/** @type {Shade[]} */
const dearness = [
  [0xfcfaf3, 0x1e232c],
  [0xa98a5c, 0x77603a],
];
/** @type {Shade[]} From near to far. */
const heat = [
  [0xffe066, 0xf2c94c],
  [0xff9f7a, 0xe0705a],
  [0xd57ad0, 0xa04bb0],
  [0x7d7be8, 0x4346b8],
];

/**
 * @param {Shade} from
 * @param {Shade} to
 * @param {number} share
 * @returns {Shade}
 */
function blend(from, to, share) {
  const mix = (/** @type {number} */ a, /** @type {number} */ b) =>
    [0, 8, 16].reduce(
      (sum, at) => sum | (Math.round(((a >> at) & 255) * (1 - share) + ((b >> at) & 255) * share) << at),
      0,
    );
  return [mix(from[0], to[0]), mix(from[1], to[1])];
}

/**
 * @param {Shade[]} stops
 * @param {number} share
 */
function along(stops, share) {
  const position = share * (stops.length - 1);
  const [from = shades.ink, to = from] = stops.slice(Math.floor(position));
  return blend(from, to, position % 1);
}

/**
 * @param {number} tone
 * @param {number} [wash]
 */
export function cellShade(tone, wash = washes.none) {
  if (tone === tones.wall) return shades.wall;
  const ground = lands[tone] ?? along(dearness, (tone - tones.ramp) / (tones.rampSteps - 1));
  if (wash === washes.none) return ground;
  if (wash === washes.open) return blend(ground, shades.open, 0.85);
  if (wash === washes.closed) return blend(ground, shades.closed, 0.3);
  return blend(ground, along(heat, (wash - washes.heat) / (washes.heatSteps - 1)), 0.56);
}

/** @param {number} colour */
const hexColour = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @param {Shade} shade */
export const cssColour = ([light, dark]) => `light-dark(${hexColour(light)}, ${hexColour(dark)})`;

/** The shades for a canvas, in light or in dark. */
export class Theme {
  /** @param {0 | 1} side */
  constructor(side) {
    this.side = side;
    const all = Array.from({ length: washes.count * tones.count }, (_, i) =>
      cellShade(i % tones.count, Math.floor(i / tones.count)),
    );
    /** For each wash, for each tone. */
    this.fills = all.map((shade) => this.of(shade));
    const bytes = all.flatMap(({ [side]: colour }) => [colour >> 16, colour >> 8, colour, 255]);
    /** The same as pixels of an ImageData. */
    this.pixels = new Uint32Array(Uint8Array.from(bytes).buffer);
  }

  /** @param {Shade} shade */
  of(shade) {
    return hexColour(shade[this.side]);
  }
}

const themes = /** @type {const} */ ([new Theme(0), new Theme(1)]);
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let themeIsFlipped = false;

export const currentTheme = () => themes[systemIsDark.matches === themeIsFlipped ? 0 : 1];

function announceTheme() {
  document.documentElement.style.colorScheme = currentTheme().side ? "dark" : "light";
  dispatchEvent(new Event("themechange"));
}
systemIsDark.addEventListener("change", announceTheme);

export function themeButton() {
  return iconButton("moon", "Light or dark", () => {
    themeIsFlipped = !themeIsFlipped;
    announceTheme();
  });
}
