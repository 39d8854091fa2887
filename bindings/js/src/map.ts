import { tw_layout, tw_terrain_cost, tw_zero } from "./abi.js";
import { call, check, get, getArray, getList, getTexts, putList, putText, putTexts } from "./calls.js";
import { bool, double, int, invalid, later, listOf, oneOf, record, text } from "./checks.js";
import { asCostTable, asTerrain, type CostTable, NO_TERRAIN, type Terrain } from "./costs.js";
import { c } from "./engine.js";
import {
  type Area,
  asDirection,
  asLayout,
  type CellLike,
  type Direction,
  directionOf,
  type Layout,
  NO_DIRECTION,
  putArea,
  putCell,
} from "./geometry.js";
import { type Legend, mapOfFile, type ReadOptions } from "./reading.js";
import { c_int } from "./memory.js";
import { internal, Resource } from "./resource.js";
import { maskElement, putCosts, putTable, type Table, terrainElement } from "./table.js";

export interface MapOptions {
  /** The default is "square". */
  layout?: Layout;
}

export interface CostOptions extends MapOptions {
  /** What a 0 means. Many arrays use it for a wall, so it is never guessed. */
  zero?: "blocks" | "is_free";
}

const square = tw_layout.indexOf("square");
const asCostOptions = record({ layout: asLayout, zero: oneOf(tw_zero) });
const asFilledOptions = record({ layout: asLayout, cost: double });
const asTerrainOptions = record({ layout: asLayout });
const asRowOptions = record({ layout: asLayout, costs: later });

/** @internal */
export function costOptionsOf(options: unknown): { layout: number; zero: number } {
  const { layout = square, zero = tw_zero.indexOf("refuse") } = asCostOptions(options, "options");
  return { layout, zero };
}

/** A grid of cells, each with a terrain or a cost of its own, under any number of layers. */
export class TileMap extends Resource {
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;

  private constructor(handle: number, key: typeof internal) {
    super("TileMap", handle, c.tw_map_destroy, key);
    this.width = c.tw_map_width(handle);
    this.height = c.tw_map_height(handle);
    this.layout = tw_layout[c.tw_map_layout(handle)];
  }

  /** @internal */
  static make(create: (result: number) => number): TileMap {
    return new TileMap(get(c_int, create), internal);
  }

  /** Every cell has the same cost, which is 1 by default. */
  static filled(width: number, height: number, options?: MapOptions & { cost?: number }): TileMap {
    const { layout = square, cost = 1 } = asFilledOptions(options, "options");
    return TileMap.make((map) =>
      c.tw_map_filled(int(width, "width"), int(height, "height"), cost, layout, map),
    );
  }

  /** From the cost of each cell. `WALL` and false block, and true costs 1. */
  static fromCosts(costs: Table<number | bigint | boolean>, options?: CostOptions): TileMap {
    const { layout, zero } = costOptionsOf(options);
    return TileMap.make((map) => {
      const [kind, table] = putCosts(costs, "costs");
      const makers = {
        costs: c.tw_map_from_costs,
        float_costs: c.tw_map_from_float_costs,
        byte_costs: c.tw_map_from_byte_costs,
      };
      return makers[kind](...table, zero, layout, map);
    });
  }

  /** From the terrain of each cell, such as its tile's number. `costs` must name every terrain. */
  static fromTerrain(terrain: Table<number | bigint>, costs: CostTable, options?: MapOptions): TileMap {
    const { layout = square } = asTerrainOptions(options, "options");
    return TileMap.make((map) => {
      const table = putList(tw_terrain_cost, asCostTable(costs, "costs", Number));
      return c.tw_map_from_terrain(...putTable(terrain, "terrain", terrainElement), ...table, layout, map);
    });
  }

  /** From rows of ASCII characters, each of which is a terrain. Without `costs`, "." costs 1 and "#" blocks. */
  static fromRows(rows: readonly string[], options?: MapOptions & { costs?: CostTable }): TileMap {
    const { layout = square, costs } = asRowOptions(options, "options");
    return TileMap.make((map) => {
      const [table, count] =
        costs === undefined ? [0, 0] : putList(tw_terrain_cost, asCostTable(costs, "options.costs", String));
      return c.tw_map_from_rows(...putTexts(listOf(text)(rows, "rows")), table, count, layout, map);
    });
  }

  /** From the contents of a text, CSV, Moving AI or baked file. `Grid` also gives its symbols and places. */
  static parse(contents: string | Uint8Array | ArrayBuffer, options?: Legend & ReadOptions): TileMap {
    return TileMap.make((map) => mapOfFile(contents, options, map));
  }

  /** A separate map with the same cells, barriers and layers. */
  clone(): TileMap {
    return TileMap.make((clone) => c.tw_map_clone(this.handle, clone));
  }

