// The replay of `tileway path`.
import { Board } from "../view/board.js";
import { choice, element, section } from "../view/dom.js";
import { groundKey, keyList, lineKey, pinKey, searchKey } from "../view/key.js";
import { aboutSearch, outcomeSummary, searchKinds } from "../view/outcome.js";
import { Trace } from "../view/trace.js";
import { Transport } from "../view/transport.js";
import { cellIn, groundOf, paletteOf, visitsOf } from "./run.js";

/** @import { Line } from "../view/sheet.js" */
/** @import { PathRun } from "./run.js" */

/** @param {PathRun} run */
export function pathReplay({ map, path, smoothed, searches, summary, unitSize, pins: storedPins }) {
  const ground = groundOf(map, paletteOf([map]));
  const pins = storedPins.map((pin) => ({ ...pin, cell: cellIn(map, pin.cell) }));
  /** @type {Line[]} */
  const lines = [
    { style: "path", cells: path.cells.map((cell) => cellIn(map, cell)) },
    { style: "smoothed", cells: smoothed.map((cell) => cellIn(map, cell)) },
  ];

  const board = new Board("Map");
  const about = element("p", { class: "note" });
  /** @type {Trace | undefined} */
  let trace;
  const transport = new Transport((step) => {
    trace?.seek(step);
    board.show({ ground, pins, unitSize, trace, lines: trace?.finished ? lines : [] });
  });
  const watch = (/** @type {keyof typeof searchKinds} */ kind) => {
    trace = new Trace(visitsOf(map, searches[kind]), ground.tones.length);
    about.textContent = aboutSearch(kind, path, { steps: trace.steps, isCut: searches[kind].cut });
    picker.show(kind);
    transport.load(trace.steps);
  };
  const picker = choice(
    "Search",
    [
      ["plain", searchKinds.plain.name],
      ["live", searchKinds.live.name],
    ],
    watch,
  );
  watch(searches.plain.cut && !searches.live.cut ? "live" : "plain");

  const key = [
    ...pinKey(pins.map(({ kind }) => kind).reverse()),
    ...searchKey(),
    ...(smoothed.length > 0 ? [lineKey("smoothed")] : []),
    ...groundKey(ground.palette, map.terrainNames),
  ];
  return {
    stage: [board.root, transport.root],
    panel: [
      element("section", {}, ...outcomeSummary(path), element("p", { class: "note" }, summary)),
      section("Search", picker.root, about),
      section("Key", keyList(key)),
    ],
  };
}
