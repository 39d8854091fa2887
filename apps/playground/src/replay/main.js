// The page that --html writes. apps/cli/ReplayPage.cmake joins it and all that it imports into one script,
// so their top-level names must all differ.
import { brand, element } from "../view/dom.js";
import { themeButton } from "../view/theme.js";
import { pathReplay } from "./path-replay.js";
import { questReplay } from "./quest-replay.js";
import { unpackRun } from "./run.js";

const run = await unpackRun(document.body.dataset.run ?? "");
const replay = run.kind === "path" ? pathReplay(run) : questReplay(run);
document.title = `${run.title} · Tileway replay`;
document.body.append(
  element("header", {}, brand(run.title), themeButton()),
  element("main", {}, ...replay.stage),
  element("aside", {}, ...replay.panel),
);
