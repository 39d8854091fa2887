import { tw_cell, tw_direction, tw_layout, tw_rect } from "./abi.js";
import { call, put, reserve, type Span } from "./calls.js";
import { int, isInt, isObject, iterable, mismatch, oneOf, record } from "./checks.js";
import { c } from "./engine.js";
import { textAt } from "./memory.js";

/** x is the column and y the row, both from 0, with y growing downward. */
export interface Cell {
  x: number;
  y: number;
}

/** Wherever a cell is taken, it may be `{ x, y }` or `[x, y]`. */
export type CellLike = Readonly<Cell> | readonly [x: number, y: number];

export interface Rect extends Cell {
  width: number;
  height: number;
}

/** A rectangle, or a single cell. */
export type Area = Readonly<Rect> | CellLike;

/** As seen on the screen. */
export type Direction =
  "right" | "down" | "left" | "up" | "down_right" | "down_left" | "up_left" | "up_right";

/** The directions in the order of their numbers in `Field.directions`. */
export const DIRECTIONS: readonly Direction[] = Object.freeze(
  tw_direction.filter((name) => name !== "no_direction"),
);

/** The number in `Field.directions` of a cell that has none. */
export const NO_DIRECTION = tw_direction.indexOf("no_direction");

/**
 * How cells lie next to one another: as squares, hexes or isometric diamonds. The names say which rows sit half
 * a cell to the right, or which columns half a cell lower.
 */
export type Layout = "square" | `${"hex" | "staggered"}_${"odd" | "even"}_${"rows" | "columns"}`;

/** Naming each cell of a list in advance would take longer than checking it. */
function cellName(name: string, position?: number): string {
  return position === undefined ? name : `${name}[${position}]`;
}

/** @internal */
export function asCell(value: unknown, name: string, position?: number): Cell {
  const isPair = Array.isArray(value);
  if (isPair ? value.length !== 2 : !isObject(value))
    throw mismatch(cellName(name, position), "{ x, y } or [x, y]", value);
  const x: unknown = isPair ? value[0] : (value as Cell).x;
  const y: unknown = isPair ? value[1] : (value as Cell).y;
  return {
    x: isInt(x) ? x : int(x, `${cellName(name, position)}.x`),
    y: isInt(y) ? y : int(y, `${cellName(name, position)}.y`),
  };
}

const asRect = record({ x: int, y: int, width: int, height: int }, ["x", "y", "width", "height"]);

/** @internal Anything with more than x and y must be a rectangle, so that `{ x, y, w, h }` is no cell. */
export function asArea(value: unknown, name: string): Rect {
  if (isObject(value) && !Array.isArray(value)) {
    if ("width" in value || Object.keys(value).length > 2) return asRect(value, name);
  }
  const { x, y } = asCell(value, name);
  return { x, y, width: 1, height: 1 };
}

/** @internal */
export const asDirection = oneOf(DIRECTIONS);
/** @internal */
export const asLayout = oneOf(tw_layout satisfies readonly Layout[]);

/** @internal */
export function directionOf(number: number): Direction | undefined {
  return DIRECTIONS.at(number);
}

/** @internal */
export function putCell(cell: unknown, name: string): number {
  const at = reserve(tw_cell.size);
  tw_cell.write(at, asCell(cell, name));
  return at;
}

/** @internal */
export function putCells(cells: unknown, name: string): Span {
  const list: unknown[] = Array.isArray(cells) ? cells : Array.from(iterable(cells, name));
  const count = list.length;
  const at = reserve(count * tw_cell.size);
  for (let index = 0; index < count; index++)
    tw_cell.write(at + index * tw_cell.size, asCell(list[index], name, index));
  return [at, count];
}

/** @internal */
export function putArea(area: unknown): number {
  return put(tw_rect, asArea(area, "area"));
}

// A plan names each of its moves, and decoding a name takes longer than finding the move.
const directionNames = tw_layout.map((): (string | undefined)[] => []);

/** "R", "DL" and so on for squares, and "E", "SW" and so on elsewhere. */
export function directionName(direction: Direction, layout: Layout = "square"): string {
  const [step, shape] = [asDirection(direction, "direction"), asLayout(layout, "layout")];
  return (directionNames[shape][step] ??= textAt(c.tw_direction_name(step, shape)));
}

/** Where a step leads, if the layout has such a step. The cell may be off the map. */
export function neighbour(cell: CellLike, direction: Direction, layout: Layout = "square"): Cell | undefined {
  return call(() => {
    const result = reserve(tw_cell.size);
    const step = asDirection(direction, "direction");
    const exists = c.tw_neighbour(putCell(cell, "cell"), step, asLayout(layout, "layout"), result);
    return exists ? tw_cell.read(result) : undefined;
  });
}

/** In a straight line between the cells' centres, or on hexes in steps. */
export function distance(a: CellLike, b: CellLike, layout: Layout = "square"): number {
  return call(() => c.tw_distance(putCell(a, "a"), putCell(b, "b"), asLayout(layout, "layout")));
}
