// Builds the drawing's index in a worker of its own, and hands it to the engine as a baked file.
import { proxy, transfer } from "comlink";
import { type Engine, startEngine } from "./engine-link.js";
import type { Drawing } from "./drawing.js";

export type IndexState =
  | { stage: "building"; done: number }
  | { stage: "ready"; milliseconds: number; bytes: number }
  | { stage: "refused"; why: string };

export class IndexBuilder {
  readonly #engine: Engine;
  readonly #drawing: Drawing;
  readonly #report: () => void;
  /** What the index is of. */
  #subject: unknown[] = [];
  #worker: ReturnType<typeof startEngine> | undefined;
  #isBuilding = false;
  state: IndexState = { stage: "building", done: 0 };

  constructor(engine: Engine, drawing: Drawing, report: () => void) {
    this.#engine = engine;
    this.#drawing = drawing;
    this.#report = report;
  }

  /** Starts over if the map or the rules have changed, as soon as the edit ends. */
  follow(): void {
    const { ground, rules } = this.#drawing.setup;
    const subject = [ground, rules, this.#drawing.revision];
    if (subject.every((part, i) => part === this.#subject[i])) return;
    this.stop();
    if (rules.turnCost > 0 || rules.straightFactor < 1 || rules.fewestTurns) {
      this.state = { stage: "refused", why: "An index takes no turn options" };
    } else if (!this.#drawing.isEditing) {
      this.#subject = subject;
      void this.#build(subject);
    }
  }

  stop(): void {
    if (this.#isBuilding) {
      this.#worker?.stop();
      this.#worker = undefined;
    }
    this.#isBuilding = false;
    this.#subject = [];
    this.state = { stage: "building", done: 0 };
  }

  async #build(subject: unknown[]): Promise<void> {
    const { ground, rules } = this.#drawing.setup;
    const enter = (state: IndexState) => {
      if (subject !== this.#subject) return;
      this.state = state;
      this.#isBuilding = state.stage === "building";
      this.#report();
    };
    this.#isBuilding = true;
    try {
      const builder = await (this.#worker ??= startEngine()).ready;
      const progress = (done: number) => {
        if (this.#isBuilding) enter({ stage: "building", done });
      };
      const { baked, ...figures } = await builder.bakeIndex(ground.land, rules, proxy(progress));
      await this.#engine.useBaked(transfer(baked, [baked.buffer]), rules);
      enter({ stage: "ready", ...figures });
    } catch (error) {
      enter({ stage: "refused", why: error instanceof Error ? error.message : String(error) });
    }
  }
}
