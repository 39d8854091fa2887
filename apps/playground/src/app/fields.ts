// Labelled controls for the side panel.
import { element, numberText } from "../view/dom.js";

export function field(label: string, ...controls: Node[]): HTMLElement {
  return element("div", { class: "field" }, element("span", {}, label), ...controls);
}

export interface SliderOptions {
  min: number;
  max: number;
  step?: number;
  /** Called all through a drag. */
  slide: (value: number) => void;
  release?: () => void;
}

export function slider(label: string, { min, max, step = 1, slide, release }: SliderOptions) {
  const input = element("input", { type: "range", "aria-label": label });
  Object.assign(input, { min, max, step });
  const text = element("b");
  const show = (value: number) => {
    input.valueAsNumber = value;
    text.textContent = numberText(value);
  };
  input.addEventListener("input", () => {
    show(input.valueAsNumber);
    slide(input.valueAsNumber);
  });
  // A drag that ends where it began sends no "change".
  if (release) for (const type of ["change", "pointerup"]) input.addEventListener(type, release);
  return { root: field(label, input, text), input, show };
}
