// A mode is one tab of the playground.
import type { Drawing } from "../app/drawing.js";
import type { Engine } from "../app/engine-link.js";
import type { Painter } from "../app/painter.js";
import type { Question, Setup } from "../app/setup.js";
import { Board } from "../view/board.js";
import type { Camera } from "../view/camera.js";
import type { Scene } from "../view/sheet.js";

export const modeNames = ["Search", "Compare", "Range", "Flow", "Quest"] as const;
export type ModeName = (typeof modeNames)[number];

export interface Mode {
  readonly stage: HTMLElement[];
  readonly panel: HTMLElement[];
  /** Shows the drawing at once, with the latest answer. */
  draw(): void;
  /** Asks the engine about the drawing, and shows the answer. Once outdated, it need not finish. */
  solve(outdated: AbortSignal): Promise<void>;
  leave?(): void;
}

/** What the modes share. */
export interface Workshop {
  engine: Engine;
  drawing: Drawing;
  camera: Camera;
  painter: Painter;
  /** Has the current mode solve again. */
  refresh: () => void;
}

export function editableBoard(name: string, { camera, painter }: Workshop): Board {
  return Object.assign(new Board(name, camera), { tool: painter });
}

/** The map with its start and goals. */
export function sceneOf({ ground, start, goals, rules }: Setup): Scene {
  const pins = [
    ...goals.map((cell) => ({ kind: "goal", cell }) as const),
    { kind: "start", cell: start } as const,
  ];
  return { ground, pins, lines: [], unitSize: rules.size };
}

export function questionOf({ start, goals, rules, budget }: Setup): Question {
  return { start, goals, rules, budget };
}

/** On a large map, recording a search takes longer than a frame, so it waits until an edit is over. */
export function isLarge({ ground }: Setup): boolean {
  return ground.width * ground.height > 100 * 100;
}
