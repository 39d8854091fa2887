import { tw_visit, tw_visit_kind } from "./abi.js";

/** The numbers in `Visits.kind`. After `restarted`, which an edit causes, forget the visits so far. */
export const VisitKind: Readonly<Record<"opened" | "closed" | "restarted", number>> = Object.freeze({
  opened: tw_visit_kind.indexOf("opened"),
  closed: tw_visit_kind.indexOf("closed"),
  restarted: tw_visit_kind.indexOf("restarted"),
});

/**
 * What a search did, in order, with one element in each array for each visit. A cell can be opened or closed
 * again when a cheaper way to it turns up.
 */
export interface Visits {
  count: number;
  /** Each is one of `VisitKind`. */
  kind: Uint8Array;
  x: Int32Array;
  y: Int32Array;
  /** The cost from the start, by the best way known so far. */
  g: Float64Array;
  /** A lower bound on the cost from here to the goal. */
  h: Float64Array;
  /** g + h. */
  f: Float64Array;
}

/** @internal */
export function visitsAt(at: number, count: number): Visits {
  const kind = new Uint8Array(count);
  const [x, y] = [new Int32Array(count), new Int32Array(count)];
  const [g, h, f] = [new Float64Array(count), new Float64Array(count), new Float64Array(count)];
  for (let index = 0; index < count; index++) {
    const visit = tw_visit.read(at + index * tw_visit.size);
    kind[index] = visit.kind;
    x[index] = visit.cell.x;
    y[index] = visit.cell.y;
    g[index] = visit.g;
    h[index] = visit.h;
    f[index] = visit.f;
  }
  return { count, kind, x, y, g, h, f };
}
