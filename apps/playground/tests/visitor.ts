// What a visitor can do and see on a page, in cells rather than pixels.
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export type Cell = [x: number, y: number];

export class Visitor {
  readonly page: Page;
  /** Of the map on show, in cells. */
  size: Cell = [42, 27];

  constructor(page: Page) {
    this.page = page;
  }

  get canvas(): Locator {
    return this.page.getByRole("application").first();
  }

  get readout(): Locator {
    return this.page.getByRole("tooltip");
  }

  figure(name: string): Locator {
    return this.page.locator(`[data-figure="${name}"]`);
  }

  async open(address = "/"): Promise<void> {
    await this.page.goto(address);
    await this.settle();
  }

  /** Waits for the engine's answers, and for a frame that shows them. */
  async settle(): Promise<void> {
    await expect(this.page.locator("body")).not.toHaveAttribute("aria-busy", "true");
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async click(button: string): Promise<void> {
    await this.page.getByRole("button", { name: button, exact: true }).click();
  }

  async choose(option: string | RegExp): Promise<void> {
    await this.page.getByRole("radio", { name: option, exact: true }).check();
  }

  async drop(name: string, contents: string | Uint8Array): Promise<void> {
    await this.page.evaluate(
      ([fileName, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(contents)]] as const,
    );
  }

  async dropMap(name: string, contents: string | Uint8Array, size: Cell): Promise<void> {
    await this.drop(name, contents);
    await expect(this.page.getByRole("status", { includeHidden: true })).toContainText(`Opened ${name}`);
    this.size = size;
    await this.settle();
  }

  async openRows(...rows: string[]): Promise<void> {
    await this.open();
    await this.dropMap("rows.txt", rows.join("\n"), [rows[0]?.length ?? 0, rows.length]);
  }

  /** The middle of a cell, on a map of squares that has not been panned or zoomed. */
  async pixelOf([x, y]: Cell): Promise<{ x: number; y: number }> {
    const box = await this.canvas.boundingBox();
    if (!box) throw new Error("no map is on show");
    const [columns, rows] = this.size;
    const fitting = Math.min((box.width - 24) / columns, (box.height - 24) / rows, 64);
    const scale = fitting < 6 ? fitting : Math.floor(fitting);
    return {
      x: box.x + box.width / 2 + (x + 0.5 - columns / 2) * scale,
      y: box.y + box.height / 2 + (y + 0.5 - rows / 2) * scale,
    };
  }

  async hover(cell: Cell): Promise<void> {
    const { x, y } = await this.pixelOf(cell);
    await this.page.mouse.move(x, y);
  }

  async drag(from: Cell, to: Cell = from): Promise<void> {
    await this.hover(from);
    await this.page.mouse.down();
    await this.hover(to);
    await this.page.mouse.up();
    await this.settle();
  }

  /** Red, green and blue, near a cell's corner where no mark is. */
  async colourOf([x, y]: Cell): Promise<number[]> {
    await this.settle();
    return this.canvas.evaluate(
      (canvas: HTMLCanvasElement, pixel) => {
        const { left, top } = canvas.getBoundingClientRect();
        const data = canvas.getContext("2d")?.getImageData(pixel.x - left, pixel.y - top, 1, 1).data ?? [];
        return [...data].slice(0, 3);
      },
      await this.pixelOf([x + 0.3, y + 0.3]),
    );
  }
}

/** A test also fails if its page throws. */
export const test = base.extend<{ visitor: Visitor }>({
  visitor: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Visitor(page));
    expect(errors).toEqual([]);
  },
});
