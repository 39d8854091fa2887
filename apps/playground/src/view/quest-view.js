// Plays a quest: the hero on the map of the moment, the objectives and the costs.
import { Board } from "./board.js";
import { element, figures, numberText, section } from "./dom.js";
import { groundKey, keyList, pinKey, searchKey } from "./key.js";
import { beatsOf } from "./quest-timeline.js";
import { Trace } from "./trace.js";
import { Transport } from "./transport.js";

/** @import { Ground } from "./ground.js" */
/** @import { Cell } from "./lattice.js" */
/** @import { Pin } from "./pins.js" */
/** @import { Beat, Moment } from "./quest-timeline.js" */
/** @import { Line } from "./sheet.js" */

/**
 * @typedef {object} Adventure
 * @property {string} summary
 * @property {{ name: string, ground: Ground }[]} maps They share a palette.
 * @property {[cost: number, name: string][]} terrainNames
 * @property {string[]} objectives
 * @property {Landmark[]} landmarks
 * @property {Moment[]} moments
 */
/**
 * A pin on one of the maps. It fades once its objective, if it has one, is held.
 * @typedef {Pin & { map: number, objective?: number }} Landmark
 */

const beatsPerSecond = 14;
const longestSeconds = 120;
/** More would hide the map. */
const mostLabels = 24;

/**
 * @param {number} map
 * @param {Cell} cell
 */
const placeKey = (map, { x, y }) => [map, x, y].join();

export class QuestView {
  #adventure;
  #beats;
  #board = new Board("Map of the quest");
  #mapName = element("select", { "aria-label": "Map" });
  #doing = element("span", { class: "doing" });
  #costs = element("div");
  /** @type {{ objective: number, moment: number, row: HTMLElement }[]} In the order of collection. */
  #pickUps = [];
  /** @type {{ first: number, trace: Trace } | undefined} */
  #search;
  /** @type {Map<string, string>} The map to which the hero goes from a place. */
  #exits = new Map();

  /** @param {Adventure} adventure */
  constructor(adventure) {
    this.#adventure = adventure;
    this.#beats = beatsOf(adventure.moments);
    for (const [i, { map, cell }] of adventure.moments.entries()) {
      const next = adventure.moments[i + 1]?.map ?? map;
      if (next !== map) this.#exits.set(placeKey(map, cell), adventure.maps[next]?.name ?? "");
    }
    this.transport = new Transport((step) => this.#show(step));
    for (const { name } of adventure.maps) this.#mapName.add(new Option(name));
    this.#mapName.addEventListener("change", () => {
      this.transport.pause();
      this.#show(this.transport.step, this.#mapName.selectedIndex);
    });

    const palette = adventure.maps[0]?.ground.palette;
    const key = [
      ...pinKey(["hero", ...adventure.landmarks.map(({ kind }) => kind)]),
      ...searchKey(),
      ...(palette ? groundKey(palette, adventure.terrainNames) : []),
    ];
    this.stage = [
      element("div", { class: "bar" }, this.#mapName, this.#doing),
      this.#board.root,
      this.transport.root,
    ];
    this.panel = [
      section("Cost so far", this.#costs),
      section("Objectives", this.#listObjectives(), element("p", { class: "note" }, adventure.summary)),
      section("Key", keyList(key)),
    ];
    const steps = this.#beats.length - 1;
    this.transport.load(steps, 0, Math.max(beatsPerSecond, steps / longestSeconds));
  }

  #listObjectives() {
    const { moments, objectives } = this.#adventure;
    for (const [moment, { kind, objective, total }] of moments.entries()) {
      if (kind !== "pick_up") continue;
      const name = element("span", {}, objectives[objective] ?? "");
      this.#pickUps.push({
        objective,
        moment,
        row: element("li", {}, name, element("b", {}, numberText(total))),
      });
    }
    const unplanned = this.#pickUps.length > 0 ? [] : objectives.map((name) => element("li", {}, name));
    return element("ol", { class: "objectives" }, ...this.#pickUps.map(({ row }) => row), ...unplanned);
  }

