// Play, pause, step and scrub, through any number of steps.
import { element, icon, iconButton, numberText } from "./dom.js";

export class Transport {
  #play = iconButton("play", "Play", this.toggle.bind(this));
  #slider = element("input", { type: "range", min: "0", max: "0", "aria-label": "Step" });
  #count = element("span", { class: "count" });
  #speed = element("select", { "aria-label": "Speed" });
  #onSeek;
  #stepsPerSecond = 1;
  /** The animation frame that is waiting, while it plays. */
  #frame = 0;
  step = 0;
  steps = 0;

  /** @param {(step: number) => void} onSeek */
  constructor(onSeek) {
    this.#onSeek = onSeek;
    this.#play.classList.add("primary");
    for (const speed of ["0.25", "1", "4"]) this.#speed.add(new Option(`${speed}×`, speed));
    this.#speed.value = "1";
    this.#slider.addEventListener("input", () => this.#stepBy(this.#slider.valueAsNumber - this.step));
    this.root = element(
      "div",
      { class: "transport" },
      this.#play,
      iconButton("back", "Step back", this.#stepBy.bind(this, -1)),
      iconButton("forward", "Step forward", this.#stepBy.bind(this, 1)),
      this.#slider,
      this.#count,
      this.#speed,
    );
    addEventListener("keydown", this.#onKey.bind(this));
  }

  /**
   * Pauses at a step of a new recording. By default the whole takes about six seconds to play.
   * @param {number} steps
   */
  load(steps, step = steps, stepsPerSecond = Math.max(steps / 6, 8)) {
    this.pause();
    this.steps = steps;
    this.#stepsPerSecond = stepsPerSecond;
    this.#slider.max = String(steps);
    this.#seek(step);
  }

  toggle() {
    if (this.#frame) this.pause();
    else this.play();
  }

  play() {
    this.pause();
    if (this.step === this.steps) this.#seek(0);
    let position = this.step;
    let then = performance.now();
    const advance = () => {
      const now = performance.now();
      const seconds = Math.min(now - then, 250) / 1000; // a hidden tab takes up where it left off
      position += seconds * this.#stepsPerSecond * Number(this.#speed.value);
      then = now;
      if (Math.floor(position) > this.step) this.#seek(Math.floor(position));
      if (this.step === this.steps) this.pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
    this.#showButton("pause", "Pause");
  }

  pause() {
    if (!this.#frame) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#showButton("play", "Play");
  }

  /**
   * @param {"play" | "pause"} name
   * @param {string} label
   */
  #showButton(name, label) {
    this.#play.replaceChildren(icon(name));
    this.#play.title = this.#play.ariaLabel = label;
  }

  /** @param {number} steps */
  #stepBy(steps) {
    this.pause();
    this.#seek(this.step + steps);
  }

  /** @param {number} step */
  #seek(step) {
    this.step = Math.max(0, Math.min(step, this.steps));
    this.#slider.value = String(this.step);
    this.#count.textContent = `${numberText(this.step)} / ${numberText(this.steps)}`;
    this.#onSeek(this.step);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    if (!this.root.isConnected || target.closest("dialog, select, [type=number], [type=text]")) return;
    if (event.key === ",") this.#stepBy(-1);
    if (event.key === ".") this.#stepBy(1);
    if (event.key === " " && !target.closest("button, summary, [type=checkbox]")) {
      event.preventDefault();
      this.toggle();
    }
  }
}
