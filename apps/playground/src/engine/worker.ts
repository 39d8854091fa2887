// Everything that calls the engine runs here. The first message says that it is ready.
import { expose } from "comlink";
import { init } from "tileway";
import { bakeIndex } from "./indexing.js";
import { playQuest } from "./quest.js";
import { readMap, suggestEnds } from "./reading.js";
import { Solver } from "./solver.js";

const makeServices = () => Object.assign(new Solver(), { bakeIndex, playQuest, readMap, suggestEnds });
export type Services = ReturnType<typeof makeServices>;

init().then(() => {
  expose(makeServices());
  postMessage("ready");
}, reportError);
