// A quest's walk as steps to play: for each stretch on one map, its search and then its moves.

/** @import { Cell } from "./lattice.js" */
/** @import { Visits } from "./trace.js" */

/**
 * How things stand after an event of the walk, or at its start.
 * @typedef {object} Moment
 * @property {"start" | "step" | "hop" | "pick_up"} kind
 * @property {number} map
 * @property {Cell} cell
 * @property {number} cellCost
 * @property {number} legCost
 * @property {number} total
 * @property {number} objective The one picked up or headed for, or -1.
 * @property {Visits | undefined} [search] On the first step of a stretch: a plain A* search for all of it.
 */
/**
 * @typedef {object} Beat
 * @property {number} now The moment that it shows.
 * @property {number} first The moment from which the stretch sets out.
 * @property {number} last The moment at which the stretch ends.
 * @property {number} searched The share of the stretch's search that is done.
 */

const beatsOfSearch = 12;

/**
 * @param {Moment[]} moments
 * @returns {Beat[]}
 */
export function beatsOf(moments) {
  const beats = [];
  for (let first = 0, last = 0; first < moments.length; first = ++last) {
    while (moments[last + 1]?.kind === "step") last++;
    const searchBeats = moments[first + 1]?.search ? beatsOfSearch : 0;
    for (let i = 0; i < searchBeats; i++) beats.push({ now: first, first, last, searched: i / searchBeats });
    for (let now = first; now <= last; now++) beats.push({ now, first, last, searched: 1 });
  }
  return beats;
}
