// Serves the built page on localhost, and opens it in headless Chromium.
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import { PATIENCE_MS, Player } from "./player.js";

export const PAGE = new URL("../target/page/", import.meta.url);
export const DESKTOP = { viewport: { width: 820, height: 560 } };
export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, deviceScaleFactor: 1.5 };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 680, height: 330 } };
const TYPES = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };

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
    open: (device, options) => open(browser, server.address().port, device, options),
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

// `frames` is "real", "stepped", or "timed": stepped, but with a running clock.
// `levels` is the text of a level file, which takes the place of the built-in ones.
// `missing` names a file that does not arrive, and then the arcade is not waited for.
async function open(browser, port, device, { seed = 7, frames = "stepped", route = "", levels, missing } = {}) {
  const page = await browser.newPage(device);
  const player = new Player(page, device, frames !== "real");
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => player.errors.push(error.message));
  page.on("console", (message) => {
    // The loader only warns of a function that it lacks.
    if (message.type() === "error" || /gl\.js|Missed function/.test(message.text())) player.errors.push(message.text());
  });
  if (player.isStepped) await page.addInitScript(takeOverFrames, frames === "timed");
  if (missing) await page.route(`**/${missing}`, (request) => request.fulfill({ status: 404 }));
  await page.goto(`http://127.0.0.1:${port}/?seed=${seed}${levels ? `&levels=${encodeURIComponent(levels)}` : ""}${route && `#${route}`}`);
  if (!missing) await player.started();
  return player;
}
