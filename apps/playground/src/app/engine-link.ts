// The page's end of the engine, which runs in workers so that no search or build holds up a frame.
import { type Remote, wrap } from "comlink";
import type { Services } from "../engine/worker.js";
import type { Ground } from "../view/ground.js";
import type { Drawing } from "./drawing.js";

export type Engine = Remote<Services>;

export function startEngine(): { ready: Promise<Engine>; stop: () => void } {
  const worker = new Worker(new URL("../engine/worker.ts", import.meta.url), { type: "module" });
  const ready = new Promise<Engine>((resolve, reject) => {
    const onReady = () => resolve(wrap<Services>(worker));
    worker.addEventListener("message", onReady, { once: true });
    worker.addEventListener("error", (event) =>
      reject(new Error(event.message || "its script could not be loaded")),
    );
  });
  return { ready, stop: worker.terminate.bind(worker) };
}

/** Keeps the engine's copy of the map up with the drawing, and then does some work. Only the latest edit counts. */
export class Follower {
  readonly #engine: Engine;
  readonly #drawing: Drawing;
  readonly #work: (outdated: AbortSignal) => Promise<void>;
  readonly #fail: (error: unknown) => void;
  #sent: Ground | undefined;
  #running: AbortController | undefined;

  constructor(
    engine: Engine,
    drawing: Drawing,
    work: (outdated: AbortSignal) => Promise<void>,
    fail: (error: unknown) => void,
  ) {
    this.#engine = engine;
    this.#drawing = drawing;
    this.#work = work;
    this.#fail = fail;
  }

  refresh(): void {
    if (!this.#running) {
      void this.#run();
    } else if (!this.#running.signal.aborted) {
      this.#running.abort();
      void this.#engine.abandon();
    }
  }

  async #run(): Promise<void> {
    document.body.ariaBusy = "true";
    do {
      this.#running = new AbortController();
      // Messages arrive in order, so the work need not wait for the map.
      const outcomes = await Promise.allSettled([this.#sendMap(), this.#work(this.#running.signal)]);
      const failure = outcomes.find((outcome) => outcome.status === "rejected");
      if (failure) this.#fail(failure.reason);
    } while (this.#running.signal.aborted);
    this.#running = undefined;
    document.body.ariaBusy = "false";
  }

  async #sendMap(): Promise<void> {
    const { ground } = this.#drawing.setup;
    // Some may be of another map that came and went meanwhile.
    const painted = Uint32Array.from(this.#drawing.takePainted())
      .filter((index) => index < ground.tones.length)
      .sort();
    if (ground !== this.#sent) {
      this.#sent = undefined;
      await this.#engine.load(ground.land);
      this.#sent = ground;
    } else if (painted.length > 0) {
      await this.#engine.paint(
        painted,
        Float64Array.from(painted, (index) => ground.land.costs[index] ?? 0),
      );
    }
  }
}
