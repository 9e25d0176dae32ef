// The same generated games in Rust and here.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Game } from "tilefall";

const COUNT = 1000;
const KINDS = ["match3", "collapse", "link", "bubble", "samegame", "diamond_dash", "sokoban"];

/** Serde's JSON of some data, as JavaScript should have it. */
function translated(value, tiles, name) {
  if (Array.isArray(value)) return value.map((item) => translated(item, tiles));
  if (typeof value === "number" && ["tile", "old", "owner", "icon"].includes(name))
    return tiles[value];
  if (typeof value !== "object" || value === null) return value;
  const result = {};
  for (const key in value) {
    result[key.replace(/_(.)/g, (_, next) => next.toUpperCase())] = translated(
      value[key],
      tiles,
      key,
    );
  }
  return result;
}

function asEvent(event, tiles) {
  if (typeof event === "string") return { type: event };
  const [[type, fields]] = Object.entries(event);
  return { type, ...translated(fields, tiles) };
}

function playAgain(Own, sample, seen) {
  const { setup } = JSON.parse(sample.start);
  const { level = setup, boosters, starters, continues } = setup;
  const seed = BigInt(sample.seed);
  const game = Own.start(
    sample.kind,
    { ...level, seed: undefined },
    { seed, boosters, starters, continues },
  );
  assert.equal(game.save(), sample.start);
  const tiles = translated(sample.tiles);
  assert.deepEqual(game.view(), translated(sample.view, tiles));
  for (const turn of sample.turns) {
    assert.equal(game.legalMoves().join(" "), turn.legal_moves);
    if (turn.events) {
      const events = game.play(turn.move);
      assert.deepEqual(
        events,
        turn.events.map((event) => asEvent(event, tiles)),
      );
      for (const event of events) seen.add(event.type);
    } else {
      assert.throws(() => game.play(turn.move), { code: "move" });
    }
    assert.deepEqual([game.score, game.status], [Number(turn.score), turn.status]);
  }
  assert.deepEqual(
    { ...game.state, seed: null },
    { ...translated(sample.state, tiles), seed: null },
  );
  assert.equal(BigInt(game.state.seed ?? seed), seed);
  // Since the texts are equal, a save from either side opens on the other.
  assert.equal(game.save(), sample.save);
  const loaded = Own.load(sample.save);
  assert.deepEqual([loaded.score, loaded.save()], [game.score, sample.save]);
}

test(`${COUNT} generated games of each kind have Rust's events, scores and saves`, async () => {
  const args = ["run", "-q", "--locked", "-p", "tilefall-host", "--example", "sample_games", COUNT];
  const rust = spawn("cargo", args, { stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(rust, "exit");
  const [counts, seen] = [{}, new Set()];
  try {
    for await (const line of createInterface(rust.stdout)) {
      const sample = JSON.parse(line);
      counts[sample.kind] = (counts[sample.kind] ?? 0) + 1;
      playAgain(Game, sample, seen);
      // The small builds are compiled apart, and read a level with other code.
      if (counts[sample.kind] % 5 === 0) {
        playAgain((await import(`tilefall/${sample.kind}`)).Game, sample, seen);
      }
    }
  } catch (error) {
    rust.kill();
    throw error;
  }
  assert.deepEqual(await exit, [0, null]);
  assert.deepEqual(counts, Object.fromEntries(KINDS.map((kind) => [kind, COUNT])));
  assert.ok(seen.size >= 36, `only ${[...seen]} were seen`);
});
