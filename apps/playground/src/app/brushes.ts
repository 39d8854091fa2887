// What can be painted.
import { Ground, type Land, Palette } from "../view/ground.js";

export const brushes = { Wall: Infinity, Floor: 1, Grass: 2, Forest: 4, Water: 10 };

/** With a colour for each brush too. */
export function paintableGround(land: Land): Ground {
  return new Ground(land, new Palette([Object.values(brushes), land.costs]));
}
