// Plans a quest and walks it, for the view that the replays use too.
import { type Place, Planner, type Portal, TileMap, Walk, WALL, World } from "tileway";
import type { Land } from "../view/ground.js";
import type { Moment } from "../view/quest-timeline.js";
import type { Adventure, Landmark } from "../view/quest-view.js";
import { landOf } from "./convert.js";
import { joinVisits } from "./visit-log.js";

type Spot = [map: string, x: number, y: number];

/** The keys of a quest file that the example uses, with each map's text in place of its file's name. */
export interface QuestFile {
  moves: 4 | 8;
  fewest_turns: boolean;
  costs: Record<string, number | "wall">;
  maps: Record<string, string>;
  portals: (Omit<Portal<Spot>, "oneWay"> & { one_way?: boolean })[];
  start: Spot;
  objectives: { name: string; at: Spot; after?: string[] }[];
  doors: { at: Spot; needs: string }[];
}

export interface PlayedQuest extends Omit<Adventure, "maps" | "summary"> {
  maps: { name: string; land: Land }[];
  cost: number;
}

function landmarksOf(file: QuestFile): Landmark[] {
  const names = file.objectives.map(({ name }) => name);
  const mark = (kind: Landmark["kind"], [map, x, y]: Spot, objective = ""): Landmark => ({
    kind,
    map: Object.keys(file.maps).indexOf(map),
    cell: { x, y },
    objective: names.indexOf(objective),
  });
  return [
    ...file.portals.flatMap(({ from, to }) => [mark("portal", from), mark("portal", to)]),
    ...file.doors.map(({ at, needs }) => mark("door", at, needs)),
    ...file.objectives.map(({ at, name }) => mark("objective", at, name)),
  ];
}

function momentsOf(world: World, walk: Walk): Moment[] {
  const where = ({ map, x, y }: Place) => ({ map, cell: { x, y } });
  const { map, cell } = where(walk.position);
  using home = world.map(map);
  const moments: Moment[] = [
    { kind: "start", map, cell, cellCost: home.cost(cell), legCost: 0, total: 0, objective: -1 },
  ];
  for (const { kind, at, cellCost, legCost, total, objective = -1 } of walk) {
    if (kind === "finished" || kind === "stuck") break;
    moments.push({ kind, ...where(at), cellCost, legCost, total, objective });
  }
  return moments;
}

/** Gives the first step of each stretch a search for it, with the doors that are still shut as blockers. */
function addSearches(moments: Moment[], world: World, moves: 4 | 8, landmarks: Landmark[]): void {
  let doors = landmarks.filter(({ kind }) => kind === "door");
  for (const [i, from] of moments.entries()) {
    if (from.kind === "pick_up") doors = doors.filter(({ objective }) => objective !== from.objective);
    const firstStep = moments[i + 1];
    if (from.kind === "step" || firstStep?.kind !== "step") continue;
    const to = moments.find((_, at) => at > i && moments[at + 1]?.kind !== "step") ?? firstStep;
    const blockers = doors.filter(({ map }) => map === from.map).map(({ cell }) => cell);
    using map = world.map(from.map);
    using planner = new Planner(map, { moves });
    planner.begin(from.cell, to.cell, { blockers }, { visits: true, plainAStar: true });
    planner.step(Infinity);
    firstStep.search = joinVisits([planner.visits()], map.width);
  }
}

export function playQuest(file: QuestFile): PlayedQuest {
  const { moves, start, objectives, doors } = file;
  const costs = new Map(
    Object.entries(file.costs).map(([symbol, cost]) => [symbol, cost === "wall" ? WALL : cost]),
  );
  using world = new World({ moves, turns: { fewest: file.fewest_turns } });
  const maps = Object.entries(file.maps).map(([name, text]) => {
    using map = TileMap.parse(text, { costs, source: name });
    world.addMap(name, map);
    return { name, land: landOf(map) };
  });
  for (const { one_way: oneWay = false, ...portal } of file.portals) world.addPortal({ ...portal, oneWay });

  using walk = new Walk(world, { start, objectives, doors });
  const moments = momentsOf(world, walk);
  const landmarks = landmarksOf(file);
  addSearches(moments, world, moves, landmarks);
  const names = objectives.map(({ name }) => name);
  return { maps, moments, landmarks, objectives: names, terrainNames: [], cost: walk.total };
}
