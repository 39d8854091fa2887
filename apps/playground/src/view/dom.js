// Building the page. Strings become text nodes, so no name from a map is ever read as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Outlines on a grid of 24 by 24. */
export const icons = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 14l5-5-5-5M20 9H10a5.5 5.5 0 000 11h3",
  open: "M12 15V4M7 9l5-5 5 5M4 15v5h16v-5",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  moon: "M20 14A8 8 0 1110 4a7 7 0 0010 10z",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  close: "M6 6l12 12M18 6L6 18",
  route: "M5 19v-7h7V5h7",
};

/** @param {keyof typeof icons} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", icons[name]);
  return picture;
}

/**
 * @param {keyof typeof icons} name
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  const button = element("button", { class: "icon", title: label, "aria-label": label }, icon(name));
  button.addEventListener("click", action);
  return button;
}

/**
 * Radio buttons in a row.
 * @template {string | number} Value
 * @param {string} name
 * @param {[Value, ...(Node | string)[]][]} options Each value, and its label.
 * @param {(value: Value) => void} choose
 */
export function choice(name, options, choose) {
  const root = element("div", { class: "choice", role: "radiogroup", "aria-label": name });
  const inputs = options.map(([value, ...label]) => {
    const input = element("input", { type: "radio", name });
    input.addEventListener("change", () => choose(value));
    root.append(element("label", {}, input, ...label));
    return input;
  });
  /** @param {Value} shown */
  const show = (shown) => {
    for (const [i, input] of inputs.entries()) input.checked = options[i]?.[0] === shown;
  };
  return { root, show };
}

/**
 * A titled part of the side panel.
 * @param {string} title
 * @param {(Node | string)[]} children
 */
export function section(title, ...children) {
  return element("section", { "aria-label": title }, element("h2", {}, title), ...children);
}

/**
 * Large numbers with a label under each.
 * @param {[string, string][]} entries
 */
export function figures(entries) {
  const figure = (/** @type {[string, string]} */ [label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", { "data-figure": label }, value));
  const isLong = entries.map(([, value]) => value).join("").length > 13;
  return element("dl", { class: isLong ? "figures long" : "figures" }, ...entries.map(figure));
}

const largeNumbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const smallNumbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @param {number} number */
export function numberText(number) {
  const size = Math.abs(number);
  if (size >= 1e12 || (size > 0 && size < 1e-4)) return number.toExponential(2);
  return (size < 1 ? smallNumbers : largeNumbers).format(number);
}

/** @param {string} name The page's own, after the project's. */
export function brand(name) {
  return element("h1", {}, icon("route"), element("b", {}, "Tileway"), element("span", {}, name));
}
