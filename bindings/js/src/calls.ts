// The conventions of the C interface: error codes, arguments by address, and results in buffers.
import { tw_error } from "./abi.js";
import { c } from "./engine.js";
import { type ErrorCode, TilewayError } from "./error.js";
import { buffer, bytes, c_int, listAt, type Readable, type Struct, textAt, view } from "./memory.js";

export const bufferTooSmall = tw_error.indexOf("buffer_too_small");

/** Where a message of the engine's names a mend, how JavaScript spells it. */
const spellings = [
  ["zero blocks or is free", '{ zero: "blocks" } or { zero: "is_free" }'],
  ["as in costs: {", '{ costs: { "symbol": WALL } } or { others: ... }'],
  [" --level", "{ level: ... }"],
];

function latestError(code: number): TilewayError {
  let message = textAt(c.tw_error_message());
  for (const [words, spelling] of spellings) if (message.includes(words)) message += ` (pass ${spelling})`;
  return new TilewayError(tw_error[code] as ErrorCode, message);
}

export function check(code: number): void {
  if (code !== 0) throw latestError(code);
}

// Arguments are stacked in one block, and only large ones get an allocation of their own.
const blockSize = 1 << 18;
let block = 0;
let used = 0;
const allocations: number[] = [];
let depth = 0;
const postponed: (() => void)[] = [];

function allocate(size: number): number {
  const at = size < 2 ** 31 ? c.tw_js_allocate(size) : 0;
  if (at === 0) throw new TilewayError("out_of_memory", "out of memory");
  return at;
}

/** Runs `work`, and then releases what it reserved. Calls nest, as a callback or a getter may make one. */
export function call<T>(work: () => T): T {
  block ||= allocate(blockSize);
  const usedBefore = used;
  const allocationsBefore = allocations.length;
  depth++;
  try {
    return work();
  } finally {
    used = usedBefore;
    if (allocations.length > allocationsBefore) allocations.splice(allocationsBefore).forEach(c.tw_js_free);
    if (--depth === 0) while (postponed.length > 0) postponed.pop()?.();
  }
}

/** Runs `action` as soon as no call is under way. */
export function betweenCalls(action: () => void): void {
  if (depth === 0) action();
  else postponed.push(action);
}

/** Memory that lasts until the end of the current call(). */
export function reserve(size: number): number {
  if (size >= blockSize - used) {
    const at = allocate(size + 1);
    allocations.push(at);
    return at;
  }
  const at = block + used;
  used += (size + 7) & ~7;
  return at;
}

export function put<T>(type: Struct<T>, value: T): number {
  const at = reserve(type.size);
  type.write(at, value);
  return at;
}

/** An options struct, with the engine's defaults where `value` has undefined. */
export function putOptions<T>(
  type: Struct<T>,
  defaults: (at: number, size: number) => void,
  value: Partial<T>,
): number {
  const at = reserve(type.size);
  defaults(at, type.size);
  type.write(at, value);
  return at;
}

/** An array's address and its number of elements, as the C functions take them. */
export type Span = [at: number, count: number];

export function putList<T>(type: Struct<T>, values: readonly T[]): Span {
  const at = reserve(values.length * type.size);
  for (let index = 0; index < values.length; index++) type.write(at + index * type.size, values[index]);
  return [at, values.length];
}

export function putBytes(data: Uint8Array | Uint8ClampedArray): Span {
  const at = reserve(data.length);
  bytes.set(data, at);
  return [at, data.length];
}

const encoder = new TextEncoder();

export function utf8(text: string): Uint8Array {
  return encoder.encode(text);
}

export function putText(text: string): number {
  return putBytes(utf8(text + "\0"))[0];
}

export function putTexts(texts: readonly string[]): Span {
  const at = reserve(texts.length * c_int.size);
  texts.map(putText).forEach((text, index) => view.setInt32(at + index * c_int.size, text, true));
  return [at, texts.length];
}

/** Makes a call whose last argument receives its result. */
export function get<T>(type: Readable<T>, fill: (result: number) => number): T {
  return call(() => {
    const at = reserve(type.size);
    check(fill(at));
    return type.read(at);
  });
}

/** A C function with the arguments before its buffer bound. */
type Filler = (at: number, capacity: number, count: number) => number;

/** Asks how many elements there are, and then for them. */
export function getSpan(elementSize: number, fill: Filler): Span {
  const count = get(c_int, (result) => fill(0, 0, result));
  const at = reserve(count * elementSize);
  return [at, get(c_int, (result) => fill(at, count, result))];
}

export function getList<T>(type: Readable<T>, fill: Filler): T[] {
  return call(() => listAt(type, ...getSpan(type.size, fill)));
}

export interface ArrayType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, at: number, count: number): T;
}

export function getArray<T extends { slice(): T }>(type: ArrayType<T>, fill: Filler): T {
  return call(() => {
    const span = getSpan(type.BYTES_PER_ELEMENT, fill);
    return new type(buffer, ...span).slice();
  });
}

/** Texts that lie one after another, each with its 0. */
export function getTexts(fill: Filler): string[] {
  return call(() => {
    const [at, count] = getSpan(1, fill);
    return textAt(at, at + count)
      .split("\0")
      .slice(0, -1);
  });
}

/** Makes a handle, reads from it and destroys it. */
export function borrow<T>(
  make: (result: number) => number,
  destroy: (handle: number) => void,
  read: (handle: number) => T,
): T {
  const handle = get(c_int, make);
  try {
    return call(() => read(handle));
  } finally {
    destroy(handle);
  }
}
