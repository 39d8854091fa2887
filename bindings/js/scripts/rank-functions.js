// Names the functions of a WebAssembly file that has no names, so that sorting by name puts each after those
// that it most resembles. Side by side they compress better.
/* global WebAssembly */
import { Buffer } from "node:buffer";
import { appendFileSync, readFileSync } from "node:fs";
import { argv } from "node:process";

const [customSection, codeSection, functionNames] = [0, 10, 1];

function functionBodies(wasm) {
  let at = 8;
  const number = () => {
    const byte = wasm[at++];
    return byte < 128 ? byte : byte - 128 + 128 * number();
  };
  const sized = () => {
    const size = number();
    return wasm.subarray(at, (at += size));
  };
  while (wasm[at++] !== codeSection) sized();
  number(); // the section's size
  return Array.from({ length: number() }, sized);
}

/** Each run of six bytes, as a number. */
function phrasesOf(body) {
  const phrases = new Set();
  for (let at = 0; at + 6 <= body.length; at++) phrases.add(body.readUIntLE(at, 6));
  return phrases;
}

/** Next comes the function with the greatest share of rare phrases that have been seen lately. */
function rank(bodies) {
  const [commonPhrase, phrasesToHalve, functionsToHalve] = [300, 10_000, 200];
  const functions = bodies.map((body) => ({ phrases: phrasesOf(body), likeness: 0, rank: 0 }));
  const holders = new Map();
  for (const each of functions) {
    for (const phrase of each.phrases) {
      if (!holders.has(phrase)) holders.set(phrase, []);
      holders.get(phrase).push(each);
    }
  }
  for (const left = [...functions]; left.length > 0;) {
    const next = left.reduce((best, each) => (each.likeness > best.likeness ? each : best));
    next.rank = functions.length - left.length;
    left.splice(left.indexOf(next), 1);
    const fading = 0.5 ** (next.phrases.size / phrasesToHalve + 1 / functionsToHalve);
    for (const each of left) each.likeness *= fading;
    for (const phrase of next.phrases) {
      const sharers = holders.get(phrase);
      if (sharers.length >= commonPhrase) continue;
      // The 20 keeps the tiniest functions from always coming first.
      for (const each of sharers) each.likeness += 1 / sharers.length / (each.phrases.size + 20);
    }
  }
  return functions.map((each) => each.rank);
}

const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);
const withSize = (bytes) => [...leb128(bytes.length), ...bytes];
const text = (string) => withSize(Buffer.from(string));

const file = argv[2];
const wasm = readFileSync(file);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).length;
const names = rank(functionBodies(wasm)).map((rank, at) => [
  ...leb128(imported + at),
  ...text(String(rank).padStart(6, "0")),
]);
const section = [...text("name"), functionNames, ...withSize([...leb128(names.length), ...names.flat()])];
appendFileSync(file, Uint8Array.from([customSection, ...withSize(section)]));
