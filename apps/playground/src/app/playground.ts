// Puts the page together, and switches between its modes.
import { CompareMode } from "../modes/compare-mode.js";
import { FloodMode } from "../modes/flood-mode.js";
import { type Mode, type ModeName, modeNames, type Workshop } from "../modes/mode.js";
import { QuestMode } from "../modes/quest-mode.js";
import { SearchMode } from "../modes/search-mode.js";
import { Camera } from "../view/camera.js";
import { brand, choice, element, iconButton } from "../view/dom.js";
import { themeButton } from "../view/theme.js";
import type { Drawing } from "./drawing.js";
import { type Engine, Follower } from "./engine-link.js";
import { help } from "./help.js";
import { mapMenu } from "./map-menu.js";
import { warn } from "./message.js";
import { Painter } from "./painter.js";
import { rulesForm } from "./rules-form.js";
import { shareButton } from "./sharing.js";
import type { State } from "./state.js";
import { toolbar } from "./toolbar.js";

export class Playground {
  readonly #drawing: Drawing;
  readonly #modes: Record<ModeName, Mode>;
  readonly #follower: Follower;
  readonly #tools: ReturnType<typeof toolbar>;
  readonly #forms: HTMLElement[];
  readonly #tabs = choice<ModeName>(
    "Mode",
    modeNames.map((name) => [name, name]),
    this.enter.bind(this),
  );
  readonly #stage = element("main");
  readonly #panel = element("aside");
  readonly #undo = iconButton("undo", "Undo", () => this.#drawing.undo());
  readonly #redo = iconButton("redo", "Redo", () => this.#drawing.redo());
  #mode: ModeName = "Search";

  constructor(engine: Engine, drawing: Drawing) {
    this.#drawing = drawing;
    const work = (outdated: AbortSignal) => this.#modes[this.#mode].solve(outdated);
    this.#follower = new Follower(engine, drawing, work, warn.bind(undefined, "The engine refused"));
    const workshop: Workshop = {
      engine,
      drawing,
      camera: new Camera(),
      painter: new Painter(drawing),
      refresh: this.#follower.refresh.bind(this.#follower),
    };
    this.#modes = {
      Search: new SearchMode(workshop),
      Compare: new CompareMode(workshop),
      Range: new FloodMode(workshop, "range"),
      Flow: new FloodMode(workshop, "field"),
      Quest: new QuestMode(workshop),
    };
    this.#tools = toolbar(drawing, workshop.painter);
    this.#forms = [this.#tools.overflow, rulesForm(drawing), help()];

    drawing.addEventListener("change", this.#update.bind(this));
    addEventListener("keydown", this.#onKey.bind(this));
    document.body.prepend(this.#header(workshop), this.#stage, this.#panel);
  }

  get state(): State {
    return { setup: this.#drawing.setup, mode: this.#mode };
  }

  enter(name: ModeName): void {
    this.#modes[this.#mode].leave?.();
    this.#mode = name;
    this.#tabs.show(name);
    const { stage, panel } = this.#modes[name];
    const isEditable = name !== "Quest";
    this.#stage.replaceChildren(...(isEditable ? [this.#tools.root] : []), ...stage);
    this.#panel.replaceChildren(...panel, ...(isEditable ? this.#forms : []));
    this.#update();
  }

  #update(): void {
    this.#undo.disabled = this.#mode === "Quest" || !this.#drawing.canUndo;
    this.#redo.disabled = this.#mode === "Quest" || !this.#drawing.canRedo;
    this.#modes[this.#mode].draw();
    this.#follower.refresh();
  }

  #header({ engine, drawing, camera }: Workshop): HTMLElement {
    const maps = mapMenu(engine, drawing, () => {
      camera.fit();
      if (this.#mode === "Quest") this.enter("Search");
    });
    const share = shareButton(drawing, () => this.state);
    const actions = element(
      "div",
      { class: "actions" },
      this.#undo,
      this.#redo,
      ...maps,
      share,
      themeButton(),
    );
    return element("header", {}, brand("playground"), element("nav", {}, this.#tabs.root), actions);
  }

  #onKey(event: KeyboardEvent): void {
    if (this.#mode === "Quest" || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    if (!event.ctrlKey && !event.metaKey) {
      this.#tools.pickNumber(Number(key));
    } else if (key === "z" || key === "y") {
      event.preventDefault();
      if (key === "y" || event.shiftKey) this.#drawing.redo();
      else this.#drawing.undo();
    }
  }
}
