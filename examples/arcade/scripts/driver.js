// Serves the built page on localhost, and plays it in headless Chromium as a person would.
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { chromium } from "playwright-core";

export const PAGE = new URL("../target/page/", import.meta.url);
export const DESKTOP = { viewport: { width: 820, height: 560 } };
export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, deviceScaleFactor: 1.5 };
const TYPES = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };
const PATIENCE_MS = 120_000;

export async function launch() {
  const server = createServer(async (request, response) => {
    const name = request.url.match(/^\/([\w-]+\.\w+)/)?.[1] ?? "index.html";
    const body = await readFile(new URL(name, PAGE)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[name.split(".")[1]] ?? "text/plain" });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    timeout: PATIENCE_MS,
  });
  return {
    open: (device, options) => Player.open(browser, server.address().port, device, options),
    close: () => browser.close().finally(() => server.close()),
  };
}

// Runs in the page. Frames come only when asked for, so a slow machine sees the same game as a
// fast one, and no processor time goes into frames that nobody looks at.
function takeOverFrames(hasOwnClock) {
  let [waiting, now] = [[], 0];
  const realNow = performance.now.bind(performance);
  // With its own clock, time within a frame still passes, so that work can be timed.
  performance.now = () => now + (hasOwnClock ? realNow() : 0);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.isWaitingForFrame = () => waiting.length > 0;
  window.runFrame = (ms, isShown) => {
    now += ms;
    // Without a graphics card, filling pixels is most of a frame's cost. `gl` is the loader's.
    const { clear, drawElementsInstanced } = gl;
    if (!isShown) gl.clear = gl.drawElementsInstanced = () => {};
    waiting.splice(0).forEach((callback) => callback(now));
    Object.assign(gl, { clear, drawElementsInstanced });
  };
}

class Player {
  errors = [];

  // `frames` is "real", "stepped", or "timed": stepped, but with a running clock.
  static async open(browser, port, device, { seed = 1, frames = "stepped" } = {}) {
    const player = Object.assign(new Player(), { device, isStepped: frames !== "real" });
    const page = (player.page = await browser.newPage(device));
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => player.errors.push(error.message));
    page.on("console", (message) => {
      // The loader only warns of a function that it lacks.
      if (message.type() === "error" || /gl\.js|Missed function/.test(message.text())) player.errors.push(message.text());
    });
    if (player.isStepped) await page.addInitScript(takeOverFrames, frames === "timed");
    await page.goto(`http://127.0.0.1:${port}/?seed=${seed}`);
    await player.started();
    return player;
  }

  async started() {
    if (this.isStepped) await this.page.waitForFunction(() => isWaitingForFrame(), null, { polling: 50 });
    await this.until(/Choose a game/);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  // Lets one frame pass, which takes `ms` if frames are stepped.
  async frame(ms = 200) {
    if (this.isStepped) return this.page.evaluate((ms) => runFrame(ms), ms);
    const count = await this.page.evaluate(() => arcade.frames);
    await this.page.waitForFunction((count) => arcade.frames > count, count);
  }

  async screenshot(options) {
    if (this.isStepped) await this.page.evaluate(() => runFrame(0, true));
    return this.page.screenshot(options);
  }

  // What a screen reader would say.
  spoken() {
    return this.page.evaluate(() => document.getElementById("spoken").textContent);
  }

  async number(label) {
    return Number((await this.until(new RegExp(`${label}: (-?\\d+)`)))[1]);
  }

  async until(pattern) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end && !this.errors.length; await this.frame()) {
      const match = (await this.spoken()).match(pattern);
      if (match) return match;
    }
    throw new Error(`waited for ${pattern}, but the page says "${await this.spoken()}" ${this.errors}`);
  }

  async places() {
    return JSON.parse(await this.page.evaluate(() => arcade.places));
  }

  async pixel([column, row]) {
    const [origin, step] = (await this.places()).board;
    return [origin[0] + column * step[0], origin[1] + row * step[1]];
  }

  async tapPixel([x, y]) {
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async tap(cell) {
    await this.tapPixel(await this.pixel(cell));
  }

  async press(label) {
    const { buttons } = await this.places();
    if (!buttons[label]) throw new Error(`no button "${label}" among ${Object.keys(buttons)}`);
    await this.tapPixel(buttons[label]);
    await this.frame();
  }

  key(name) {
    return this.page.keyboard.press(name);
  }

  async enter(game, level) {
    await this.press(game);
    await this.until(/Choose a level/);
    await this.press(level);
    await this.until(/Played: 0/);
  }

  async hint() {
    if (!/Hint: /.test(await this.spoken())) await this.press("Hint");
    return (await this.until(/Hint: (\S+?)(\. |$)/))[1];
  }

  // Starts a move, given in the library's notation. Tall windows tap where wide ones drag or type.
  async begin(move) {
    const numbers = move.match(/\d+/g)?.map(Number);
    if (/^\d+,\d+-/.test(move)) {
      const [from, to] = [await this.pixel(numbers), await this.pixel(numbers.slice(2))];
      if (this.device.hasTouch) return this.tapPixel(from).then(() => this.tapPixel(to));
      const { mouse } = this.page;
      await mouse.move(...from);
      await mouse.down();
      await mouse.move(...to);
      await mouse.up();
    } else if (move.includes(",")) {
      await this.tap(numbers);
    } else if (numbers) {
      // The launcher is in the middle, a row above the board's lower edge.
      const [left, top, width, height] = (await this.places()).board[2];
      const angle = (Number(move) * Math.PI) / 180;
      await this.tap([left + width / 2 + 3.8 * Math.sin(angle), top + height - 1 - (3.8 * Math.cos(angle)) / 0.866]);
    } else if (move === "swap") {
      await this.press("Swap");
    } else {
      await this.key({ u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" }[move[0].toLowerCase()]);
    }
  }

  async play(move) {
    const played = await this.number("Played");
    await this.begin(move);
    await this.until(new RegExp(`Played: (?!${played}\\b)`));
  }

  async isOver() {
    return /Well played|Game over/.test(await this.spoken());
  }

  // Lets sparks and labels die away.
  async settle() {
    for (let frame = 0; frame < 5; frame++) await this.frame(250);
  }
}
