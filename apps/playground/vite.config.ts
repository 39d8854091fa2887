import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { parse } from "yaml";

/** Imports a quest file as data, with each map's text in place of its file's name. */
const questFiles: Plugin = {
  name: "quest-files",
  transform(source, id) {
    if (!id.endsWith("/quest.yaml")) return undefined;
    const quest = parse(source) as { maps: Record<string, string> };
    for (const [name, file] of Object.entries(quest.maps)) {
      quest.maps[name] = readFileSync(resolve(dirname(id), file), "utf8");
    }
    return { code: `export default ${JSON.stringify(quest)};`, map: null };
  },
};

export default defineConfig({
  base: "./",
  plugins: [questFiles],
  worker: { format: "es" },
  // Colours in styles that scripts set use light-dark(), so the stylesheets' must not be translated.
  build: { outDir: "build/site", cssTarget: ["chrome123", "firefox120", "safari17.5"] },
  server: { host: "127.0.0.1", fs: { allow: [".", "../../bindings/js/dist", "../../examples/adventure"] } },
});
