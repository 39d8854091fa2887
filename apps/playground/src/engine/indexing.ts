// Building an index, which takes up a worker for as long as it lasts.
import { transfer } from "comlink";
import { bake, Index } from "tileway";
import type { Rules } from "../app/setup.js";
import type { Land } from "../view/ground.js";
import { mapOf, moverOf } from "./convert.js";

export function bakeIndex(land: Land, rules: Rules, report: (done: number) => unknown) {
  using map = mapOf(land);
  const began = performance.now();
  let reported = began;
  const progress = (done: number) => {
    if (performance.now() - reported < 100) return;
    reported = performance.now();
    report(done);
  };
  using index = Index.build(map, moverOf(rules), { progress });
  const milliseconds = performance.now() - began;
  const baked = bake(map, { indexes: [index] });
  return transfer({ baked, milliseconds, bytes: index.memoryBytes }, [baked.buffer]);
}
