// Prints the size of the wasm file, and each game's slowest frame of engine work.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PAGE, launch } from "./driver.js";

const [RUNS, MOVES] = [3, 3];
const LEVELS = [
  ["Match-3", "Fireworks"],
  ["Collapse", "The Fairground"],
  ["Link", "Grand Tour"],
  ["Bubble", "Chevrons"],
  ["SameGame", "Classic"],
  ["Diamond Dash", "Wide"],
  ["Sokoban", "Pillar"],
];

const wasm = readFileSync(new URL("arcade.wasm", PAGE));
console.log(`arcade.wasm: ${wasm.length} bytes, ${gzipSync(wasm, { level: 9 }).length} gzipped`);

const arcade = await launch();
// A small window, since drawing is not measured and would only compete for the processor.
const player = await arcade.open({ viewport: { width: 410, height: 280 } }, { frames: "timed" });
const slowest = () =>
  player.page.evaluate(() => {
    const ms = arcade.slowestMs;
    arcade.slowestMs = 0;
    return ms;
  });
for (const [game, level] of LEVELS) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    await player.press(game);
    await slowest();
    for (const label of [level, "Play"]) await player.press(label);
    const worst = { start: await slowest(), hint: 0, move: 0 };
    for (let move = 0; move < MOVES; move++) {
      const hint = await player.hint();
      worst.hint = Math.max(worst.hint, await slowest());
      await player.make(hint);
      await player.wait(4000);
      worst.move = Math.max(worst.move, await slowest());
    }
    runs.push(worst);
    await player.leave();
  }
  const list = (kind) => `${kind} ${runs.map((run) => run[kind].toFixed(1)).join(" / ")} ms`;
  console.log(`${game}, ${level}: ${["start", "move", "hint"].map(list).join("; ")}`);
}
await arcade.close();
