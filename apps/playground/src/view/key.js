// The key to a scene's colours and signs.
import { element, numberText } from "./dom.js";
import { signPicture } from "./pins.js";
import { cellShade, cssColour, shades, tones } from "./theme.js";
import { washes } from "./washes.js";

/** @import { Palette } from "./ground.js" */
/** @import { PinKind } from "./pins.js" */
/** @import { Shade } from "./theme.js" */

/** @typedef {[picture: Node, ...label: (Node | string)[]]} KeyEntry */

/** @param {Shade[]} stops One colour, or a ramp. */
export function swatch(...stops) {
  const made = element("span", { class: stops.length > 1 ? "swatch ramp" : "swatch" });
  const colours = stops.map(cssColour).join();
  made.style.background = stops.length > 1 ? `linear-gradient(90deg, ${colours})` : colours;
  return made;
}

/**
 * @param {string} shape
 * @param {Shade} colour
 */
function markedSwatch(shape, colour) {
  const made = swatch(cellShade(0));
  made.classList.add(shape);
  made.style.color = cssColour(colour);
  return made;
}

/** @returns {KeyEntry[]} */
export function searchKey() {
  return [
    [markedSwatch("ring", shades.open), "open"],
    [markedSwatch("dot", shades.closed), "closed"],
    lineKey("path"),
  ];
}

/**
 * @param {"path" | "smoothed"} name
 * @returns {KeyEntry}
 */
export const lineKey = (name) => [markedSwatch("line", shades[name]), name];

/**
 * @param {string} name
 * @param {number} most
 * @returns {KeyEntry}
 */
export function heatKey(name, most) {
  const stops = [0, 10, 21, washes.heatSteps - 1].map((step) => cellShade(0, washes.heat + step));
  return [swatch(...stops), `${name}, 0 to ${numberText(most)}`];
}

/**
 * @param {PinKind[]} kinds
 * @returns {KeyEntry[]}
 */
export const pinKey = (kinds) => [...new Set(kinds)].map((kind) => [signPicture(kind), kind]);

/**
 * @param {Palette} palette
 * @param {[cost: number, name: string][]} names
 * @returns {KeyEntry[]}
 */
export function groundKey(palette, names) {
  const { listed, least, most } = palette;
  /** @type {KeyEntry[]} */
  const entries = listed.map((cost) => {
    const known = new Set(names.filter(([each]) => each === cost).map(([, name]) => name));
    const symbols = [...known]
      .slice(0, 3)
      .map((name) => element("code", {}, name.replace(/^'(\S+)'$/, "$1")));
    return [swatch(cellShade(palette.tone(cost))), `cost ${numberText(cost)}`, ...symbols];
  });
  if (listed.length === 0 && least < most) {
    const ramp = swatch(cellShade(palette.tone(least)), cellShade(palette.tone(most)));
    entries.push([ramp, `cost ${numberText(least)} to ${numberText(most)}`]);
  }
  return [...entries, [swatch(cellShade(tones.wall)), "wall"]];
}

/** @param {KeyEntry[]} entries */
export function keyList(entries) {
  return element("ul", { class: "key" }, ...entries.map((entry) => element("li", {}, ...entry)));
}
