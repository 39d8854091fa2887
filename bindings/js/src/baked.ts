import { tw_symbol } from "./abi.js";
import { borrow, call, check, getArray, getList, putBytes, putText, utf8 } from "./calls.js";
import { binary, entries, listOf, record, text } from "./checks.js";
import { asTerrain, type Terrain } from "./costs.js";
import { c } from "./engine.js";
import { Index, indexHandle } from "./index.js";
import { mapHandle, TileMap } from "./map.js";
import { bytes, textAt } from "./memory.js";

export interface BakeOptions {
  /** Each must be of the map's cells as they are now. */
  indexes?: Iterable<Index>;
  /** The terrain that each name stands for, as `Grid.symbols()` gives them. */
  symbols?: Readonly<Record<string, Terrain>> | ReadonlyMap<string, Terrain>;
  /** Anything of yours. A string is stored as UTF-8. */
  note?: string | Uint8Array;
}

/** The contents of a baked file. Disposing of it disposes of the map and the indexes. */
export interface Baked extends Disposable {
  readonly map: TileMap;
  readonly indexes: readonly Index[];
  /** The terrain that each name stands for. */
  readonly symbols: Map<string, number>;
  readonly note: Uint8Array;
  dispose(): void;
}

const asBakeOptions = record({
  indexes: listOf(indexHandle),
  symbols: entries,
  note: (value, name) =>
    typeof value === "string" ? utf8(value) : binary(value, `${name}, unless a string,`),
});

/** A map with its indexes, as the bytes of a file that opens on every platform and in every language. */
export function bake(map: TileMap, options?: BakeOptions): Uint8Array<ArrayBuffer> {
  const copy = (file: number) =>
    bytes.slice(c.tw_bytes_data(file), c.tw_bytes_data(file) + c.tw_bytes_size(file));
  const fill = (baked: number) => {
    const { indexes = [], symbols = [], note } = asBakeOptions(options, "options");
    for (const index of indexes) check(c.tw_baked_add_index(baked, index));
    for (const [symbol, terrain] of symbols) {
      const name = text(symbol, "a name in options.symbols");
      check(c.tw_baked_set_symbol(baked, asTerrain(terrain, `the terrain of ${name}`), putText(name)));
    }
    if (note) check(c.tw_baked_set_note(baked, ...putBytes(note)));
    return borrow((file) => c.tw_bake(baked, file), c.tw_bytes_destroy, copy);
  };
  return borrow((baked) => c.tw_baked_create(mapHandle(map), baked), c.tw_baked_destroy, fill);
}

/** Whether the bytes begin as a baked file does. */
export function isBaked(contents: Uint8Array | ArrayBuffer): boolean {
  return call(() => c.tw_is_baked(...putBytes(binary(contents, "contents"))) !== 0);
}

function unpack(baked: number): Baked {
  const symbols = getList(tw_symbol, (...buffer) => c.tw_baked_symbols(baked, ...buffer));
  const note = getArray(Uint8Array, (...buffer) => c.tw_baked_note(baked, ...buffer));
  const map = TileMap.make((result) => c.tw_baked_map(baked, result));
  const indexes = Array.from({ length: c.tw_baked_index_count(baked) }, (_, number) =>
    Index.make((result) => c.tw_baked_index(baked, number, result)),
  );
  const dispose = () => [map, ...indexes].forEach((part) => part.dispose());
  const names = new Map(symbols.map(({ name, terrain }) => [textAt(name), terrain]));
  return { map, indexes, symbols: names, note, dispose, [Symbol.dispose]: dispose };
}

/** Opens what `bake()` or the command `tileway bake` wrote. A damaged file is an error. */
export function loadBaked(contents: Uint8Array | ArrayBuffer): Baked {
  return borrow(
    (baked) => c.tw_baked_load(...putBytes(binary(contents, "contents")), baked),
    c.tw_baked_destroy,
    unpack,
  );
}
