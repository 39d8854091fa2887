// A path's status and figures, for the side panel.
import { element, figures, numberText } from "./dom.js";

/** @import { Cell } from "./lattice.js" */

/** @typedef {{ status: string, cost: number, cells: Cell[], turns: number }} Outcome */

/** @type {Record<string, string | undefined>} */
const statusTexts = {
  found: "Cheapest path",
  partial: "No goal can be reached, so this ends at the nearest cell",
  start_blocked: "No path: the unit cannot stand on the start",
  goal_blocked: "No path: the unit can stand on no goal",
  unreachable: "No path: the goal is out of reach",
};

/** @param {Outcome} outcome */
export function outcomeSummary({ status, cost, cells, turns }) {
  const text = (/** @type {number} */ number) => (cells.length > 0 ? numberText(number) : "–");
  return [
    element("h2", { class: status === "found" ? "" : "warning" }, statusTexts[status] ?? status),
    figures([
      ["cost", text(cost)],
      ["moves", text(cells.length - 1)],
      ["turns", text(turns)],
    ]),
  ];
}

/** The two searches that can be watched. */
export const searchKinds = {
  plain: {
    name: "Plain A*",
    about: "The textbook search. Each step closes the most promising open cell, and opens its neighbours.",
  },
  live: { name: "Live search", about: "What Tileway runs on an editable map. It jumps across even ground." },
};

/**
 * What a search does, and why its recording is short or empty, if it is.
 * @param {keyof typeof searchKinds} kind
 * @param {Outcome} outcome
 * @param {{ steps: number, isCut: boolean }} [recording]
 */
export function aboutSearch(kind, { cells }, recording) {
  const { about } = searchKinds[kind];
  if (recording?.isCut) return `${about} Only its first ${numberText(recording.steps)} steps are shown.`;
  if (recording?.steps === 0 && cells.length === 0)
    return `${about} Here the engine knew the answer without it.`;
  return about;
}
