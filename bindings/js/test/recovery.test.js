// WebAssembly is given little memory here, so that it can be made to run out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { floodFill, Game, label } from "tilefall";

setFlagsFromString("--wasm-max-mem-pages=400");

test("after the engine has run out of memory, its games say so and new ones work", () => {
  const earlier = Game.start("match3");
  const [save, move] = [earlier.save(), earlier.hint()];
  const huge = { board: `${"?".repeat(1024)}\n`.repeat(1024) };
  assert.throws(() => Game.start("match3", huge), { code: "engine", message: /memory/ });
  assert.throws(() => earlier.play(move), { code: "engine", message: /load it from a save/ });
  earlier.free();
  assert.ok(Game.load(save).play(move).length > 0);
});

test("after labelling has run out of memory, the next fill works", () => {
  const huge = { data: new Uint8Array(4096 * 4096), width: 4096, height: 4096 };
  assert.throws(() => label(huge), { code: "engine" });
  assert.equal(
    floodFill({ data: Uint8Array.of(1, 1), width: 2, height: 1 }, { x: 0, y: 0 }, 2).area,
    2,
  );
});
