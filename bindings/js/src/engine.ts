// Loading the WebAssembly module.
import type { Functions } from "./abi.js";
import { TilewayError } from "./error.js";
import { follow, textAt } from "./memory.js";
import { readNumber, writeNumber } from "./numbers.js";

/** @internal The functions of the C interface. */
export let c = new Proxy({} as Functions, {
  get() {
    throw new TilewayError("not_initialised", "the engine is not loaded yet; first call `await init()`");
  },
});

/** @internal What the engine calls while it builds an index. */
export const listeners: { progress: (done: number) => boolean } = { progress: () => true };

async function bytesAt(url: URL): Promise<BufferSource> {
  // Unlike an import of node:fs, this is invisible to bundlers.
  if (url.protocol === "file:" && "process" in globalThis)
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} gave the status ${response.status}`);
  return response.arrayBuffer();
}

async function compile(source: string | object): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string")
    return compile(new URL(source, "location" in globalThis ? location.href : import.meta.url));
  return WebAssembly.compile(source instanceof URL ? await bytesAt(source) : (source as BufferSource));
}

async function load(source: string | object): Promise<void> {
  const instance = await WebAssembly.instantiate(await compile(source), {
    env: {
      memoryGrew: () => follow(memory),
      readNumber,
      writeNumber,
      progress: (done: number) => listeners.progress(done),
    },
  });
  const memory = instance.exports.memory as WebAssembly.Memory;
  follow(memory);
  (instance.exports._initialize as () => void)();
  c = { ...instance.exports } as unknown as Functions;
}

let loading: Promise<void> | undefined;

/**
 * Loads the engine. Await it before any other call, once in each page, process or worker; more calls do no
 * harm.
 *
 * @param source Where `tileway.wasm` is, if not beside this module: its URL, its bytes or a compiled
 *   `WebAssembly.Module`.
 */
export function init(source?: string | object): Promise<void> {
  loading ??= load(source ?? new URL("./tileway.wasm", import.meta.url)).catch((cause: unknown) => {
    loading = undefined;
    const advice = "give init() the URL or the bytes of tileway.wasm";
    throw new TilewayError("system_error", `cannot load the engine (${String(cause)}); ${advice}`, { cause });
  });
  return loading;
}

/** The engine's version, such as "0.1.0". */
export function version(): string {
  return textAt(c.tw_version());
}
