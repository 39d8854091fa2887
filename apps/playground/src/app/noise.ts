// Randomness that is the same on every visit.

/** From 0 to below 1. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function smoothNoise(x: number, y: number, seed: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (from: number, to: number, t: number) => from + (to - from) * t * t * (3 - 2 * t);
  const row = (at: number) => ease(hash(left, at, seed), hash(left + 1, at, seed), x - left);
  return ease(row(top), row(top + 1), y - top);
}

/** From 0 to 1, with hills about 1 apart and two sizes of finer detail. */
export function hills(x: number, y: number, seed: number): number {
  const finer = 2 * smoothNoise(2.1 * x, 2.1 * y, seed + 1) + smoothNoise(4.3 * x, 4.3 * y, seed + 2);
  return (4 * smoothNoise(x, y, seed) + finer) / 7;
}
