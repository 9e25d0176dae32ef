// The built page in Chromium, and what a designer's hands do to it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const ROOT = join(import.meta.dirname, "../../../..");

export async function serve() {
  const server = await preview({
    root: join(ROOT, "apps/studio"),
    preview: { port: 0 },
    logLevel: "silent",
  });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  });
  const [url] = server.resolvedUrls.local;
  return {
    /** A browser that has never seen the page. */
    async visit(options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1366, height: 820 },
        ...options,
      });
      context.setDefaultTimeout(60_000);
      return Studio.open(context, url);
    },
    stop: () => Promise.all([browser.close(), server.close()]),
  };
}

export class Studio {
  faults = [];

  static async open(context, url) {
    const studio = Object.assign(new Studio(), { page: await context.newPage(), context, url });
    studio.page.on("pageerror", (error) => studio.faults.push(error.stack));
    await studio.page.goto(url);
    await studio.page.locator("main").waitFor();
    return studio;
  }

  async close() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label, within = this.page) {
    return within
      .getByLabel(label, { exact: true })
      .and(this.page.locator("input, select, textarea"));
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(label, text, within) {
    await this.field(label, within).click({ clickCount: 3 });
    await this.page.keyboard.type(text);
    await this.keys("Tab");
  }

  /** Where a cell is on the page. */
  async pixel([x, y]) {
    const board = this.page.locator("canvas.board[data-grid]");
    const [left, top, cell, row] = (await board.getAttribute("data-grid")).split(",").map(Number);
    const box = await board.boundingBox();
    return [box.x + left + x * cell, box.y + top + y * row];
  }

  async drag(first, ...rest) {
    const { mouse } = this.page;
    await mouse.move(...(await this.pixel(first)));
    await mouse.down();
    for (const cell of rest) await mouse.move(...(await this.pixel(cell)), { steps: 3 });
    await mouse.up();
  }

  async upload(name, contents) {
    await this.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
    return this.page
      .locator(".messages span", { hasText: name.replace(/\.\w+$/, "") })
      .textContent();
  }

  async download(button = "Save") {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return file.path();
  }

  async saved(button) {
    return readFileSync(await this.download(button), "utf8");
  }

  async shown(what) {
    return this.page.locator(`[data-shows=${what}]`).textContent();
  }

  async botsAreDone() {
    await this.page.waitForFunction(
      () => document.querySelector(".verdict progress").value === 1,
      null,
      { timeout: 120_000 },
    );
    assert.deepEqual(await this.page.locator(".fault").allTextContents(), []);
  }

  async shoot(name) {
    if (process.env.SCREENSHOTS)
      await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}
