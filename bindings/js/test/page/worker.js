import { bake, Index, init, TileMap } from "tileway";

globalThis.onmessage = async ({ data }) => {
  await init();
  const map = TileMap.parse(data);
  globalThis.postMessage(bake(map, { indexes: [Index.build(map)] }));
};
