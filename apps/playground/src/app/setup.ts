// What the user sets up: a map, the ends of a path, and how the unit moves.
import type { Ground } from "../view/ground.js";
import type { Cell } from "../view/lattice.js";

export interface Rules {
  moves: 4 | 8;
  corners: "never" | "one" | "always";
  size: number;
  turnCost: number;
  straightFactor: number;
  fewestTurns: boolean;
}

/** All of a setup but its map. */
export interface Question {
  start: Cell;
  goals: Cell[];
  rules: Rules;
  /** Of a range. */
  budget: number;
}

export interface Setup extends Question {
  ground: Ground;
}

export const usualRules: Rules = {
  moves: 8,
  corners: "never",
  size: 1,
  turnCost: 0,
  straightFactor: 1,
  fewestTurns: false,
};

export const limits = { cells: 1024 * 1024, goals: 64, unitSize: 8, turnCost: 20, leastStraightFactor: 0.1 };

/** Refuses a map that is too large to paint on. */
export function checkSize(width: number, height: number): void {
  if (width * height <= limits.cells) return;
  throw new Error(`it has ${width} × ${height} cells, and the playground takes as many as 1024 × 1024`);
}
