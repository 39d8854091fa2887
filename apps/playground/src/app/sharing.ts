// The Share button, and opening a link that it made.
import { element, icon } from "../view/dom.js";
import type { Drawing } from "./drawing.js";
import { fragmentOf, readFragment } from "./link.js";
import { tell, warn } from "./message.js";
import type { State } from "./state.js";

/** What the address holds, if anything. */
export async function sharedState(): Promise<State | undefined> {
  if (location.hash === "") return undefined;
  try {
    return await readFragment(location.hash.slice(1));
  } catch (error) {
    warn("Cannot open this link", error);
    return undefined;
  }
}

export function shareButton(drawing: Drawing, state: () => State): HTMLElement {
  const share = async () => {
    history.replaceState(null, "", `#${await fragmentOf(state())}`);
    try {
      await navigator.clipboard.writeText(location.href);
      tell("Link copied. It holds the whole map, so nothing was uploaded.");
    } catch {
      tell("The link is in the address bar.");
    }
  };
  const button = element("button", { "aria-label": "Share" }, icon("link"), element("span", {}, "Share"));
  button.addEventListener("click", () => void share().catch(warn.bind(undefined, "Cannot make a link")));
  // The address never stands for another drawing than the one on show.
  drawing.addEventListener("change", () => {
    if (location.hash !== "") history.replaceState(null, "", location.pathname + location.search);
  });
  return button;
}
