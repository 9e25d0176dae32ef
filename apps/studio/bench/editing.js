// How soon the page answers an edit: node bench/editing.js, after a build.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, serve } from "../test/browser/studio.js";

const EDITS = 12;
const site = await serve();

/** In the page: notes the time between frames, and from each lifted pointer to the next win rate. */
function watch() {
  const times = { frames: [], drawn: [], rated: [] };
  let [before, lifted, isDrawn] = [performance.now(), 0, true];
  addEventListener(
    "pointerup",
    (event) => {
      [lifted, isDrawn] = [event.timeStamp, false];
    },
    true,
  );
  requestAnimationFrame(function frame() {
    const now = performance.now();
    (isDrawn ? times.frames : times.drawn).push(now - before);
    before = now;

    isDrawn = true;
    if (lifted && /\d/.test(document.querySelector("[data-shows=rate]").textContent)) {
      times.rated.push(now - lifted);
      lifted = 0;
    }
    requestAnimationFrame(frame);
  });
  globalThis.times = times;
}

async function measure(name, file) {
  const studio = await site.visit();
  const { page } = studio;
  const start = performance.now();
  if (file) await studio.upload(name, file);
  const opening = performance.now() - start;
  await studio.press("Report", "Ice");
  await page.locator("[data-shows=rate]", { hasText: "%" }).waitFor();
  await page.evaluate(watch);
  for (let edit = 0; edit < EDITS; edit++) {
    await studio.drag([2 + (edit % 4), 2 + Math.floor(edit / 4)]);
    await page.waitForFunction((count) => globalThis.times.rated.length > count, edit);
    // The next edit finds the bots at some later stage of their work.
    await page.waitForTimeout(250 * edit);
  }
  const { frames, drawn, rated } = await page.evaluate(() => globalThis.times);
  await studio.close();
  const most = (all) => Math.round(Math.max(...all));
  return {
    opened: Math.round(opening),
    "longest frame with an edit": most(drawn),
    "first rate, median": Math.round(rated.toSorted((a, b) => a - b)[EDITS / 2]),
    "first rate, most": most(rated),
    "longest other frame": most(frames),
    frames: frames.length,
  };
}

const level = (side, title) =>
  `[[level]]\ntitle = "${title}"\nmoves = 20\ngoals = [{ score = ${80 * side * side} }]\nboard = """\n${`${"?".repeat(side)}\n`.repeat(side)}"""\n\n`;
const campaign = readFileSync(join(ROOT, "apps/cli/levels/match3-campaign.toml"), "utf8")
  .split("[[level]]")
  .slice(1);
const many = Array.from(
  { length: 999 },
  (_, index) => `[[level]] # ${index}${campaign[index % campaign.length]}`,
);

console.table({
  "the sample, 9×9": await measure(),
  "1,000 levels": await measure("many.toml", level(9, "First") + many.join("")),
  "64×64": await measure("large.toml", level(64, "Large")),
});
await site.stop();
