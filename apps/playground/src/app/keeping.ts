// Keeps the drawing through a reload. Each tab has its own.
import { jsonOf, type State, stateOf } from "./state.js";

const key = "tileway";

export function keptState(): State | undefined {
  try {
    return stateOf(JSON.parse(sessionStorage.getItem(key) ?? "null"));
  } catch {
    return undefined; // the browser's settings forbid storage
  }
}

/** If the browser has no room for work that the user has done, it asks before it leaves the page. */
export function keepOnLeaving(state: () => State, hasWork: () => boolean): void {
  const keep = () => {
    try {
      sessionStorage.setItem(key, jsonOf(state()));
      return true;
    } catch {
      return false;
    }
  };
  addEventListener("beforeunload", (event) => {
    if (!keep() && hasWork()) event.preventDefault();
  });
  // A phone discards a hidden page without a word.
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}
