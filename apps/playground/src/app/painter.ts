// Turns presses and keys on a board into edits: painting, and moving the start and the goals.
import type { Board, Tool } from "../view/board.js";
import { signSize } from "../view/draw-scene.js";
import type { Stroke } from "../view/gestures.js";
import { type Cell, type Point, sameCell } from "../view/lattice.js";
import { brushes } from "./brushes.js";
import type { Drawing } from "./drawing.js";
import { limits } from "./setup.js";

export type ToolName = keyof typeof brushes | "Goal" | "Pan";

/** The start is end 0, and the goals follow. */
const noEnd = -1;

export class Painter implements Tool {
  readonly #drawing: Drawing;
  tool: ToolName = "Wall";
  /** In cells. */
  width = 1;

  constructor(drawing: Drawing) {
    this.#drawing = drawing;
  }

  pointerStyle(pixel: Point, board: Board): string {
    return this.tool === "Pan" || this.#endAt(pixel, board) !== noEnd ? "grab" : "crosshair";
  }

  press(pixel: Point, board: Board): Stroke | undefined {
    const { ground } = this.#drawing.setup;
    const cellAt = (at: Point) => ground.lattice.cellAt(board.camera.toMap(at));
    const end = this.#endAt(pixel, board);
    let last = cellAt(pixel);
    if (end === noEnd && (this.tool === "Pan" || !ground.contains(last))) return undefined;

    const step = end === noEnd ? this.#use(last) : this.#drag(end, last);
    let hasMoved = false;
    return {
      move: (to) => {
        const cell = cellAt(to);
        if (sameCell(cell, last) || ground !== this.#drawing.setup.ground) return;
        step(last, cell);
        last = cell;
        hasMoved = true;
      },
      finish: () => {
        if (this.tool === "Goal" && end > 0 && !hasMoved) this.#removeGoal(end - 1);
        this.#drawing.commit();
      },
      cancel: () => this.#drawing.cancel(),
    };
  }

  key(event: KeyboardEvent, cell: Cell): void {
    const key = event.key.toLowerCase();
    const goal = this.#drawing.setup.goals.findIndex((each) => sameCell(each, cell));
    if (key === "s" || key === "g") this.#moveEnd(key === "s" ? 0 : 1, cell);
    else if (key === "enter" && this.tool === "Goal" && goal >= 0) this.#removeGoal(goal);
    else if (key === "enter") this.#use(cell);
    else if (event.shiftKey && key.startsWith("arrow") && this.tool !== "Goal" && this.tool !== "Pan") {
      this.#drawing.paint(this.#cellsAlong(cell, cell), brushes[this.tool]);
    } else return;
    this.#drawing.commit();
  }

  /** Applies the tool to a cell, and returns what dragging on from there does. */
  #use(cell: Cell): (from: Cell, to: Cell) => void {
    const { ground, goals } = this.#drawing.setup;
    if (this.tool === "Pan" || (this.tool === "Goal" && goals.length >= limits.goals)) return () => undefined;
    if (this.tool === "Goal") {
      this.#drawing.update({ goals: [...goals, cell] });
      return this.#drag(goals.length + 1, cell);
    }
    const erases = this.tool === "Wall" && ground.cost(cell) === brushes.Wall;
    const cost = erases ? brushes.Floor : brushes[this.tool];
    const paint = (from: Cell, to: Cell) => this.#drawing.paint(this.#cellsAlong(from, to), cost);
    paint(cell, cell);
    return paint;
  }

  #drag(end: number, grabbed: Cell): (from: Cell, to: Cell) => void {
    const { ground, rules } = this.#drawing.setup;
    const home = this.#ends()[end] ?? grabbed;
    const grip = rules.size > 1 ? { x: grabbed.x - home.x, y: grabbed.y - home.y } : { x: 0, y: 0 };
    return (_, to) => this.#moveEnd(end, ground.clamp({ x: to.x - grip.x, y: to.y - grip.y }));
  }

  /** An end stays where it is rather than go into a wall. */
  #moveEnd(end: number, cell: Cell): void {
    if (this.#drawing.setup.ground.cost(cell) === brushes.Wall) return;
    const [start = cell, ...goals] = this.#ends().with(end, cell);
    this.#drawing.update({ start, goals });
  }

  #removeGoal(goal: number): void {
    const { goals } = this.#drawing.setup;
    if (goals.length > 1) this.#drawing.update({ goals: goals.toSpliced(goal, 1) });
  }

  #ends(): Cell[] {
    return [this.#drawing.setup.start, ...this.#drawing.setup.goals];
  }

  /** The nearest end whose sign is shown under the pixel. */
  #endAt(pixel: Point, { camera, scene }: Board): number {
    const { ground, rules } = this.#drawing.setup;
    const { scale } = camera.view;
    const inward = (rules.size - 1) / 2;
    const reach = Math.max(
      signSize(scale),
      scale * rules.size,
      matchMedia("(pointer: coarse)").matches ? 40 : 0,
    );
    const distances = this.#ends().map((cell) => {
      const centre = ground.lattice.centre(cell);
      const { x, y } = camera.toPixel({ x: centre.x + inward, y: centre.y + inward });
      return scene?.pins.some((pin) => pin.cell === cell) ? Math.hypot(x - pixel.x, y - pixel.y) : Infinity;
    });
    const least = Math.min(...distances);
    return least <= reach / 2 ? distances.indexOf(least) : noEnd;
  }

  /** The cells under the brush on a line with no gaps, not even diagonal ones. It spares the ends. */
  *#cellsAlong(from: Cell, to: Cell): Generator<number> {
    const { ground } = this.#drawing.setup;
    const spared = new Set(this.tool === "Wall" ? this.#ends().map((end) => ground.index(end)) : []);
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const middle = (this.width - 1) / 2;
    for (let i = 0, j = 0; i + j <= across + down; (i + 0.5) * down < (j + 0.5) * across ? i++ : j++) {
      const left = from.x + i * Math.sign(to.x - from.x) - Math.floor(middle);
      const top = from.y + j * Math.sign(to.y - from.y) - Math.floor(middle);
      for (let y = 0; y < this.width; y++) {
        for (let x = 0; x < this.width; x++) {
          const cell = { x: left + x, y: top + y };
          const isUnder = (x - middle) ** 2 + (y - middle) ** 2 <= (this.width / 2) ** 2;
          if (isUnder && ground.contains(cell) && !spared.has(ground.index(cell))) yield ground.index(cell);
        }
      }
    }
  }
}
