// The brushes and other tools above the map.
import { choice, element, icon } from "../view/dom.js";
import type { Palette } from "../view/ground.js";
import { swatch } from "../view/key.js";
import { signPicture } from "../view/pins.js";
import { cellShade } from "../view/theme.js";
import { brushes } from "./brushes.js";
import type { Drawing } from "./drawing.js";
import { slider } from "./fields.js";
import type { Painter, ToolName } from "./painter.js";

export function toolbar(drawing: Drawing, painter: Painter) {
  const swatches = Object.entries(brushes).map(([name, cost]) => ({ name, cost, holder: element("span") }));
  const options: [ToolName, ...(Node | string)[]][] = [
    ...swatches.map(({ name, cost, holder }): (typeof options)[number] => [
      name as ToolName,
      holder,
      element("span", {}, name, element("small", {}, cost === Infinity ? "" : ` ×${cost}`)),
    ]),
    ["Goal", signPicture("goal"), "Goal"],
    ["Pan", icon("pan"), "Pan"],
  ];
  const pick = (tool: ToolName) => {
    painter.tool = tool;
    tools.show(tool);
  };
  const tools = choice("Tool", options, pick);
  pick(painter.tool);
  const width = slider("Brush", { min: 1, max: 24, slide: (cells) => (painter.width = cells) });

  let palette: Palette | undefined;
  const followMap = () => {
    const { ground } = drawing.setup;
    if (palette === ground.palette) return;
    palette = ground.palette;
    for (const { cost, holder } of swatches) holder.replaceChildren(swatch(cellShade(palette.tone(cost))));
    painter.width = Math.min(Math.ceil(Math.max(ground.width, ground.height) / 100), 24);
    width.show(painter.width);
  };
  drawing.addEventListener("change", followMap);
  followMap();

  const bar = element("div", { class: "tools" }, tools.root);
  const overflow = element("section");
  const isNarrow = matchMedia("(max-width: 1150px)");
  const placeWidth = () => {
    (isNarrow.matches ? overflow : bar).append(width.root);
    overflow.hidden = !isNarrow.matches;
  };
  isNarrow.addEventListener("change", placeWidth);
  placeWidth();

  return {
    root: element("div", { class: "bar" }, bar),
    /** For the side panel: what a narrow bar has no room for. */
    overflow,
    /** Counted from 1, as on the keyboard. */
    pickNumber: (number: number) => {
      const option = options[number - 1];
      if (option) pick(option[0]);
    },
  };
}
