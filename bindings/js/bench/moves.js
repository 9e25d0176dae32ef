// The time of a match-3 move in Node, beside that of the same moves in Rust.
import { execFileSync } from "node:child_process";
import { Game as Small } from "../dist/games/match3.js";
import { Game as Whole } from "../dist/index.js";

const LEVEL = { board: "????????\n".repeat(8), colours: 5, moves: 30 };
const [GAMES, LAPS] = [300, 15];

/** Many games, so that the branch predictor cannot learn them. */
const records = Array.from({ length: GAMES }, (_, seed) => {
  const game = Whole.start("match3", LEVEL, { seed });
  for (let draw = seed; game.status === "playing"; draw = (draw * 31 + 7) % 1_000_003) {
    const moves = game.legalMoves();
    game.apply(moves[draw % moves.length]);
  }
  return { seed, moves: game.played(), save: game.save() };
});
const count = records.flatMap((it) => it.moves).length;

function microseconds(Game, method) {
  let best = Number.POSITIVE_INFINITY;
  for (let lap = 0; lap < LAPS; lap++) {
    const games = records.map(({ seed }) => Game.start("match3", LEVEL, { seed }));
    const start = performance.now();
    for (const [index, game] of games.entries()) {
      for (const move of records[index].moves) game[method](move);
    }
    best = Math.min(best, (1000 * (performance.now() - start)) / count);
    for (const game of games) game.free();
  }
  return best;
}

const cargo = ["run", "-q", "--release", "-p", "tilefall-host", "--example", "native_moves"];
const input = records.map((it) => it.save).join("");
const native = execFileSync("cargo", cargo, { cwd: import.meta.dirname, input, encoding: "utf8" });
const [quiet, told] = native.split(" ").map((nanoseconds) => nanoseconds / 1000);

const row = (without, withEvents) => ({
  "µs without events": +without.toFixed(2),
  "times Rust": +(without / quiet).toFixed(2),
  "µs with events": +withEvents.toFixed(2),
});
console.table({
  Rust: row(quiet, told),
  tilefall: row(microseconds(Whole, "apply"), microseconds(Whole, "play")),
  "tilefall/match3": row(microseconds(Small, "apply"), microseconds(Small, "play")),
});
