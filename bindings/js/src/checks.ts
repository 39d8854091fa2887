// WebAssembly would turn 1.5, NaN, "1" or undefined into some integer without a word. Every value passes one
// of these on its way in. They ask only whether C can hold it: what it may be is for the engine to say.
import { TilewayError } from "./error.js";

/** Returns the value as C takes it, or throws. `name` is what the message calls it. */
export type Check<T> = (value: unknown, name: string) => T;

export function invalid(message: string): TilewayError {
  return new TilewayError("invalid_argument", message);
}

/** Unlike `instanceof`, this also knows what comes from another frame, or from a test runner's sandbox. */
export function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? value.slice(0, 40) + "…" : value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (!isObject(value)) return String(value);
  return classOf(value) === "Object" ? "an object" : `an object of the class ${classOf(value)}`;
}

export function mismatch(name: string, wanted: string, value: unknown): TilewayError {
  return invalid(`${name} must be ${wanted}, not ${shown(value)}`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function isInt(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

export function int(value: unknown, name: string): number {
  if (isInt(value)) return value;
  throw mismatch(name, Number.isInteger(value) ? "within 32 bits" : "a whole number", value);
}

export function wholeUpTo(most: number): Check<number> {
  return (value, name) => {
    if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most) return value;
    throw mismatch(name, `a whole number from 0 to ${most}`, value);
  };
}

const safeInteger = wholeUpTo(Number.MAX_SAFE_INTEGER);

/** Infinity stands for more than any search can use. */
export function uint64(value: unknown, name: string): bigint {
  return BigInt(value === Infinity ? Number.MAX_SAFE_INTEGER : safeInteger(value, name));
}

export function double(value: unknown, name: string): number {
  if (typeof value === "number") return value;
  throw mismatch(name, "a number", value);
}

export function bool(value: unknown, name: string): boolean {
  if (typeof value === "boolean") return value;
  throw mismatch(name, "true or false", value);
}

/** C would cut a name short at a NUL, and UTF-8 cannot hold half a surrogate pair. */
export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw mismatch(name, "a string", value);
  if (value.includes("\0") || /\p{Surrogate}/u.test(value))
    throw mismatch(name, "free of NUL characters and lone surrogates", value);
  return value;
}

export function binary(value: unknown, name: string): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (classOf(value) === "ArrayBuffer") return new Uint8Array(value as ArrayBuffer);
  throw mismatch(name, "a Uint8Array or an ArrayBuffer", value);
}

/** The value's position among the names, which is its number in C. */
export function oneOf(names: readonly string[]): Check<number> {
  return (value, name) => {
    const position = names.indexOf(value as string);
    if (position < 0) throw mismatch(name, `one of ${names.map(shown).join(", ")}`, value);
    return position;
  };
}

export function iterable(value: unknown, name: string): Iterable<unknown> {
  if (isObject(value) && Symbol.iterator in value) return value as Iterable<unknown>;
  throw mismatch(name, "a list", value);
}

export function listOf<T>(element: Check<T>): Check<T[]> {
  return (value, name) => {
    const list: T[] = [];
    for (const item of iterable(value, name)) list.push(element(item, `${name}[${list.length}]`));
    return list;
  };
}

/** The pairs of a Map or of a plain object. */
export function entries(value: unknown, name: string): [unknown, unknown][] {
  if (classOf(value) === "Map") return [...(value as Map<unknown, unknown>)];
  if (isObject(value) && !(Symbol.iterator in value)) return Object.entries(value);
  throw mismatch(name, "an object or a Map", value);
}

export type Checks<T> = { [Key in keyof T]: Check<T[Key]> };

const nothing = {};

/** An object with no other keys than these, whose values are still to be checked. */
export function keyedBy<Key extends string>(keys: readonly Key[]): Check<Partial<Record<Key, unknown>>> {
  const known = new Set<string>(keys);
  return (value, name) => {
    if (value === undefined) return nothing;
    if (!isObject(value) || Symbol.iterator in value) throw mismatch(name, "an object", value);
    for (const key in value) {
      if (!known.has(key) && Object.hasOwn(value, key))
        throw invalid(`there is no ${shown(key)} in ${name}; the choices are ${keys.join(", ")}`);
    }
    return value as Partial<Record<Key, unknown>>;
  };
}

/** An object with only these keys, of which the `required` ones may not be undefined. */
export function record<T, Needed extends keyof T = never>(
  checks: Checks<T>,
  required: readonly Needed[] = [],
): Check<Partial<T> & Pick<T, Needed>> {
  const keys = Object.keys(checks) as (keyof T & string)[];
  const asObject = keyedBy(keys);
  return (value, name) => {
    if (value === undefined && required.length === 0) return {} as Partial<T> & Pick<T, Needed>;
    const object = asObject(value, name);
    const checked: Partial<T> = {};
    for (const key of keys) {
      const given = object[key];
      if (given !== undefined || (required as readonly unknown[]).includes(key))
        checked[key] = checks[key](given, `${name}.${key}`);
    }
    return checked as Partial<T> & Pick<T, Needed>;
  };
}

/** For an option that is checked where it is used. */
export const later: Check<unknown> = (value) => value;
