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
  array: ArrayType<Float64Array | Float32Array | Uint16Array | Uint8Array>;
  /** The typed arrays whose values need no conversion. */
  exact: readonly (abstract new () => object)[];
  wanted: string;
  convert: (value: unknown) => number | undefined;
}

function exactNumber(value: unknown): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : undefined;
}

const asCost = {
  wanted: "a number, true or false",
  convert: (value: unknown) => (value === true ? 1 : value === false ? WALL : exactNumber(value)),
};
const byteArrays = [Uint8Array, Uint8ClampedArray];
const floatArrays = [...byteArrays, Float32Array, Int16Array, Uint16Array, Int8Array];

/** From the narrowest, by the field of a tw_cost_array that takes them. */
const costElements = {
  byte_costs: { ...asCost, array: Uint8Array, exact: byteArrays },
  float_costs: { ...asCost, array: Float32Array, exact: floatArrays },
  costs: { ...asCost, array: Float64Array, exact: [...floatArrays, Float64Array, Int32Array, Uint32Array] },
} satisfies Record<string, Element>;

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

/** A table's size, and the arrays that hold its values one after another. */
type Shape = [width: number, height: number, parts: ArrayLike<unknown>[]];
type PutTable = [width: number, height: number, at: number, count: number];

function shapeOf(table: unknown, name: string): Shape {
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

function isExact(part: ArrayLike<unknown>, element: Element): boolean {
  return !Array.isArray(part) && element.exact.some((type) => part instanceof type);
}

function putParts([width, height, parts]: Shape, name: string, element: Element): PutTable {
  const count = parts.reduce((sum, part) => sum + part.length, 0);
  const at = reserve(count * element.array.BYTES_PER_ELEMENT);
  const target = new element.array(buffer, at, count);
  let next = 0;
  for (const part of parts) {
    const length = part.length;
    if (isExact(part, element)) {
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
  // If the module's memory grew meanwhile, `target` no longer leads to it.
  if (target.length !== count) throw invalid(`reading ${name} must not make a call to Tileway`);
  return [width, height, at, count];
}

/** @internal */
export function putTable(table: unknown, name: string, element: Element): PutTable {
  return putParts(shapeOf(table, name), name, element);
}

const narrowKinds = ["byte_costs", "float_costs"] as const;

/** @internal Copies costs as the narrowest kind of number that holds whatever their arrays can. */
export function putCosts(table: unknown, name: string): [kind: keyof typeof costElements, table: PutTable] {
  const shape = shapeOf(table, name);
  const kind =
    narrowKinds.find((kind) => shape[2].every((part) => isExact(part, costElements[kind]))) ?? "costs";
  return [kind, putParts(shape, name, costElements[kind])];
}
