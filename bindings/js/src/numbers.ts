// Numbers as text, for the engine's readers and messages: what std::from_chars and std::to_chars do.
import { bytes, textAt, view } from "./memory.js";

function numberIn(text: string): number | undefined {
  if (/^-?nan(\(\w*\))?$/i.test(text)) return NaN;
  if (/^-?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  const digits = /^-?(\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.exec(text)?.[1];
  const number = Number(text);
  const fits = digits !== undefined && Number.isFinite(number) && (number !== 0 || !/[1-9]/.test(digits));
  return fits ? number : undefined;
}

export function readNumber(begin: number, end: number, result: number): boolean {
  const number = numberIn(textAt(begin, end));
  if (number !== undefined) view.setFloat64(result, number, true);
  return number !== undefined;
}

export function writeNumber(number: number, at: number, capacity: number): number {
  return new TextEncoder().encodeInto(String(number), bytes.subarray(at, at + capacity)).written;
}
