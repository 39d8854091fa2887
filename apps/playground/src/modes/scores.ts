// The table of work and time that the comparison shows.
import type { IndexState } from "../app/index-builder.js";
import type { Answer } from "../engine/solver.js";
import { element, numberText } from "../view/dom.js";

export interface Score {
  name: string;
  path?: Answer | undefined;
  milliseconds?: number | undefined;
}

function timeText(milliseconds: number): string {
  const rounded = (number: number) => numberText(Number(number.toPrecision(2)));
  if (milliseconds < 1) return `${rounded(milliseconds * 1000)} µs`;
  return milliseconds < 1000 ? `${rounded(milliseconds)} ms` : `${rounded(milliseconds / 1000)} s`;
}

function indexText(index: IndexState): string {
  if (index.stage === "refused") return `${index.why}.`;
  if (index.stage === "building") return `Building the index: ${Math.floor(index.done * 100)}%`;
  const size =
    index.bytes < 1e6 ? `${Math.ceil(index.bytes / 1e3)} KB` : `${(index.bytes / 1e6).toFixed(1)} MB`;
  return `The index took ${timeText(index.milliseconds)} to build, and holds ${size}.`;
}

/** The bar under each row is its time. */
export function scoreTable(scores: Score[], index: IndexState): HTMLElement[] {
  const slowest = Math.max(...scores.map(({ milliseconds = 0 }) => milliseconds));
  const rows = scores.map(({ name, path, milliseconds }) => {
    const texts = [
      path?.cells.length ? numberText(path.cost) : "–",
      path ? numberText(path.expanded) : "–",
      milliseconds === undefined ? "–" : timeText(milliseconds),
    ];
    const row = element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      ...texts.map((text) => element("td", {}, text)),
    );
    row.style.setProperty("--share", `${milliseconds ? (100 * milliseconds) / slowest : 0}%`);
    return row;
  });
  const headings = ["Method", "Cost", "Nodes", "Time"].map((text) => element("th", { scope: "col" }, text));
  return [
    element("table", {}, element("thead", {}, element("tr", {}, ...headings)), element("tbody", {}, ...rows)),
    element("p", { class: "note" }, indexText(index)),
  ];
}
