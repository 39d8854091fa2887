/**
 * Cheapest paths on tile maps.
 *
 * @example
 * import { findPath, init } from "tileway";
 * await init();
 * console.log(findPath(["..#.", "#.#.", "#..."], [0, 0], [3, 0]).cells);
 *
 * @module
 */
export { bake, type Baked, type BakeOptions, isBaked, loadBaked } from "./baked.js";
export { type CostTable, NO_TERRAIN, type Terrain, WALL } from "./costs.js";
export { init, version } from "./engine.js";
export { type ErrorCode, TilewayError } from "./error.js";
export type { Field, Seed } from "./field.js";
export { findPath, type MapLike } from "./find-path.js";
export type { Area, Cell, CellLike, Direction, Layout, Rect } from "./geometry.js";
export { directionName, DIRECTIONS, distance, neighbour, NO_DIRECTION } from "./geometry.js";
export { Grid, type Picture, type PictureOptions } from "./grid.js";
export { Index, type IndexOptions } from "./index.js";
export { type CostOptions, type MapOptions, TileMap } from "./map.js";
export type { Clearance, Corners, Mover, Turns } from "./mover.js";
export type { Path, Polyline, Status } from "./path.js";
export { type Blocked, Planner, type RangeOptions, type Watch } from "./planner.js";
export type { Goal, Occupied, QueryOptions } from "./query.js";
export type { Door, Leg, Objective, Plan, Quest, QuestStatus } from "./quest.js";
export { planQuest } from "./quest.js";
export type { Range, Reach } from "./range.js";
export type { Legend, ReadOptions } from "./reading.js";
export { type Answer, RequestQueue } from "./request-queue.js";
export type { Resource } from "./resource.js";
export type { Table } from "./table.js";
export { VisitKind, type Visits } from "./visits.js";
export { Walk, type WalkEvent } from "./walk.js";
export { type Move, type Place, type PlaceLike, type Portal, type Route, World } from "./world.js";
