import assert from "node:assert/strict";
import { test } from "node:test";
import { botMoves, check, Game, generate, rate, readLevels, solve, tune } from "tilefall";
import { Game as Sokoban } from "tilefall/sokoban";

const board = "???????\n".repeat(7);
const LEVEL = { board, goals: [{ score: 3000 }], moves: 10 };

function played(game, moves) {
  for (const move of moves) game.apply(move);
  return game;
}

test("a check tells proofs from evidence, and names cells", () => {
  assert.deepEqual(check("match3", LEVEL), []);
  assert.equal(check("collapse", { board, moves: 9, goals: [{ items: 1 }] })[0].certainty, "proof");
  const hard = { ...LEVEL, goals: [{ score: 60_000 }], moves: 3 };
  assert.equal(check("match3", hard)[0].certainty, "evidence");
  assert.deepEqual(check("match3", hard, { trials: false }), []);
  assert.deepEqual(check("sokoban", "#####\n#$@.#\n#####")[0].at, { x: 1, y: 1 });
});

test("a report counts the games that the bot plays again", async () => {
  const seed = 2n ** 60n;
  const report = await rate("match3", LEVEL, { games: 40, seed, boosters: { hammer: 1 } });
  let wins = 0;
  for (let game = seed; game < seed + 40n; game++) {
    const attempt = { seed: game, boosters: { hammer: 1 } };
    wins +=
      played(Game.start("match3", LEVEL, attempt), botMoves("match3", LEVEL, attempt)).status ===
      "won";
  }
  assert.deepEqual([report.games, report.wins, report.winRate], [40, wins, wins / 40]);
  assert.ok(wins > 0 && wins < 40 && report.playtest.bestSeed >= seed);
  assert.deepEqual(Object.keys(report.skills), ["careless", "casual", "expert"]);
  assert.equal(report.playtest.screens[0].hits.length, 7);
  const shares = [];
  const outline = await rate("samegame", undefined, {
    games: 2,
    onProgress: (share) => shares.push(share),
  });
  assert.deepEqual([outline.playtest, shares.at(-1)], [null, 1]);
});

test("a report gives advice with its kind", async () => {
  const collect = (colour, count) => ({ collect: { colour, count } });
  const { advice } = await rate(
    "match3",
    { ...LEVEL, goals: [collect(0, 5), collect(1, 60)] },
    { games: 40 },
  );
  assert.equal(advice[0].kind, "bottleneck");
  assert.match(advice[0].text, /colour 1/);
});

test("long work lets timers run, shows what it has, and can be stopped", async () => {
  const controller = new AbortController();
  const games = [];
  const onProgress = (share, soFar) => {
    games.push(soFar().games);
    assert.equal(Math.round(share * 1e9), games.at(-1));
    if (games.length === 3) setTimeout(() => controller.abort(new Error("enough")));
  };
  await assert.rejects(
    rate("match3", LEVEL, { games: 1e9, signal: controller.signal, onProgress }),
    /enough/,
  );
  assert.ok(games[0] > 0 && games[2] > games[0]);
});

test("a tuned level is won about as often as was asked, on other seeds", async () => {
  for (const vary of ["moves", "goals"]) {
    const { level, tuning } = await tune("match3", LEVEL, { winRate: 0.7, games: 300, vary });
    assert.deepEqual([level.moves, level.stars], [tuning.limit, tuning.stars]);
    assert.equal(level.goals[0].score === 3000, vary === "moves");
    const { winRate } = await rate("match3", level, { seed: 5000, games: 300, ladder: 0 });
    assert.ok(Math.abs(winRate - 0.7) < 0.12, `${winRate}`);
  }
  await assert.rejects(tune("match3", { board }, { winRate: 0.5 }), { code: "out_of_reach" });
});

test("generated levels are sound, and their file holds the same", async () => {
  for (const [kind, features] of [
    ["collapse", ["jelly"]],
    ["bubble", ["free_top"]],
  ]) {
    const { levels, text } = await generate(kind, { count: 2, games: 40, winRate: 0.8, features });
    const save = (level, index) => Game.start(kind, level, { index }).state.goals[0].text;
    assert.equal(readLevels(kind, text).length, 2);
    for (const [index, { level, tuning }] of levels.entries()) {
      assert.match(save(level), /jelly|top/);
      assert.equal(save(text, index), save(level));
      assert.equal(Game.start(kind, text, { index }).state.movesLeft, tuning.limit);
      assert.deepEqual(check(kind, level, { trials: false }), []);
    }
  }
  const [{ level, solution }] = (await generate("sokoban", { boxes: 2, difficulty: 2, seed: 3 }))
    .levels;
  assert.equal(played(Game.start("sokoban", level), [solution]).status, "won");
});

test("the solvers plan the rest of a game, also of a small build", async () => {
  const ms = 60_000;
  const room = Sokoban.start("sokoban", "#######\n#. $ @#\n#  $ .#\n#     #\n#######");
  for (const aim of [undefined, "fewest_pushes"]) {
    const { moves, answer } = await solve(room, { aim, ms });
    assert.deepEqual([answer, played(room.clone(), moves).status], ["solved", "won"]);
  }
  assert.equal(
    (await solve(Game.start("sokoban", "#####\n#$@.#\n#####"), { ms })).answer,
    "unsolvable",
  );
  const same = Game.start("samegame", "0110\n0220");
  assert.equal(played(same, (await solve(same, { aim: "clear", ms })).moves).status, "won");
  const match3 = Game.start("match3");
  assert.ok(match3.legalMoves().includes((await solve(match3, { ms: 20 })).moves[0]));
});
