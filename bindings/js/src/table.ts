// Two-dimensional data on its way into the engine.
import { type ArrayType, reserve } from "./calls.js";
import { int, invalid, isObject, mismatch } from "./checks.js";
import { NO_TERRAIN, WALL } from "./costs.js";
import { buffer } from "./memory.js";

/**
 * A value for each cell: an array of rows, as in `rows[y][x]`, or one flat array with its size, as in
 * `data[y * width + x]`. Typed arrays of any kind will do.
 */
export type Table<T> =
  readonly ArrayLike<T>[] | { readonly width: number; readonly height: number; readonly data: ArrayLike<T> };

/** @internal How the engine takes the values of a table. */
export interface Element {
  array: ArrayType<Float64Array | Uint16Array | Uint8Array>;
  /** The typed arrays whose values need no conversion. */
  exact: readonly (abstract new () => object)[];
  wanted: string;
  convert: (value: unknown) => number | undefined;
}

function exactNumber(value: unknown): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : undefined;
}

/** @internal */
export const costElement: Element = {
  array: Float64Array,
  exact: [
    Float64Array,
    Float32Array,
    Int32Array,
    Uint32Array,
    Int16Array,
    Uint16Array,
    Int8Array,
    Uint8Array,
  ],
  wanted: "a number, true or false",
  convert: (value) => (value === true ? 1 : value === false ? WALL : exactNumber(value)),
};

/** @internal */
export const terrainElement: Element = {
  array: Uint16Array,
  exact: [Uint16Array, Uint8Array],
  wanted: `a whole number from 0 to ${NO_TERRAIN - 1}`,
  convert(value) {
    const number = exactNumber(value);
    return number !== undefined && (number & 0xffff) === number ? number : undefined;
  },
};

/** @internal */
export const maskElement: Element = {
  array: Uint8Array,
  exact: [Uint8Array],
  wanted: "true, false or a finite number",
  convert(value) {
    const number = typeof value === "boolean" ? Number(value) : exactNumber(value);
    return Number.isFinite(number) ? Number(number !== 0) : undefined;
  },
};

function asArray(value: unknown, name: string): ArrayLike<unknown> {
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) return value as unknown[];
  throw mismatch(name, "an array", value);
}

/** The table's size, and the arrays that hold its values one after another. */
function shapeOf(table: unknown, name: string): [width: number, height: number, parts: ArrayLike<unknown>[]] {
  if (Array.isArray(table)) {
    const rows = Array.from(table, (row, y) => asArray(row, `row ${y} of ${name}`));
    const width = rows.at(0)?.length ?? 0;
    const odd = rows.findIndex((row) => row.length !== width);
    if (odd >= 0)
      throw invalid(`row ${odd} of ${name} has ${rows[odd].length} cells, but row 0 has ${width}`);
    return [int(width, `the width of ${name}`), rows.length, rows];
  }
  if (!isObject(table) || !("data" in table))
    throw mismatch(name, "an array of rows or { width, height, data }", table);
  return [
    int(table.width, `${name}.width`),
    int(table.height, `${name}.height`),
    [asArray(table.data, `${name}.data`)],
  ];
}

/** @internal */
export function putTable(
  table: unknown,
  name: string,
  element: Element,
): [width: number, height: number, at: number, count: number] {
  const [width, height, parts] = shapeOf(table, name);
  const count = parts.reduce((sum, part) => sum + part.length, 0);
  const at = reserve(count * element.array.BYTES_PER_ELEMENT);
  const target = new element.array(buffer, at, count);
  let next = 0;
  for (const part of parts) {
    const length = part.length;
    if (element.exact.some((type) => part instanceof type)) {
      target.set(part as ArrayLike<number>, next);
    } else {
      for (let index = 0; index < length; index++) {
        const number = element.convert(part[index]);
        if (number === undefined) {
          const [x, y] = [(next + index) % width, Math.floor((next + index) / width)];
          throw mismatch(`cell (${x}, ${y}) of ${name}`, element.wanted, part[index]);
        }
        target[next + index] = number;
      }
    }
    next += length;
  }
  return [width, height, at, count];
}
