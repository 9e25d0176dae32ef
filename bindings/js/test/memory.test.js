import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Game } from "tilefall";
import { engine } from "../dist/whole.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const LEVEL = { board: "????????\n".repeat(8), moves: 20 };

function startAndDrop(count) {
  for (let seed = 0; seed < count; seed++) {
    const game = Game.start("match3", LEVEL, { seed });
    if (seed % 20 === 0) game.animate();
    if (seed % 4 === 0) game.play(game.legalMoves()[0]);
  }
}

function megabytes() {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return [engine.memory.byteLength / 2 ** 20, (heapUsed + arrayBuffers) / 2 ** 20];
}

test("100,000 games that are dropped in one loop, where no finalizer runs, leave memory level", (t) => {
  // It takes a while for the allocator to settle.
  startAndDrop(40_000);
  const before = megabytes();
  startAndDrop(100_000);
  const after = megabytes();
  t.diagnostic(
    `MB of WebAssembly and of JavaScript: ${[before, after].map((it) => it.map(Math.round)).join(", then ")}`,
  );
  assert.ok(after[0] <= before[0] + 2 && after[1] <= before[1] + 4);
});

test("a game that was parked goes on as if it had not been", () => {
  const parked = Game.start("match3", LEVEL, { seed: 2n ** 63n });
  for (let turn = 0; turn < 3; turn++) parked.play(parked.hint());
  parked.undo();
  const [view, twin] = [parked.view(), parked.clone()];
  const expected = [twin.redo(), twin.play(twin.hint()), twin.save()];
  startAndDrop(1500);
  assert.deepEqual(parked.view(), view);
  assert.equal(parked.view().tiles[70].tile, view.tiles[70].tile);
  assert.deepEqual([parked.redo(), parked.play(parked.hint()), parked.save()], expected);
});

test("thousands of copies do not disturb the animation of the game on the screen", () => {
  const game = Game.start("match3", LEVEL);
  const timeline = game.animate();
  game.play(game.hint());
  timeline.advance(50);
  const sprites = timeline.sprites();
  for (let copies = 0; copies < 3000; copies++) game.clone();
  for (let others = 0; others < 3000; others++) Game.start("samegame");
  assert.deepEqual(timeline.sprites(), sprites);
  assert.ok(timeline.skip().length > 0);
});

test("games that are used in turn are replayed at most once", (t) => {
  const games = Array.from({ length: 2000 }, () => Game.start("match3", LEVEL));
  const unpark = t.mock.method(engine.exports.Game, "unpark");
  for (let round = 0; round < 3; round++) for (const game of games) game.apply(game.hint());
  assert.ok(unpark.mock.callCount() > 0 && unpark.mock.callCount() <= games.length);
});

test("a timeline that was parked still gives every cue", () => {
  const game = Game.start("match3", LEVEL);
  const timeline = game.animate();
  const events = game.play(game.hint());
  for (let others = 0; others < 600; others++) Game.start("match3", LEVEL).animate();
  assert.ok(timeline.stage.isFinished);
  assert.deepEqual(
    [timeline.advance(0), timeline.skip()],
    [events.filter((it) => it.type !== "step"), []],
  );
});

test("a game weighs all its screens", () => {
  const screens = Array(15).fill({ board: `${"?".repeat(64)}\n`.repeat(64) });
  const level = { ...LEVEL, goals: [{ score: 100 }], screens };
  const [before] = megabytes();
  for (let seed = 0; seed < 80; seed++) Game.start("match3", level, { seed });
  assert.ok(megabytes()[0] < before + 30);
});
