import { tw_cell, tw_pixels, tw_symbol } from "./abi.js";
import { check, get, getList, putBytes, putText } from "./calls.js";
import { classOf, int, isObject, mismatch, oneOf, record, text } from "./checks.js";
import { c } from "./engine.js";
import type { Cell } from "./geometry.js";
import { mapHandle, putName, TileMap } from "./map.js";
import { c_int, c_string, textAt } from "./memory.js";
import { asLegend, asReadOptions, type Legend, parseGrid, type ReadOptions, withLegend } from "./reading.js";
import { internal, Resource } from "./resource.js";

/** Red, green, blue and alpha for each pixel, as in a canvas's `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

export interface PictureOptions {
  /** What messages call the picture. */
  source?: string;
  /**
   * What colours cost where the legend does not name them. In a "maze" dark is a wall, and with "grey" darker
   * is dearer. By default a picture in black and white is a maze, and any other needs a legend.
   */
  pixels?: "detect" | "maze" | "grey";
}

const asPictureOptions = record({ source: text, pixels: oneOf(tw_pixels) });

/** A map file as it is written, with its symbols and places, before any symbol has a cost. */
export class Grid extends Resource {
  private constructor(handle: number, key: typeof internal) {
    super("Grid", handle, c.tw_grid_destroy, key);
  }

  /** Reads the contents of a text, CSV, Moving AI or baked file. */
  static parse(contents: string | Uint8Array | ArrayBuffer, options?: ReadOptions): Grid {
    const checked = asReadOptions(options, "options");
    return new Grid(
      get(c_int, (grid) => parseGrid(contents, checked, grid)),
      internal,
    );
  }

  /** Each pixel is a cell, and its colour is its symbol. */
  static fromPixels(picture: Picture, options?: PictureOptions): Grid {
    const { source = "picture", pixels = tw_pixels.indexOf("detect") } = asPictureOptions(options, "options");
    const data: unknown = isObject(picture) ? picture.data : undefined;
    if (!["Uint8ClampedArray", "Uint8Array"].includes(classOf(data)))
      throw mismatch("picture.data", "a Uint8ClampedArray or a Uint8Array", data);
    const size = [int(picture.width, "picture.width"), int(picture.height, "picture.height")] as const;
    const handle = get(c_int, (grid) =>
      c.tw_js_grid_from_pixels(...size, ...putBytes(picture.data), putText(source), pixels, grid),
    );
    return new Grid(handle, internal);
  }

  makeMap(legend?: Legend): TileMap {
    return TileMap.make((map) =>
      withLegend(asLegend(legend, "legend"), (costs) => c.tw_grid_make_map(this.handle, costs, map)),
    );
  }

  /** Adds the grid to a map of its size as a layer, in which "#", 0 and the legend's walls block. */
  addLayerTo(map: TileMap, name: string, legend?: Legend): void {
    withLegend(asLegend(legend, "legend"), (costs) =>
      check(c.tw_grid_add_layer(this.handle, costs, mapHandle(map), putName(name))),
    );
  }

  /** Each symbol, with its terrain in a map made from this grid. */
  symbols(): Map<string, number> {
    const symbols = getList(tw_symbol, (...buffer) => c.tw_grid_symbols(this.handle, ...buffer));
    return new Map(symbols.map(({ name, terrain }) => [textAt(name), terrain]));
  }

  /** What the user should know about how the file was read. */
  notes(): string[] {
    return getList(c_string, (...buffer) => c.tw_grid_notes(this.handle, ...buffer));
  }

  cellsWith(symbol: string): Cell[] {
    const name = text(symbol, "symbol");
    return getList(tw_cell, (...buffer) => c.tw_js_grid_cells_with(this.handle, putText(name), ...buffer));
  }

  /** The cells that a text map marks with S and with G. */
  places(): { starts: Cell[]; goals: Cell[] } {
    const marked = (symbol: string) => (c.tw_js_grid_is_text(this.handle) ? this.cellsWith(symbol) : []);
    return { starts: marked("S"), goals: marked("G") };
  }
}
