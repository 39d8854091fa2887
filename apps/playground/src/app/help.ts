// The list of keys and gestures.
import { element } from "../view/dom.js";

const actions = [
  ["Wheel, pinch, + −", "Zoom; 0 fits the map"],
  ["Right drag, two fingers", "Pan"],
  ["1 to 7", "Choose a tool"],
  ["Arrows", "Move over the map, once it has the focus"],
  ["Enter, Shift + arrows", "Paint there"],
  ["S, G", "Put the start or goal there"],
  ["Space", "Play or pause"],
  [", .", "Step back or forward"],
  ["Ctrl + Z, Ctrl + Y", "Undo or redo"],
] as const;

export function help(): HTMLElement {
  const rows = actions.flatMap(([keys, effect]) => [element("dt", {}, keys), element("dd", {}, effect)]);
  const list = element("dl", { class: "help" }, ...rows);
  return element("section", {}, element("details", {}, element("summary", {}, "Keys and gestures"), list));
}
