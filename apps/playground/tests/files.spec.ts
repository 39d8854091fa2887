import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { bake, init, TileMap } from "tileway";
import { root } from "./command.js";
import { test } from "./visitor.js";

const maze = readFileSync(resolve(root, "examples/maps/maze.png"));

test("text, Moving AI, PNG and baked maps open when dropped", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.dropMap("sheet.csv", "\uFEFFS;2.5;G\r\n\r\n", [3, 1]);
  await expect(visitor.figure("cost")).toHaveText("3.5");
  await visitor.dropMap("u.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n", [3, 2]);
  await expect(visitor.figure("cost")).toHaveText("3");

  await visitor.dropMap("maze.png", maze, [maze.readUInt32BE(16), maze.readUInt32BE(20)]);
  await expect(page.getByRole("heading", { name: "Cheapest path" })).toBeVisible();
  await visitor.hover([0, 0]);
  await expect(visitor.readout).toHaveText("0, 0 · wall");

  await init();
  const map = TileMap.filled(2, 2);
  map.setThinWall([0, 0], "right");
  await visitor.dropMap("room.tileway", bake(map), [2, 2]);
  await expect(visitor.figure("cost")).toHaveText("2");

  await visitor.drop("river.txt", "S~^G");
  await page.getByLabel("~").fill("6");
  await page.getByLabel("^").fill("0,5");
  await visitor.click("Open map");
  await expect(visitor.figure("cost")).toHaveText("7.5");
});

test("the page asks what a file's numbers mean, and says what it leaves out", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.drop("maze.csv", "S,1,G\n0,1,0\n0,0,0");
  await page.getByLabel("0", { exact: true }).fill("1");
  await page.getByLabel("1", { exact: true }).fill("wall");
  expect(await page.getByRole("dialog").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await visitor.click("Open map");
  await expect(visitor.figure("cost")).toHaveText("6");

  const thirty = Array.from({ length: 30 }, (_, number) => number);
  await visitor.drop("heights.csv", `S,${thirty.join()},G`);
  await page.getByRole("dialog").getByRole("textbox").fill("0");
  await visitor.click("Open map");
  await expect(visitor.figure("cost")).toHaveText("436");

  await visitor.drop("letter.txt", "abcdefghijklmnopqrstuvwxyz");
  await expect(page.getByRole("alert")).toContainText("over 24 of its symbols");
  await visitor.drop("goals.txt", `S${"G".repeat(70)}`);
  await expect(page.getByRole("alert")).toContainText("first 64 of its 70 goals");
});

test("a reload keeps the drawing, or asks first if the browser cannot", async ({ visitor, page }) => {
  await visitor.openRows("S...G");
  await visitor.click("Share");
  await expect(page).toHaveURL(/#./);
  await visitor.choose(/Forest/);
  await visitor.drag([2, 0]);
  await visitor.choose("Flow");
  await page.reload();
  await expect(visitor.figure("from the start")).toHaveText("7");

  await visitor.choose("4 ways");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe("beforeunload");
  await (await question).accept();
});

test("a bad file gives a message and keeps the drawing", async ({ visitor, page }) => {
  await visitor.openRows("S...G");
  await visitor.choose(/Grass/);
  await visitor.drag([2, 0]);
  const files = [
    ["ragged.txt", "...\n.....\n...\n", "this row has 5 cells"],
    ["<b>empty.txt", "", "the file is empty"],
    ["cut.png", maze.subarray(0, 40), "the picture is damaged"],
    ["noise.bin", Uint8Array.of(0, 255, 254, 7, 0, 200), "not UTF-8"],
  ] as const;
  for (const [name, contents, cause] of files) {
    await visitor.drop(name, contents);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`^Cannot open ${name}: .*${cause}`));
  }
  await visitor.drop("odd.txt", "S?G");
  await visitor.click("Cancel");
  await expect(visitor.figure("cost")).toHaveText("5");
  await visitor.click("Undo");
  await expect(visitor.figure("cost")).toHaveText("4");
});

test("a link brings back the drawing, the rules and the mode", async ({ visitor, page }) => {
  await visitor.openRows("S....", "....G");
  await visitor.choose(/Forest/);
  await visitor.drag([2, 0], [2, 1]);
  await visitor.choose("4 ways");
  await visitor.choose("Flow");
  await visitor.click("Share");
  await expect(page).toHaveURL(/#./);
  const link = page.url();

  await visitor.choose("Search");
  await visitor.click("Undo");
  await page.goto("about:blank");
  await visitor.open(link);
  await expect(visitor.figure("from the start")).toHaveText("8");

  const packed = (text: string) => `/#${deflateSync(text).toString("base64url")}`;
  const badLinks = [
    [link.slice(0, -9), "damaged"],
    [packed(" ".repeat(40_000_000)), "larger"],
    [packed('{"mode": "Search", "width": -1}'), "damaged"],
  ] as const;
  for (const [address, cause] of badLinks) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
    await visitor.click("Dismiss");
  }
  await expect(visitor.figure("from the start")).toHaveText("8");
});
