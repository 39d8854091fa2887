import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { type ErrorCode, TilewayError } from "tileway";

/** The path of a file of the checkout. Tests run from bindings/js/build/test. */
export function inCheckout(path: string): string {
  return fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
}

export function refuses(action: () => unknown, message: RegExp, code: ErrorCode = "invalid_argument"): void {
  assert.throws(action, (error) => {
    assert.ok(error instanceof TilewayError, `${String(error)} from ${action.toString()}`);
    assert.match(error.message, message);
    assert.equal(error.code, code);
    return true;
  });
}

/** Returns a source of whole numbers below a bound, which gives the same ones for the same seed. */
export function seeded(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
