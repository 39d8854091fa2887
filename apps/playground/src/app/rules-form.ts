// The controls for how the unit moves.
import { choice, element, section } from "../view/dom.js";
import type { Drawing } from "./drawing.js";
import { field, slider, type SliderOptions } from "./fields.js";
import { limits, type Rules } from "./setup.js";

export function rulesForm(drawing: Drawing): HTMLElement {
  const changed = (change: Partial<Rules>) => ({ rules: { ...drawing.setup.rules, ...change } });
  const set = (change: Partial<Rules>) => drawing.set(changed(change));
  const ruleSlider = (label: string, rule: keyof Rules, range: Omit<SliderOptions, "slide">) =>
    slider(label, {
      ...range,
      slide: (value) => drawing.update(changed({ [rule]: value })),
      release: drawing.commit.bind(drawing),
    });

  const moves = choice<Rules["moves"]>(
    "Moves",
    [
      [4, "4 ways"],
      [8, "8 ways"],
    ],
    (value) => set({ moves: value }),
  );
  const corners = choice<Rules["corners"]>(
    "Cut corners",
    [
      ["never", "never"],
      ["one", "one"],
      ["always", "always"],
    ],
    (value) => set({ corners: value }),
  );
  corners.root.title = "A diagonal step needs both cells beside it open, one of them, or neither";
  const size = ruleSlider("Unit size", "size", { min: 1, max: limits.unitSize });
  const turnCost = ruleSlider("Turn cost", "turnCost", { min: 0, max: limits.turnCost, step: 0.5 });
  const straight = ruleSlider("Straight factor", "straightFactor", {
    min: limits.leastStraightFactor,
    max: 1,
    step: 0.05,
  });
  straight.root.title = "A step that keeps its direction costs this much of its usual price";
  const fewest = element("input", { type: "checkbox" });
  fewest.addEventListener("change", () => set({ fewestTurns: fewest.checked }));

  let shown: unknown[] = [];
  const show = () => {
    const { rules, ground } = drawing.setup;
    if (shown[0] === rules && shown[1] === ground) return;
    shown = [rules, ground];
    moves.show(rules.moves);
    corners.show(rules.corners);
    size.show(rules.size);
    turnCost.show(rules.turnCost);
    straight.show(rules.straightFactor);
    fewest.checked = rules.fewestTurns;
    moves.root.inert = ground.lattice.isHex;
    corners.root.inert = ground.lattice.isHex || rules.moves === 4;
    size.input.disabled = !ground.lattice.isSquare;
  };
  drawing.addEventListener("change", show);
  show();

  return section(
    "Movement",
    field("Moves", moves.root),
    field("Cut corners", corners.root),
    size.root,
    turnCost.root,
    straight.root,
    element("label", { class: "field" }, element("span", {}, "Fewest turns"), fewest),
  );
}
