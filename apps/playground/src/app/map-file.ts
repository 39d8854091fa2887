// Reads a file of the user's, and asks what its symbols cost where the format does not say.
import type { Contents, Costs, Questions } from "../engine/reading.js";
import { element } from "../view/dom.js";
import type { Engine } from "./engine-link.js";
import type { MarkedLand } from "./example-maps.js";
import { checkSize } from "./setup.js";

const mostMegabytes = 256;

async function contentsOf(file: File): Promise<Contents> {
  if (file.size > mostMegabytes * 1e6) throw new Error(`it is larger than ${mostMegabytes} MB`);
  if ((await file.slice(1, 6).text()) !== "PNG\r\n") return new Uint8Array(await file.arrayBuffer());
  const picture = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {
    throw new Error("the picture is damaged");
  });
  const { width, height } = picture;
  checkSize(width, height);
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  if (!pen) throw new Error("the browser has no memory for the picture");
  pen.drawImage(picture, 0, 0);
  return { width, height, data: pen.getImageData(0, 0, width, height).data };
}

function costField([symbol, value]: [string, string]) {
  const pattern = String.raw`\s*([Ww][Aa][Ll][Ll]|\d+[.,]?\d*|[.,]\d+)\s*`;
  const input = element("input", {
    type: "text",
    required: "",
    value,
    pattern,
    placeholder: "a number, or wall",
  });
  const name = element("span", {}, symbol);
  if (/^#[\da-f]{6}$/.test(symbol))
    name.prepend(element("i", { class: "swatch", style: `background: ${symbol}` }));
  const cost = () => (/wall/i.test(input.value) ? Infinity : Number(input.value.replace(",", ".")));
  return { symbol, cost, root: element("label", { class: "field" }, name, input) };
}

/** Nothing, if the user cancels. */
async function askCosts(name: string, questions: Questions): Promise<Costs | undefined> {
  const fields = Array.from(questions, costField);
  const cancel = element("button", { type: "button" }, "Cancel");
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", {}, "What do these cost?"),
    element("p", { class: "note" }, `${name} has symbols that could mean anything. Plain floor costs 1.`),
    ...fields.map(({ root }) => root),
    element(
      "div",
      { class: "actions" },
      cancel,
      element("button", { class: "primary", value: "open" }, "Open map"),
    ),
  );
  const dialog = document.body.appendChild(element("dialog", {}, form));
  cancel.addEventListener("click", () => dialog.close());
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "open"
    ? new Map(fields.map(({ symbol, cost }) => [symbol, cost()]))
    : undefined;
}

/** Nothing, if the user cancels. */
export async function readMapFile(engine: Engine, file: File): Promise<MarkedLand | undefined> {
  const contents = await contentsOf(file);
  let read = await engine.readMap(file.name, contents);
  while ("questions" in read) {
    const costs = await askCosts(file.name, read.questions);
    if (!costs) return undefined;
    read = await engine.readMap(file.name, contents, costs);
  }
  return read;
}
