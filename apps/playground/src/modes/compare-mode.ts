// Plain A*, the live search and the index, side by side and step for step.
import { IndexBuilder } from "../app/index-builder.js";
import type { Setup } from "../app/setup.js";
import type { Method } from "../engine/solver.js";
import type { Board } from "../view/board.js";
import { element, section } from "../view/dom.js";
import { keyList, searchKey } from "../view/key.js";
import { searchKinds } from "../view/outcome.js";
import { Trace } from "../view/trace.js";
import { Transport } from "../view/transport.js";
import { editableBoard, isLarge, type Mode, questionOf, sceneOf, type Workshop } from "./mode.js";
import { type Score, scoreTable } from "./scores.js";

const methods = {
  ...searchKinds,
  index: {
    name: "Index",
    about: "Worked out in advance for a map that seldom changes. It looks the way up.",
  },
};

const timing = { rounds: 6, milliseconds: 1500 };

type Result = Omit<Score, "name"> & { trace?: Trace | undefined };

export class CompareMode implements Mode {
  readonly stage;
  readonly panel;
  readonly #workshop;
  readonly #lanes: { method: Method; board: Board }[];
  readonly #builder;
  readonly #transport = new Transport(this.#drawBoards.bind(this));
  readonly #scores = element("div", { class: "scores" });
  #shown: { setup: Setup; revision: number; results: Partial<Record<Method, Result>> } | undefined;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    this.#builder = new IndexBuilder(workshop.engine, workshop.drawing, () => {
      if (this.#builder.state.stage === "ready") workshop.refresh();
      this.#drawScores();
    });
    this.#lanes = (["plain", "live", "index"] as const).map((method) => ({
      method,
      board: editableBoard(methods[method].name, workshop),
    }));
    const figures = this.#lanes.map(({ method, board }) =>
      element("figure", {}, element("figcaption", {}, methods[method].name), board.root),
    );
    const notes = Object.values(methods).map(({ name, about }) =>
      element("p", { class: "note" }, element("b", {}, `${name}: `), about),
    );
    this.stage = [element("div", { class: "compare" }, ...figures, this.#scores), this.#transport.root];
    this.panel = [section("Three ways to the same cost", ...notes, keyList(searchKey()))];
  }

  draw(): void {
    this.#builder.follow();
    this.#drawBoards();
    this.#drawScores();
  }

  async solve(outdated: AbortSignal): Promise<void> {
    const { engine, drawing } = this.#workshop;
    const { setup, revision } = drawing;
    const question = questionOf(setup);
    // When only the index is new, the searches that are being watched go on.
    const results =
      this.#shown?.setup === setup && this.#shown.revision === revision ? this.#shown.results : {};
    const show = () => {
      const steps = Math.max(...Object.values(results).map(({ trace }) => trace?.steps ?? 0));
      const isNew = this.#shown?.results !== results || steps !== this.#transport.steps;
      this.#shown = { setup, revision, results };
      if (isNew) this.#transport.load(steps);
      else this.#drawBoards();
      this.#drawScores();
    };
    const isHurried = () => outdated.aborted || drawing.isEditing;

    results.live ??= { path: await engine.find(question) };
    if (this.#builder.state.stage === "ready") results.index = { path: await engine.find(question, "index") };
    if (isLarge(setup)) show();
    for (const method of ["live", "plain"] as const) {
      if (results[method]?.trace) continue;
      if (isLarge(setup) && isHurried()) return;
      const recording = await engine.record(question, method === "plain");
      if (!recording) return;
      const trace = new Trace(recording.visits, setup.ground.tones.length);
      results[method] = { trace, path: recording.path };
    }
    show();

    // The browser compiles code better once it has run for a while, so the methods take several turns.
    const began = performance.now();
    for (let round = 0; round < timing.rounds && performance.now() - began < timing.milliseconds; round++) {
      for (const { method } of this.#lanes) {
        const result = results[method];
        if (!result || isHurried()) continue;
        result.milliseconds = Math.min(result.milliseconds ?? Infinity, await engine.time(question, method));
      }
      this.#drawScores();
    }
  }

  leave(): void {
    this.#transport.pause();
    if (this.#builder.state.stage === "building") this.#builder.stop();
  }

  #resultOf(method: Method): Result {
    if (method === "index" && this.#builder.state.stage !== "ready") return {};
    if (this.#shown?.setup.ground !== this.#workshop.drawing.setup.ground) return {};
    return this.#shown.results[method] ?? {};
  }

  #drawBoards(): void {
    for (const { method, board } of this.#lanes) {
      const { path, trace } = this.#resultOf(method);
      trace?.seek(this.#transport.step);
      const isDone =
        trace?.finished ?? this.#transport.step >= Math.min(path?.expanded ?? 0, this.#transport.steps);
      const lines = path && isDone ? [{ cells: path.cells, style: "path" } as const] : [];
      board.show({ ...sceneOf(this.#workshop.drawing.setup), trace, lines });
    }
  }

  #drawScores(): void {
    const scores = this.#lanes.map(({ method }) => ({
      name: methods[method].name,
      ...this.#resultOf(method),
    }));
    this.#scores.replaceChildren(...scoreTable(scores, this.#builder.state));
  }
}
