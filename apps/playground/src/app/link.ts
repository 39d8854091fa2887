// A state as the fragment of a link: JSON, deflated, in base64.
import { jsonOf, type State, stateOf } from "./state.js";

/** Browsers take about twice as much. */
const mostCharacters = 1_000_000;
const mostJsonBytes = 32_000_000;

export async function fragmentOf(state: State): Promise<string> {
  const json = new Blob([jsonOf(state)]);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  const fragment = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (fragment.length > mostCharacters || json.size > mostJsonBytes)
    throw new Error("this map has too much detail");
  return fragment.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const tooLarge = new Error("it is larger than any that the playground makes");
const damaged = new Error("it is damaged or cut short; ask for it again");

async function inflate(fragment: string): Promise<unknown> {
  if (fragment.length > mostCharacters) throw tooLarge;
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostJsonBytes) throw tooLarge;
      controller.enqueue(chunk);
    },
  });
  try {
    const text = atob(fragment.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
    return await new Response(
      bytes.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(meter),
    ).json();
  } catch {
    throw size > mostJsonBytes ? tooLarge : damaged;
  }
}

export async function readFragment(fragment: string): Promise<State> {
  const state = stateOf(await inflate(fragment));
  if (!state) throw damaged;
  return state;
}
