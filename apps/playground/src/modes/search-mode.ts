// The path, and the search that finds it.
import type { Answer } from "../engine/solver.js";
import { choice, element, section } from "../view/dom.js";
import type { Ground } from "../view/ground.js";
import { keyList, searchKey } from "../view/key.js";
import { aboutSearch, outcomeSummary, searchKinds } from "../view/outcome.js";
import { Trace } from "../view/trace.js";
import { Transport } from "../view/transport.js";
import { editableBoard, isLarge, type Mode, questionOf, sceneOf, type Workshop } from "./mode.js";

type SearchKind = keyof typeof searchKinds;

export class SearchMode implements Mode {
  readonly stage;
  readonly panel;
  readonly #workshop;
  readonly #board;
  readonly #transport = new Transport(this.draw.bind(this));
  readonly #summary = element("section", { "aria-label": "Path" });
  readonly #about = element("p", { class: "note" });
  #kind: SearchKind = "plain";
  #shown: { ground: Ground; path: Answer; trace: Trace | undefined } | undefined;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    this.#board = editableBoard("Map", workshop);
    const picker = choice<SearchKind>(
      "Search",
      [
        ["plain", searchKinds.plain.name],
        ["live", searchKinds.live.name],
      ],
      (kind) => {
        this.#kind = kind;
        workshop.refresh();
      },
    );
    picker.show(this.#kind);
    const hint = "Draw on the map, or drag the walker and the flag. Press play to watch the search.";
    this.stage = [this.#board.root, element("p", { class: "hint" }, hint), this.#transport.root];
    this.panel = [this.#summary, section("Search", picker.root, this.#about, keyList(searchKey()))];
  }

  draw(): void {
    const { setup } = this.#workshop.drawing;
    const scene = sceneOf(setup);
    if (this.#shown?.ground === setup.ground) {
      const { path, trace } = this.#shown;
      trace?.seek(this.#transport.step);
      scene.trace = trace;
      if (trace?.finished ?? true) scene.lines = [{ cells: path.cells, style: "path" }];
    }
    this.#board.show(scene);
  }

  async solve(outdated: AbortSignal): Promise<void> {
    const { engine, drawing } = this.#workshop;
    const { setup } = drawing;
    const kind = this.#kind;
    const path = await engine.find(questionOf(setup));
    const show = (trace?: Trace, isCut = false) => {
      this.#shown = { ground: setup.ground, path, trace };
      this.#summary.replaceChildren(...outcomeSummary(path));
      this.#about.textContent = aboutSearch(kind, path, trace && { steps: trace.steps, isCut });
      this.#transport.load(trace?.steps ?? 0);
    };
    if (isLarge(setup)) {
      show();
      if (outdated.aborted || drawing.isEditing) return;
    }
    const recording = await engine.record(questionOf(setup), kind === "plain");
    if (!recording) return;
    show(new Trace(recording.visits, setup.ground.tones.length), recording.isCut);
  }

  leave(): void {
    this.#transport.pause();
  }
}