  /** Grows with every edit that changes something. */
  get revision(): number {
    return Number(c.tw_map_revision(this.handle));
  }

  get memoryBytes(): number {
    return c.tw_map_memory_bytes(this.handle);
  }

  /** `WALL` if the cell is one, is blocked by a layer or is off the map. */
  cost(cell: CellLike): number {
    return call(() => c.tw_map_cost(this.handle, putCell(cell, "cell")));
  }

  /** Undefined for a cell with a cost of its own, or off the map. */
  terrain(cell: CellLike): number | undefined {
    const terrain = call(() => c.tw_map_terrain(this.handle, putCell(cell, "cell")));
    return terrain === NO_TERRAIN ? undefined : terrain;
  }

  /** A copy of every cell's cost, row by row. */
  costs(): Float64Array {
    return getArray(Float64Array, (...buffer) => c.tw_map_costs(this.handle, ...buffer));
  }

  /** A copy of every cell's terrain or `NO_TERRAIN`, row by row. */
  terrains(): Uint16Array {
    return getArray(Uint16Array, (...buffer) => c.tw_map_terrains(this.handle, ...buffer));
  }

  /** A copy of the cost table. */
  terrainCosts(): Map<number, number> {
    const table = getList(tw_terrain_cost, (...buffer) => c.tw_map_terrain_costs(this.handle, ...buffer));
    return new Map(table.map(({ terrain, cost }) => [terrain, cost]));
  }

  /** Gives cells a cost of their own. Like every edit, it happens whole or not at all. */
  setCost(area: Area, cost: number): void {
    call(() => check(c.tw_map_set_cost(this.handle, putArea(area), double(cost, "cost"))));
  }

  /** The terrain must be in the cost table. */
  setTerrain(area: Area, terrain: Terrain): void {
    call(() => check(c.tw_map_set_terrain(this.handle, putArea(area), asTerrain(terrain, "terrain"))));
  }

  /** Adds a terrain to the cost table, or reprices it all over the map. */
  setTerrainCost(terrain: Terrain, cost: number): void {
    check(c.tw_map_set_terrain_cost(this.handle, asTerrain(terrain, "terrain"), double(cost, "cost")));
  }

  /** A thin wall stands on one side of a cell and stops steps in both directions. */
  setThinWall(cell: CellLike, side: Direction, present = true): void {
    const how = [asDirection(side, "side"), Number(bool(present, "present"))] as const;
    call(() => check(c.tw_map_set_thin_wall(this.handle, putCell(cell, "cell"), ...how)));
  }

  hasThinWall(cell: CellLike, side: Direction): boolean {
    return call(
      () => c.tw_map_has_thin_wall(this.handle, putCell(cell, "cell"), asDirection(side, "side")) !== 0,
    );
  }

  /** No step into or out of these cells may go against `flow`. With null they are two-way again. */
  setOneWay(area: Area, flow: Direction | null): void {
    const direction = flow === null ? NO_DIRECTION : asDirection(flow, "flow");
    call(() => check(c.tw_map_set_one_way(this.handle, putArea(area), direction)));
  }

  oneWay(cell: CellLike): Direction | undefined {
    return directionOf(call(() => c.tw_map_one_way(this.handle, putCell(cell, "cell"))));
  }

  /** A layer is a named mask of the map's size, in which false or 0 blocks. Without one it starts all open. */
  addLayer(name: string, open?: Table<boolean | number | bigint>): void {
    call(() => {
      const [width, height, ...mask] =
        open === undefined ? ([this.width, this.height, 0, 0] as const) : putTable(open, "open", maskElement);
      // The C interface takes a flat mask, so it cannot see a wrong shape, and takes an empty one for none.
      if (width !== this.width || height !== this.height || (open !== undefined && mask[1] === 0))
        throw invalid(
          `the layer has ${mask[1]} cells as ${width} x ${height}, but the map is ${this.width} x ${this.height}`,
        );
      check(c.tw_map_add_layer(this.handle, putName(name), ...mask));
    });
  }

  editLayer(name: string, area: Area, open: boolean): void {
    call(() =>
      check(c.tw_map_edit_layer(this.handle, putName(name), putArea(area), Number(bool(open, "open")))),
    );
  }

  enableLayer(name: string, enabled = true): void {
    call(() => check(c.tw_map_enable_layer(this.handle, putName(name), Number(bool(enabled, "enabled")))));
  }

  removeLayer(name: string): void {
    call(() => check(c.tw_map_remove_layer(this.handle, putName(name))));
  }

  layerNames(): string[] {
    return getTexts((...buffer) => c.tw_map_layer_names(this.handle, ...buffer));
  }
}

/** @internal */
export function putName(name: unknown): number {
  return putText(text(name, "name"));
}

/** @internal */
export function mapHandle(map: unknown): number {
  return Resource.handleOf(map, "TileMap", "map");
}
