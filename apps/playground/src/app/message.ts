// A line for the user, over the bottom of the page.
import { element, iconButton } from "../view/dom.js";

export const messageArea = element("div", { class: "messages" });

/** It goes by itself. */
export function tell(text: string): void {
  const note = element("div", { role: "status" }, text);
  messageArea.replaceChildren(note);
  setTimeout(() => (note.hidden = true), 4000);
}

/** It stays until it is dismissed or replaced. */
export function warn(what: string, cause: unknown): void {
  const why = (cause instanceof Error ? cause.message : String(cause)).replace(/\.$/, "");
  const note = element("div", { role: "alert" }, element("span", {}, `${what}: ${why}.`));
  note.append(iconButton("close", "Dismiss", note.remove.bind(note)));
  messageArea.replaceChildren(note);
}
