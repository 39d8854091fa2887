import { tw_layout, tw_move, tw_place, tw_portal, tw_status } from "./abi.js";
import { borrow, call, check, get, getList, getTexts, put, putText } from "./calls.js";
import { bool, type Check, double, int, invalid, isObject, later, mismatch, record, text } from "./checks.js";
import { c } from "./engine.js";
import { asCell, type Cell, type Direction, directionName, DIRECTIONS } from "./geometry.js";
import { type Index, indexHandle } from "./index.js";
import { mapHandle, putName, TileMap } from "./map.js";
import { c_int } from "./memory.js";
import { type Mover, putMover } from "./mover.js";
import type { Status } from "./path.js";
import { internal, Resource } from "./resource.js";

/** A cell of one of a world's maps, which are numbered from 0 as they are added. */
export interface Place extends Cell {
  map: number;
}

/** Wherever a place is taken, it may be `{ map, x, y }` or `[map, x, y]`, with the map's name or number. */
export type PlaceLike =
  | { readonly map: string | number; readonly x: number; readonly y: number }
  | readonly [map: string | number, x: number, y: number];

/** A hop between two places. Standing on an end does not force the hop. */
export interface Portal<End = PlaceLike> {
  from: End;
  to: End;
  /** The whole price of the hop, which is 0 by default. */
  cost?: number;
  oneWay?: boolean;
}

/** A step to a neighbouring cell, or a hop through a portal. */
export interface Move {
  to: Place;
  cost: number;
  /** Of a step. */
  direction: Direction | undefined;
  /** Of a hop. Portals are numbered from 0 as they are added. */
  portal: number | undefined;
  /** Such as "UL" for a step, or "P0" for a hop through the first portal. */
  name: string;
}

export interface Route {
  status: Status;
  found: boolean;
  cost: number;
  moves: Move[];
}

/** @internal The C interface has -1 where there is no portal, objective or map. */
export function numberOrNone(number: number): number | undefined {
  return number < 0 ? undefined : number;
}

/** @internal */
export function placeOf({ map, cell }: tw_place): Place {
  return { map, x: cell.x, y: cell.y };
}

/** @internal */
export function moveOf(move: tw_move): Move {
  const portal = numberOrNone(move.portal);
  const direction = portal === undefined ? DIRECTIONS[move.direction] : undefined;
  const name = direction ? directionName(direction, tw_layout[move.layout]) : `P${move.portal}`;
  return { to: placeOf(move.to), cost: move.cost, direction, portal, name };
}

function mapNumber(world: World, map: unknown, name: string): number {
  if (typeof map !== "string") return int(map, `${name}, unless a name,`);
  const number = world.mapNamed(map);
  if (number !== undefined) return number;
  throw invalid(`${name} is "${map}", but the world's maps are ${JSON.stringify(world.mapNames())}`);
}

/** @internal */
export function placeIn(world: World): Check<tw_place> {
  return (place, name) => {
    const isTriple = Array.isArray(place);
    if (isTriple ? place.length !== 3 : !isObject(place))
      throw mismatch(name, "{ map, x, y } or [map, x, y]", place);
    const map = mapNumber(world, isTriple ? place[0] : (place as Place).map, `${name}.map`);
    return { map, cell: asCell(isTriple ? place.slice(1) : place, name) };
  };
}

const asPortal = record({ from: later, to: later, cost: double, oneWay: bool });

/** Maps joined by portals, as one kind of unit travels them. It sees its maps' latest edits. */
export class World extends Resource {
  /** A mover with a turn cost or a straight factor is refused. */
  constructor(mover?: Mover) {
    super(
      "World",
      get(c_int, (world) => c.tw_world_create(putMover(mover), world)),
      c.tw_world_destroy,
      internal,
    );
  }

  /** Returns the map's number. The world keeps the cells alive, so `map` may be disposed of. */
  addMap(name: string, map: TileMap): number {
    return get(c_int, (number) => c.tw_world_add_map(this.handle, putName(name), mapHandle(map), number));
  }

  /** Returns the portal's number. */
  addPortal(portal: Portal): number {
    const { from, to, cost = 0, oneWay = false } = asPortal(portal, "portal");
    const place = placeIn(this);
    const fields = { from: place(from, "portal.from"), to: place(to, "portal.to"), cost, one_way: oneWay };
    return get(c_int, (number) => c.tw_world_add_portal(this.handle, put(tw_portal, fields), number));
  }

  /** As `Planner.useIndex()`, for one of the maps. */
  useIndex(map: string | number, index: Index): void {
    check(c.tw_world_use_index(this.handle, mapNumber(this, map, "map"), indexHandle(index)));
  }

  /** In the order of their numbers. */
  mapNames(): string[] {
    return Array.from(
      { length: c.tw_world_map_count(this.handle) },
      (_, number) => getTexts((...buffer) => c.tw_world_map_name(this.handle, number, ...buffer))[0],
    );
  }

  mapNamed(name: string): number | undefined {
    return numberOrNone(call(() => c.tw_world_map_named(this.handle, putText(text(name, "name")))));
  }

  /** A new `TileMap` for the same cells, to read or edit and then dispose of. */
  map(map: string | number): TileMap {
    return TileMap.make((result) => c.tw_world_map(this.handle, mapNumber(this, map, "map"), result));
  }

  portals(): Required<Portal<Place>>[] {
    const portals = getList(tw_portal, (...buffer) => c.tw_world_portals(this.handle, ...buffer));
    return portals.map(({ from, to, cost, one_way }) => ({
      from: placeOf(from),
      to: placeOf(to),
      cost,
      oneWay: one_way,
    }));
  }

  /** Grows with every map or portal added and every edit of a map. */
  get revision(): number {
    return Number(c.tw_world_revision(this.handle));
  }

  /** A cheapest way from one place to another. */
  route(from: PlaceLike, to: PlaceLike): Route {
    const place = placeIn(this);
    const find = (route: number) =>
      c.tw_world_route(
        this.handle,
        put(tw_place, place(from, "from")),
        put(tw_place, place(to, "to")),
        route,
      );
    return borrow(find, c.tw_route_destroy, (route) => {
      const status = tw_status[c.tw_route_status(route)] as Status;
      const moves = getList(tw_move, (...buffer) => c.tw_route_moves(route, ...buffer)).map(moveOf);
      return { status, found: status === "found", cost: c.tw_route_cost(route), moves };
    });
  }
}
