// The replay of `tileway quest`.
import { QuestView } from "../view/quest-view.js";
import { cellIn, groundOf, paletteOf, visitsOf } from "./run.js";

/** @import { QuestRun, StoredMap } from "./run.js" */

/** @param {QuestRun} run */
export function questReplay({ maps, summary, objectives, landmarks, moments }) {
  const palette = paletteOf(maps);
  const mapOf = (/** @type {{ map: number }} */ { map }) => /** @type {StoredMap} */ (maps[map]);
  return new QuestView({
    summary,
    objectives,
    maps: maps.map((map) => ({ name: map.name, ground: groundOf(map, palette) })),
    terrainNames: maps.flatMap((map) => map.terrainNames),
    landmarks: landmarks.map((landmark) => ({ ...landmark, cell: cellIn(mapOf(landmark), landmark.cell) })),
    moments: moments.map((moment) => ({
      ...moment,
      cell: cellIn(mapOf(moment), moment.cell),
      cellCost: moment.cellCost ?? Infinity,
      search: moment.search && visitsOf(mapOf(moment), moment.search),
    })),
  });
}
