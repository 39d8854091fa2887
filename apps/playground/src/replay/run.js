// A run as apps/cli/replay.cpp writes it, and its parts as the views take them.
import { Ground, Palette } from "../view/ground.js";

/** @import { Barrier } from "../view/ground.js" */
/** @import { Cell } from "../view/lattice.js" */
/** @import { Outcome } from "../view/outcome.js" */
/** @import { Pin } from "../view/pins.js" */
/** @import { Moment } from "../view/quest-timeline.js" */
/** @import { Landmark } from "../view/quest-view.js" */
/** @import { Visits } from "../view/trace.js" */

/**
 * The part of a map that the page holds. Every cell of a run is counted from the corner of the whole map.
 * @typedef {object} StoredMap
 * @property {string} name
 * @property {Cell} corner
 * @property {Cell} origin What the editor calls the corner.
 * @property {number} width
 * @property {number} height
 * @property {number} layout
 * @property {(number | null)[]} costs Of each run of equal cells; null is a wall.
 * @property {number[]} lengths Of each run.
 * @property {Barrier[]} thinWalls From the corner of the part.
 * @property {Barrier[]} oneWays
 * @property {[cost: number, name: string][]} terrainNames
 */
/**
 * Each visit's cell is given by its distance from the one before.
 * @typedef {{ dx: number[], dy: number[], closed: number[], g: number[], h: number[], cut: boolean }} StoredSearch
 */
/**
 * @typedef {object} PathRun
 * @property {"path"} kind
 * @property {string} title
 * @property {StoredMap} map
 * @property {Outcome} path
 * @property {string} summary
 * @property {Cell[]} smoothed
 * @property {Pin[]} pins
 * @property {number} unitSize
 * @property {{ plain: StoredSearch, live: StoredSearch }} searches
 */
/**
 * @typedef {object} QuestRun
 * @property {"quest"} kind
 * @property {string} title
 * @property {StoredMap[]} maps
 * @property {string} summary
 * @property {string[]} objectives
 * @property {Landmark[]} landmarks
 * @property {(Omit<Moment, "search" | "cellCost"> & { cellCost: number | null, search?: StoredSearch })[]} moments
 */

/**
 * @param {string} base64 Of deflated JSON.
 * @returns {Promise<PathRun | QuestRun>}
 */
export function unpackRun(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {StoredMap[]} maps */
export const paletteOf = (maps) =>
  new Palette(maps.map(({ costs }) => costs.map((cost) => cost ?? Infinity)));

/**
 * @param {StoredMap} map
 * @param {Palette} palette
 */
export function groundOf(map, palette) {
  const costs = new Float64Array(map.width * map.height);
  let start = 0;
  for (const [run, length] of map.lengths.entries())
    costs.fill(map.costs[run] ?? Infinity, start, (start += length));
  return Object.assign(new Ground({ ...map, costs }, palette), { origin: map.origin });
}

/**
 * @param {StoredMap} map
 * @param {Cell} cell
 */
export const cellIn = ({ corner }, { x, y }) => ({ x: x - corner.x, y: y - corner.y });

/**
 * @param {StoredMap} map
 * @param {StoredSearch} search
 * @returns {Visits}
 */
export function visitsOf({ corner, width }, { dx, dy, closed, g, h }) {
  let index = -(corner.y * width + corner.x);
  return {
    cells: new Uint32Array(dx.length).map((_, i) => (index += (dy[i] ?? 0) * width + (dx[i] ?? 0))),
    closed: Uint8Array.from(closed),
    g: Float64Array.from(g),
    h: Float64Array.from(h),
  };
}
