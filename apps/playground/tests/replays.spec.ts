import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { adventure, adventurePlan, tileway } from "./command.js";
import { test, type Visitor } from "./visitor.js";

function write(name: string, text: string): string {
  const file = test.info().outputPath(name);
  writeFileSync(file, text);
  return file;
}

/** Checks that the page asks for nothing else. */
async function openReplay(visitor: Visitor, ...words: string[]): Promise<void> {
  const file = test.info().outputPath("replay.html");
  tileway(...words, "--html", file);
  const requests: string[] = [];
  visitor.page.on("request", (request) => requests.push(request.url()));
  await visitor.page.goto(pathToFileURL(file).href);
  await expect(visitor.canvas).toBeVisible();
  await visitor.settle();
  expect(requests).toEqual([pathToFileURL(file).href]);
}

test("a path's replay steps through its search", async ({ visitor, page }) => {
  await openReplay(visitor, "path", write("line.txt", "S..3G\n#####"));
  visitor.size = [5, 2];
  await expect(visitor.figure("cost")).toHaveText("6");
  await visitor.hover([3, 0]);
  await expect(page.locator("[data-value]")).toHaveText(["5", "1", "6"]);
  await page.getByRole("slider", { name: "Step" }).fill("3");
  await expect(visitor.readout).toContainText("3, 0 · cost 3 · open");
  await page.keyboard.press(",");
  await expect(visitor.readout).toHaveText("3, 0 · cost 3");
  await visitor.click("Play");
  await expect(page.getByText("5 / 5")).toBeVisible();
});

test("a replay with nothing to play says why", async ({ visitor, page }) => {
  await openReplay(visitor, "path", write("apart.txt", "S.#G"));
  await expect(page.getByRole("heading", { name: "No path" })).toBeVisible();
  await expect(page.getByText("knew the answer without it")).toBeVisible();
});

test("the pointer finds the cells of hexes and diamonds", async ({ visitor, page }) => {
  const map = write("dots.txt", "S..\n.57\n.3G");
  // The middle of the picture is on the middle cell or an edge of it, and this offset is inside that cell.
  const offsets = {
    "hex-odd-rows": [16, 0],
    "hex-even-columns": [0, -16],
    "staggered-even-rows": [-29, 0],
    "staggered-odd-columns": [0, 14],
  } as const;
  for (const [layout, [right, down]] of Object.entries(offsets)) {
    await openReplay(visitor, "path", map, "--layout", layout);
    visitor.size = [1, 1];
    const { x, y } = await visitor.pixelOf([0, 0]);
    await page.mouse.move(x + right, y + down);
    await expect(visitor.readout).toContainText("1, 1 · cost 5");
  }
});

test("a quest's replay shows the costs of each leg", async ({ visitor, page }) => {
  const plan = adventurePlan();
  await openReplay(visitor, "quest", adventure);
  await expect(page.locator(".objectives b")).toHaveText(plan.legs.map(({ total }) => String(total)));
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(visitor.figure("total")).toHaveText(String(plan.cost));
  await expect(page.locator(".objectives .held")).toHaveCount(plan.order.length);
});

test("names stay text, and a quest without a plan says why", async ({ visitor, page }) => {
  const [map, gem] = ["<!--<script>", `</script><img src=x onerror="document.title='x'">`];
  write("hall.txt", ".#.");
  const quest = {
    maps: { [map]: "hall.txt" },
    start: [map, 0, 0],
    objectives: [{ name: gem, at: [map, 2, 0] }],
  };
  await openReplay(visitor, "quest", write("<i>.json", JSON.stringify(quest)));
  await expect(page).toHaveTitle(/^<i>\.json/);
  await expect(page.getByLabel("Map", { exact: true })).toHaveValue(map);
  await expect(page.locator(".objectives li")).toHaveText(gem);
  await expect(page.getByText(`out of reach: ${gem}`)).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});
