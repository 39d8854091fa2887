// The engine's memory as JavaScript sees it. Growth detaches every view of it, so no view may be kept across
// a call or an allocation, and none is ever handed to the user.

export let buffer = new ArrayBuffer(0);
export let view = new DataView(buffer);
export let bytes = new Uint8Array(buffer);
export let ints = new Int32Array(buffer);

export function follow(memory: WebAssembly.Memory): void {
  buffer = memory.buffer;
  view = new DataView(buffer);
  bytes = new Uint8Array(buffer);
  ints = new Int32Array(buffer);
}

/** How a C type lies in memory. */
export interface Readable<T> {
  readonly size: number;
  readonly read: (at: number) => T;
}

export interface Struct<T> extends Readable<T> {
  /** Leaves alone the fields that are undefined. */
  readonly write: (at: number, value: Partial<T>) => void;
}

export const c_bool: Readable<boolean> = { size: 1, read: (at) => bytes[at] !== 0 };
export const c_double: Readable<number> = { size: 8, read: (at) => view.getFloat64(at, true) };
/** Sizes and pointers fit too, as the memory is no larger than 2 GiB. */
export const c_int: Readable<number> = { size: 4, read: (at) => view.getInt32(at, true) };
export const c_uint64: Readable<number> = { size: 8, read: (at) => Number(view.getBigUint64(at, true)) };
export const c_string: Readable<string> = { size: 4, read: (at) => textAt(c_int.read(at)) };

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function textAt(at: number, end = bytes.indexOf(0, at)): string {
  return decoder.decode(bytes.subarray(at, end));
}

export function listAt<T>(type: Readable<T>, at: number, count: number): T[] {
  // Array.from() takes several times as long.
  const list = new Array<T>(count);
  for (let index = 0; index < count; index++) list[index] = type.read(at + index * type.size);
  return list;
}