  /**
   * @param {number} step
   * @param {number} [chosenMap] By default, the hero's.
   */
  #show(step, chosenMap) {
    const { moments, maps } = this.#adventure;
    const beat = this.#beats[step];
    const moment = beat && moments[beat.now];
    const map = chosenMap ?? moment?.map ?? 0;
    const ground = maps[map]?.ground;
    if (!moment || !ground) return;

    const isHere = map === moment.map;
    const pins = this.#pinsOn(map, beat.now);
    if (isHere) pins.push({ kind: "hero", cell: moment.cell });
    if (isHere && ground === this.#board.scene?.ground)
      this.#board.camera.reveal(ground.lattice.centre(moment.cell));
    const trace = isHere ? this.#traceAt(beat, ground) : undefined;
    this.#board.show({ ground, pins, trace, lines: this.#linesOn(map, beat) });

    this.#mapName.selectedIndex = map;
    this.#doing.textContent = this.#captionAt(beat);
    this.#costs.replaceChildren(
      figures([
        ["tile", moment.cellCost === Infinity ? "wall" : numberText(moment.cellCost)],
        ["leg", numberText(moment.legCost)],
        ["total", numberText(moment.total)],
      ]),
    );
    const next = this.#pickUps.find((each) => each.moment > beat.now);
    for (const each of this.#pickUps) {
      each.row.className = each.moment <= beat.now ? "held" : each === next ? "next" : "";
    }
  }

  /** @param {Beat} beat */
  #captionAt({ now, first, searched }) {
    const { moments, objectives } = this.#adventure;
    const nameAt = (/** @type {number} */ at) => objectives[moments[at]?.objective ?? -1] ?? "the end";
    if (moments.length === 1) return "Nowhere to go";
    if (now === moments.length - 1) return "Finished";
    if (moments[first]?.kind === "pick_up" && now === first && searched < 0.5)
      return `Picked up ${nameAt(now)}`;
    return `${searched < 1 ? "Searching for" : "Walking to"} ${nameAt(now + 1)}`;
  }

  /**
   * @param {number} map
   * @param {number} now
   * @returns {Pin[]}
   */
  #pinsOn(map, now) {
    const { landmarks, objectives } = this.#adventure;
    const held = new Set(this.#pickUps.filter((each) => each.moment <= now).map((each) => each.objective));
    return landmarks
      .filter((landmark) => landmark.map === map)
      .map(({ kind, cell, objective = -1 }) => {
        const name = kind === "objective" && objectives.length <= mostLabels ? objectives[objective] : "";
        const leadsTo = kind === "portal" && this.#exits.get(placeKey(map, cell));
        return { kind, cell, faded: held.has(objective), label: leadsTo ? `to ${leadsTo}` : (name ?? "") };
      });
  }

  /**
   * The trail so far and, once its search is over, the rest of the stretch.
   * @param {number} map
   * @param {Beat} beat
   */
  #linesOn(map, { now, last, searched }) {
    const { moments } = this.#adventure;
    /** @type {Line[]} */
    const lines = [];
    for (const moment of moments.slice(0, now + 1)) {
      if (moment.map !== map) continue;
      if (moment.kind === "start" || moment.kind === "hop") lines.push({ style: "faint", cells: [] });
      lines.at(-1)?.cells.push(moment.cell);
    }
    if (searched === 1 && moments[now]?.map === map) {
      lines.push({ style: "path", cells: moments.slice(now, last + 1).map(({ cell }) => cell) });
    }
    return lines;
  }

  /**
   * @param {Beat} beat
   * @param {Ground} ground
   */
  #traceAt({ first, searched }, ground) {
    const visits = this.#adventure.moments[first + 1]?.search;
    if (!visits) return undefined;
    if (this.#search?.first !== first)
      this.#search = { first, trace: new Trace(visits, ground.tones.length) };
    const { trace } = this.#search;
    trace.seek(Math.floor(searched * trace.steps));
    return trace;
  }
}
