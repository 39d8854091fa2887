// Gathers what the slices of a search report.
import { type Visits as Slice, VisitKind } from "tileway";
import type { Visits } from "../view/trace.js";

export function joinVisits(slices: Slice[], mapWidth: number): Visits {
  const count = slices.reduce((sum, slice) => sum + slice.count, 0);
  const visits = {
    cells: new Uint32Array(count),
    closed: new Uint8Array(count),
    g: new Float64Array(count),
    h: new Float64Array(count),
  };
  let at = 0;
  for (const { count: length, kind, x, y, g, h } of slices) {
    visits.g.set(g, at);
    visits.h.set(h, at);
    for (let i = 0; i < length; i++, at++) {
      visits.cells[at] = (y[i] ?? 0) * mapWidth + (x[i] ?? 0);
      visits.closed[at] = Number(kind[i] === VisitKind.closed);
    }
  }
  return visits;
}
