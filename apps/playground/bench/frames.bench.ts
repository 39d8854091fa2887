// How long the page takes over each frame while the mouse paints and drags on large maps.
import { expect } from "@playwright/test";
import { type Cell, test, type Visitor } from "../tests/visitor.js";

interface Samples {
  /** From a frame's input or first callback until the browser has painted it. Idle frames are left out. */
  frames: number[];
  /** From asking the worker for a path until it arrives. */
  answers: number[];
}
declare const samples: Samples;

/** Runs in the page, before its own scripts. */
function instrument(): void {
  const taken: Samples = { frames: [], answers: [] };
  Object.assign(globalThis, { samples: taken });
  let began: number | undefined;
  let hasDrawn = false;
  const begin = () => (began ??= performance.now());
  addEventListener("pointermove", begin, { capture: true });
  const request = requestAnimationFrame.bind(globalThis);
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      hasDrawn = true;
      callback(time);
    });

  // A message that is posted during a frame arrives when the frame is over.
  const { port1, port2 } = new MessageChannel();
  const tick = () => {
    begin();
    port1.postMessage(0);
    request(tick);
  };
  port2.onmessage = () => {
    if (hasDrawn) taken.frames.push(performance.now() - begin());
    [began, hasDrawn] = [undefined, false];
  };
  request(tick);

  globalThis.Worker = class extends Worker {
    override postMessage(message: { id: string; path?: string[] }): void {
      const asked = performance.now();
      const onMessage = ({ data }: MessageEvent<{ id: string }>) => {
        if (data.id !== message.id) return;
        taken.answers.push(performance.now() - asked);
        this.removeEventListener("message", onMessage);
      };
      if (message.path?.[0] === "find") this.addEventListener("message", onMessage);
      super.postMessage(message);
    }
  };
}

function spread(milliseconds: number[]): string {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number) => (sorted[Math.floor(share * (sorted.length - 1))] ?? NaN).toFixed(1);
  return `median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)} ms`;
}

/** Circles the middle of the map with the button down. */
async function measure(
  visitor: Visitor,
  name: string,
  from: Cell,
  button: "left" | "right" = "left",
): Promise<void> {
  const { page, size } = visitor;
  const middle = await visitor.pixelOf([size[0] / 2, size[1] / 2]);
  await visitor.hover(from);
  await page.mouse.down({ button });
  await visitor.settle();
  await page.evaluate(() => (samples.frames.length = samples.answers.length = 0));
  for (let step = 0; step < 200; step++) {
    const [angle, radius] = [step / 40, 260 - step / 2];
    await page.mouse.move(middle.x + radius * Math.cos(angle), middle.y + radius * Math.sin(angle));
  }
  const { frames, answers } = await page.evaluate(() => samples);
  await page.mouse.up({ button });
  console.log(`${name.padEnd(38)} frame: ${spread(frames)}${answers[0] ? `; path: ${spread(answers)}` : ""}`);
  if (button === "left") await visitor.click("Undo");
  await visitor.settle();
}

for (const [map, side] of [
  ["Caves", 512],
  ["Country", 512],
  ["Caves", 1024],
  ["Country", 1024],
] as const) {
  const name = `${map}, ${side} × ${side}`;
  test(name, async ({ visitor, page }) => {
    await page.addInitScript(instrument);
    await visitor.open();
    await page.getByLabel("Example maps").selectOption(name);
    await expect(page.getByRole("status")).toContainText(name);
    visitor.size = [side, side];
    await visitor.settle();
    await measure(visitor, `${name}, painting`, [side * 0.9, side / 2]);

    await visitor.canvas.press("ArrowRight");
    await visitor.settle();
    const [x = 0, y = 0] = (await visitor.readout.innerText()).split(/\D+/).map(Number);
    await measure(visitor, `${name}, dragging`, [x, y]);

    for (let i = 0; i < (side === 512 ? 7 : 8); i++) await visitor.click("Zoom in");
    await measure(visitor, `${name}, painting closely`, [side * 0.9, side / 2]);
    await measure(visitor, `${name}, panning closely`, [side * 0.9, side / 2], "right");
  });
}
