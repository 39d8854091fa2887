// What vite.config.ts makes of a quest file.
declare module "*/quest.yaml" {
  const file: import("../engine/quest.js").QuestFile;
  export default file;
}
