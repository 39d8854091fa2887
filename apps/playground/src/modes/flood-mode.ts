// A range from the start, or a flow field toward the goals.
import { slider } from "../app/fields.js";
import { element, figures, numberText, section } from "../view/dom.js";
import type { Ground } from "../view/ground.js";
import { heatKey, keyList } from "../view/key.js";
import type { Cell } from "../view/lattice.js";
import type { Flood } from "../view/sheet.js";
import { editableBoard, type Mode, questionOf, sceneOf, type Workshop } from "./mode.js";

const texts = {
  range: {
    title: "Range",
    values: "cost to get here",
    hint: "Drag the walker to see how far it gets on its budget.",
    about: "Every cell that the unit can stop on for at most the budget, as in a tactics game.",
  },
  field: {
    title: "Flow field",
    values: "cost to a goal",
    hint: "Drag the flag, or add more with the Goal tool. On a large map, zoom in to see the arrows.",
    about:
      "One search gives every cell its cheapest step, for any number of units. Turn options do not apply.",
  },
};

export class FloodMode implements Mode {
  readonly stage;
  readonly panel;
  readonly #workshop;
  readonly #kind;
  readonly #board;
  readonly #budget;
  readonly #summary = element("div", { class: "contents" });
  #shown: { ground: Ground; flood: Flood; way: Cell[] } | undefined;

  constructor(workshop: Workshop, kind: keyof typeof texts) {
    const { drawing } = workshop;
    const { title, hint, about } = texts[kind];
    this.#workshop = workshop;
    this.#kind = kind;
    this.#board = editableBoard("Map", workshop);
    this.#budget = slider("Budget", {
      min: 0,
      max: 1,
      slide: (budget) => drawing.update({ budget }),
      release: drawing.commit.bind(drawing),
    });
    this.#budget.root.hidden = kind !== "range";
    this.stage = [this.#board.root, element("p", { class: "hint" }, hint)];
    this.panel = [section(title, this.#summary, this.#budget.root, element("p", { class: "note" }, about))];
  }

  draw(): void {
    const { setup } = this.#workshop.drawing;
    const scene = sceneOf(setup);
    if (this.#kind === "range")
      scene.pins = scene.pins.map((pin) => ({ ...pin, faded: pin.kind === "goal" }));
    if (this.#shown?.ground === setup.ground) {
      scene.flood = this.#shown.flood;
      scene.lines = [{ cells: this.#shown.way, style: "path" }];
    }
    this.#board.show(scene);
    this.#budget.input.max = String(2 * (setup.ground.width + setup.ground.height));
    this.#budget.show(setup.budget);
  }

  async solve(): Promise<void> {
    const { engine, drawing } = this.#workshop;
    const { setup } = drawing;
    const { values: name } = texts[this.#kind];
    const { way, count, ...flood } = await engine[this.#kind](questionOf(setup));
    this.#shown = { ground: setup.ground, flood: { ...flood, name }, way };
    const fromStart = flood.values[setup.ground.index(setup.start)] ?? Infinity;
    const entries: [string, string][] = [
      [this.#kind === "range" ? "cells in range" : "cells", numberText(count)],
    ];
    if (this.#kind === "field")
      entries.push(["from the start", fromStart === Infinity ? "–" : numberText(fromStart)]);
    this.#summary.replaceChildren(figures(entries), keyList([heatKey(name, flood.most)]));
    this.draw();
  }
}
