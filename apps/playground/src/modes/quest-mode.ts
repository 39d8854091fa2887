// The example quest.
import adventure from "../../../../examples/adventure/quest.yaml";
import { element, numberText } from "../view/dom.js";
import { Ground, Palette } from "../view/ground.js";
import { QuestView } from "../view/quest-view.js";
import type { Mode, Workshop } from "./mode.js";

export class QuestMode implements Mode {
  readonly #workshop;
  readonly #stage = element("div", { class: "contents" });
  readonly #panel = element("div");
  readonly stage = [this.#stage];
  readonly panel = [this.#panel];
  #view: QuestView | undefined;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  draw(): void {
    // The quest has maps of its own.
  }

  async solve(): Promise<void> {
    if (this.#view) return;
    const { maps, cost, ...quest } = await this.#workshop.engine.playQuest(adventure);
    const palette = new Palette(maps.map(({ land }) => land.costs));
    this.#view = new QuestView({
      ...quest,
      maps: maps.map(({ name, land }) => ({ name, ground: new Ground(land, palette) })),
      summary: `The beacon needs its lens and oil, and its tower is locked. Of all the orders that light it, this is the cheapest, at ${numberText(cost)}. Press play.`,
    });
    this.#stage.append(...this.#view.stage);
    this.#panel.append(...this.#view.panel);
  }

  leave(): void {
    this.#view?.transport.pause();
  }
}
