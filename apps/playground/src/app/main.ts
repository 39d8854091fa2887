// Starts the playground on a shared link, on the drawing from before a reload, or else on the first example.
import { Drawing } from "./drawing.js";
import { startEngine } from "./engine-link.js";
import { exampleMaps } from "./example-maps.js";
import { keepOnLeaving, keptState } from "./keeping.js";
import { setupOf } from "./map-menu.js";
import { messageArea, warn } from "./message.js";
import { Playground } from "./playground.js";
import { usualRules } from "./setup.js";
import { sharedState } from "./sharing.js";

async function start(): Promise<void> {
  const [engine, shared] = await Promise.all([startEngine().ready, sharedState()]);
  const first = shared ?? keptState();
  const drawing = new Drawing(first?.setup ?? (await setupOf(engine, exampleMaps.Valley(), usualRules)));
  const playground = new Playground(engine, drawing);
  playground.enter(first?.mode ?? "Search");
  keepOnLeaving(
    () => playground.state,
    () => drawing.canUndo,
  );

  addEventListener("hashchange", () => {
    void sharedState().then((state) => {
      if (!state) return;
      drawing.set(state.setup);
      playground.enter(state.mode);
    });
  });
}

document.body.append(messageArea);
start().catch(warn.bind(undefined, "Cannot start the engine"));
