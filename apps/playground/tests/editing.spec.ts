import { expect } from "@playwright/test";
import { test } from "./visitor.js";

const field = [".......", ".......", "S.....G", ".......", "......."];

test("painting reroutes the path, and undo and redo go back and forth", async ({ visitor, page }) => {
  await visitor.open();
  await expect(visitor.figure("cost")).toHaveText(/^\d+/);
  await visitor.dropMap("field.txt", field.join("\n"), [7, 5]);
  await visitor.choose("4 ways");
  await expect(visitor.figure("cost")).toHaveText("6");

  const floor = await visitor.colourOf([3, 1]);
  await visitor.drag([3, 0], [3, 3]);
  await expect(visitor.figure("cost")).toHaveText("10");
  expect(Math.max(...(await visitor.colourOf([3, 1])))).toBeLessThan(Math.max(...floor) / 2);
  await visitor.choose(/Water/);
  await visitor.drag([3, 4]);
  await expect(visitor.figure("cost")).toHaveText("19");
  await visitor.choose("Wall");
  await visitor.drag([3, 4]);
  await expect(page.getByRole("heading", { name: "No path" })).toBeVisible();

  await visitor.click("Undo");
  await expect(visitor.figure("cost")).toHaveText("19");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(visitor.figure("cost")).toHaveText("6");
  await visitor.click("Redo");
  await expect(visitor.figure("cost")).toHaveText("10");
  await visitor.drag([3, 2]);
  await expect(visitor.figure("cost")).toHaveText("6");
  await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
});

test("the path follows a drag, and goes to the nearest of several goals", async ({ visitor, page }) => {
  await visitor.openRows(...field);
  await visitor.hover([6, 2]);
  await page.mouse.down();
  await visitor.hover([4, 2]);
  await expect(visitor.figure("cost")).toHaveText("4");
  await page.mouse.up();
  await visitor.drag([0, 2], [2, 0]);
  await expect(visitor.figure("cost")).toHaveText("2.83");

  await visitor.choose("Goal");
  await visitor.drag([0, 0]);
  await expect(visitor.figure("cost")).toHaveText("2");
  await visitor.drag([0, 0]);
  await expect(visitor.figure("cost")).toHaveText("2.83");
});

test("corners, unit size and turns change the path", async ({ visitor, page }) => {
  await visitor.openRows("S#", "#G");
  await expect(visitor.figure("cost")).toHaveText("–");
  await visitor.choose("always");
  await expect(visitor.figure("cost")).toHaveText("1.41");

  await visitor.dropMap("gap.txt", "S....G.\n...#...\n.......\n.......", [7, 4]);
  await visitor.choose("4 ways");
  await expect(visitor.figure("cost")).toHaveText("5");
  await page.getByLabel("Unit size").fill("2");
  await expect(visitor.figure("cost")).toHaveText("9");
  await page.getByLabel("Turn cost").fill("3");
  await expect(visitor.figure("cost")).toHaveText("15");
  await expect(visitor.figure("turns")).toHaveText("2");
});

test("the keyboard paints and moves the ends, and the view pans and zooms", async ({ visitor, page }) => {
  await visitor.openRows(...field);
  await visitor.canvas.focus();
  for (const key of ["ArrowRight", "s", "ArrowRight", "5", "Enter", "Shift+ArrowUp", "Shift+ArrowUp"]) {
    await page.keyboard.press(key);
  }
  await expect(visitor.readout).toContainText("2, 0 · cost 10");
  await expect(visitor.figure("cost")).toHaveText("5.83");

  await visitor.choose("Pan");
  await visitor.drag([4, 4], [5, 4]);
  await visitor.hover([5, 3]);
  await expect(visitor.readout).toContainText("4, 3");
  await visitor.click("Show the whole map");
  await visitor.click("Zoom out");
  await visitor.hover([5, 2]);
  await expect(visitor.readout).toContainText("6, 2");
});

test("the keyboard reaches every example map", async ({ visitor, page }) => {
  await visitor.open();
  await page.getByLabel("Example maps").press("ArrowDown");
  await expect(page.locator("select:open")).toBeVisible();
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("one finger paints, and two zoom without painting", async ({ visitor, page, context }) => {
    await visitor.openRows(...field);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(Math.max(...(await visitor.colourOf([3, 4])))).toBeLessThan(128);
    const session = await context.newCDPSession(page);
    const touch = async (type: "touchStart" | "touchMove" | "touchEnd", ...columns: number[]) => {
      const touchPoints = await Promise.all(columns.map((x) => visitor.pixelOf([x, 2])));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };

    await touch("touchStart", 2);
    await touch("touchStart", 2, 4);
    await touch("touchMove", 1, 5);
    await touch("touchEnd");
    await visitor.settle();
    await expect(visitor.figure("cost")).toHaveText("6");
    await visitor.choose("Pan");
    await touch("touchStart", 1);
    await touch("touchEnd");
    await expect(visitor.readout).toContainText("2, 2");

    await visitor.choose("Wall");
    await touch("touchStart", 3);
    await touch("touchEnd");
    await expect(visitor.figure("cost")).toHaveText("6.83");
  });
});
