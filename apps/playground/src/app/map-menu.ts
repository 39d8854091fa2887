// Getting another map: an example, or a file that is chosen or dropped on the page.
import { element, icon } from "../view/dom.js";
import { paintableGround } from "./brushes.js";
import type { Drawing } from "./drawing.js";
import type { Engine } from "./engine-link.js";
import { exampleMaps, type MarkedLand } from "./example-maps.js";
import { tell, warn } from "./message.js";
import { readMapFile } from "./map-file.js";
import { limits, type Rules, type Setup } from "./setup.js";

export async function setupOf(
  engine: Engine,
  { land, start, goals = [] }: MarkedLand,
  rules: Rules,
): Promise<Setup> {
  const ends = start && goals[0] ? ([start, goals[0]] as const) : await engine.suggestEnds(land);
  return {
    ground: paintableGround(land),
    start: start ?? ends[0],
    goals: goals.length > 0 ? goals.slice(0, limits.goals) : [ends[1]],
    rules: land.layout === 0 ? rules : { ...rules, size: 1 },
    budget: Math.ceil((land.width + land.height) / 3),
  };
}

export function mapMenu(engine: Engine, drawing: Drawing, onOpen: () => void): HTMLElement[] {
  const open = async (name: string, read: () => MarkedLand | Promise<MarkedLand | undefined>) => {
    try {
      const marked = await read();
      if (!marked) return;
      drawing.set(await setupOf(engine, marked, drawing.setup.rules));
      onOpen();
      const goals = marked.goals?.length ?? 0;
      if (goals > limits.goals)
        warn(`Opened ${name}`, `only the first ${limits.goals} of its ${goals} goals count`);
      else tell(`Opened ${name}. Undo brings the last map back.`);
    } catch (error) {
      // The engine's messages begin with the file's name, and perhaps a line.
      const why = error instanceof Error ? error.message : String(error);
      const place = why.startsWith(`${name}:`) ? why.slice(name.length).replace(/^:(\d+):/, "line $1:") : why;
      warn(`Cannot open ${name}`, place.replace(/^: /, ""));
    }
  };
  const openFile = (file: File | undefined) => {
    if (file) void open(file.name, () => readMapFile(engine, file));
  };

  const examples = element("select", { "aria-label": "Example maps" });
  examples.append(
    element("option", { hidden: "" }, "Maps"),
    ...Object.keys(exampleMaps).map((name) => new Option(name)),
  );
  examples.addEventListener("change", () => {
    const name = examples.value as keyof typeof exampleMaps;
    examples.selectedIndex = 0;
    void open(name, exampleMaps[name]);
  });

  // On a closed list, some systems would choose the first map at once.
  examples.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey || !("showPicker" in HTMLSelectElement.prototype))
      return;
    event.preventDefault();
    examples.showPicker();
  });

  const chooser = element("input", { type: "file" });
  chooser.addEventListener("change", () => {
    openFile(chooser.files?.[0]);
    chooser.value = "";
  });
  const title = "Open a text, Moving AI, PNG or baked map, or drop one on the page";
  const button = element(
    "button",
    { title, "aria-label": "Open" },
    icon("open"),
    element("span", {}, "Open"),
  );
  button.addEventListener("click", chooser.click.bind(chooser));

  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") openFile(event.dataTransfer?.files[0]);
    });
  }
  return [examples, button];
}
