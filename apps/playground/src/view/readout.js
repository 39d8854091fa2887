// What is known of the cell under the pointer.
import { element, numberText } from "./dom.js";

/** @import { Cell } from "./lattice.js" */
/** @import { Scene } from "./sheet.js" */

/**
 * @param {Scene} scene
 * @param {Cell} cell
 */
export function readoutOf({ ground, trace, flood }, cell) {
  const index = ground.index(cell);
  const cost = ground.cost(cell);
  const visit = trace?.visitAt(index);
  const facts = [cost === Infinity ? "wall" : `cost ${numberText(cost)}`];
  if (visit) facts.push(visit.closed ? "closed" : "open");
  const place = element("b", {}, [cell.x + ground.origin.x, cell.y + ground.origin.y].join(", "));
  const rows = [element("p", {}, place, ` · ${facts.join(" · ")}`)];

  const add = (/** @type {string} */ name, /** @type {string} */ meaning, /** @type {number} */ value) => {
    const number = element("b", { "data-value": name || meaning }, numberText(value));
    rows.push(element("div", {}, element("i", {}, name), element("span", {}, meaning), number));
  };
  if (visit) {
    add("g", "from the start", visit.g);
    add("h", "at least, to go", visit.h);
    add("f", "g + h", visit.f);
  }
  const value = flood?.values[index] ?? Infinity;
  if (flood && value !== Infinity) add("", flood.name, value);
  return rows;
}
