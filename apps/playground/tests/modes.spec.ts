import { expect, type Route } from "@playwright/test";
import { adventurePlan } from "./command.js";
import { test } from "./visitor.js";

test("a search can be scrubbed, stepped and played, with g, h and f under the pointer", async ({
  visitor,
  page,
}) => {
  await visitor.openRows("S..3G");
  const step = page.getByRole("slider", { name: "Step" });
  await expect(step).toHaveValue("5");
  await step.fill("0");
  await visitor.hover([1, 0]);
  await expect(visitor.readout).toHaveText("1, 0 · cost 1");
  await page.keyboard.press(".");
  await expect(visitor.readout).toContainText("open");
  await visitor.click("Step forward");
  await visitor.hover([1, 0]);
  await expect(visitor.readout).toContainText("closed");
  await expect(page.locator("[data-value]")).toHaveText(["1", "3", "4"]);

  await visitor.click("Play");
  await expect(step).toHaveValue("5");
  await visitor.hover([3, 0]);
  await expect(page.locator("[data-value]")).toHaveText(["5", "1", "6"]);
});

test("the three methods agree on the cost, also after an edit", async ({ visitor, page }) => {
  await visitor.open();
  const cost = await visitor.figure("cost").innerText();
  // The index's worker is held up, and its arrival must not disturb the search that is being watched.
  const request = new Promise<Route>((resolve) => void page.route(/worker.*\.js/, resolve, { times: 1 }));
  await visitor.choose("Compare");
  await expect(page.getByText(/^\d{3} \/ \d{3}$/)).toBeVisible();
  await page.getByRole("slider", { name: "Step" }).fill("20");
  await (await request).continue();
  const column = (number: number) => page.locator(`tbody td:nth-of-type(${number})`);
  await expect(column(1)).toHaveText([cost, cost, cost]);
  await expect(column(3)).toHaveText([/[µm]s/, /[µm]s/, /[µm]s/]);
  await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("20");
  const [plain = 0, live = 0, index = 0] = (await column(2).allInnerTexts()).map(Number);
  expect(Math.max(live, index)).toBeLessThan(plain);

  await visitor.dropMap("line.txt", "S....G", [6, 1]);
  await expect(column(1)).toHaveText(["5", "5", "5"]);
  await visitor.choose(/Forest/);
  await visitor.drag([2, 0]);
  await expect(column(1)).toHaveText(["8", "8", "8"]);
  await page.getByLabel("Fewest turns").check();
  await expect(page.getByText("An index takes no turn options")).toBeVisible();
  await expect(column(1)).toHaveText(["8", "8", "–"]);
});

test("ranges and fields give each cell its cost", async ({ visitor, page }) => {
  await visitor.openRows("S.4...G");
  await visitor.choose("Range");
  await page.getByLabel("Budget").fill("6");
  await expect(visitor.figure("cells in range")).toHaveText("4");
  await visitor.hover([2, 0]);
  await expect(page.locator("[data-value]")).toHaveText("5");
  await visitor.choose("Flow");
  await expect(visitor.figure("from the start")).toHaveText("9");
  await visitor.hover([2, 0]);
  await expect(page.locator("[data-value]")).toHaveText("4");
});

test("the quest plays to the cost and in the order that the command finds", async ({ visitor, page }) => {
  const plan = adventurePlan();
  await visitor.open();
  await visitor.choose("Quest");
  await expect(page.locator(".objectives span")).toHaveText(plan.order);
  await expect(visitor.figure("total")).toHaveText("0");
  const step = page.getByRole("slider", { name: "Step" });
  await page.getByLabel("Speed").selectOption("0.25");
  await visitor.click("Play");
  await expect(step).not.toHaveValue("0");
  await visitor.click("Pause");
  await step.fill("40");
  await expect(page.getByLabel("Map", { exact: true })).toHaveValue("hollow");

  await page.getByLabel("Speed").selectOption("4");
  await step.fill(String(Number(await step.getAttribute("max")) - 10));
  await expect(page.locator(".objectives .held")).toHaveCount(plan.order.length - 1);
  await visitor.click("Play");
  await expect(page.getByText("Finished")).toBeVisible();
  await expect(visitor.figure("total")).toHaveText(String(plan.cost));
  await expect(visitor.figure("leg")).toHaveText(String(plan.legs.at(-1)?.cost));
  await expect(visitor.figure("tile")).toHaveText("1");
});
