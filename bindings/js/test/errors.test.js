import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import * as tilefall from "tilefall";
import { Game as Match3 } from "tilefall/match3";

const { Game, TilefallError, verify, readLevels, check, rate, tune, generate, solve, swap } =
  tilefall;
const board = "??????\n".repeat(6);
const start = (level = { board }, options = { seed: 1 }) => Game.start("match3", level, options);

const bystander = start();
afterEach(() => {
  assert.ok(start().play(bystander.legalMoves()[0]).length > 0, "the next call works");
  assert.equal(bystander.state.played, 0);
});

function refusals(title, rows) {
  test(title, async () => {
    for (const [call, expected] of rows)
      await assert.rejects(async () => call(), expected, `${call}`);
  });
}
const type = (message) => ({ name: "TypeError", message });
const range = (message) => ({ name: "RangeError", message });

refusals("an argument of the wrong type is named, with what it should be", [
  [() => Game.start(), type("kind must be a string, not undefined")],
  [() => start(42), type("level must be an object, or a file's text or bytes, not 42")],
  [() => start(null), type(/^level must be .* not null$/)],
  [() => start(Promise.resolve(board)), type(/not a Promise$/)],
  [() => start({ board }, 7), type("options must be an object, not 7")],
  [() => start({ board }, { seed: "7" }), type(/^options.seed must be a whole number .* not "7"$/)],
  [() => start({ board }, { sead: 7 }), type(/^options has no field "sead"; it takes seed, /)],
  [() => start({ board }, { boosters: new Map() }), type(/^options.boosters .* not a Map$/)],
  [() => start({ board }, { starters: [1] }), type("options.starters[0] must be a string, not 1")],
  [() => start({ board, goals: new Set() }), type("level.goals must be plain data, not a Set")],
  [() => bystander.play({ x: 1, y: 1 }), type("move must be a string, not an object")],
  [() => bystander.apply(), type("move must be a string, not undefined")],
  [
    () => bystander.animate({ fall: { easing: "bounce" } }),
    type(/^pacing.fall.easing must be one of/),
  ],
  [() => Game.load(undefined), type(/^save must be/)],
  [() => new Game(), type(/Game.start/)],
  [() => solve("game"), type('game must be a Game, not "game"')],
  [
    () => rate("match3", { board }, { signal: true }),
    type(/^options.signal must be an AbortSignal/),
  ],
  [() => tune("match3", { board }), type("options.winRate must be a finite number, not undefined")],
]);

refusals("NaN, fractions and huge numbers are refused, and not rounded", [
  ...[Number.NaN, -1, 0.5, 2 ** 53, 1e300, 2n ** 64n, -1n].map((seed) => [
    () => start({ board }, { seed }),
    range(/^options.seed must be/),
  ]),
  [
    () => start({ board, moves: Number.NaN }),
    range("level.moves must be a number of at most 53 bits, not NaN"),
  ],
  [() => start({ board, stars: [1, 1 / 0] }), range(/^level.stars\[1\] must be a number of/)],
  [() => start({ board, moves: 1e30 }), range(/^level.moves must be/)],
  [() => start({ board, moves: 2 ** 40 }), { code: "level", path: "level.moves" }],
  [() => start({ board, moves: 2.5 }), { code: "level", path: "level.moves" }],
  [() => start({ board }, { continues: 2 ** 32 }), range(/^options.continues/)],
  [() => start({ board }, { starters: Array(1e6) }), range(/is longer than/)],
  [() => bystander.seek(Number.NaN), range(/^played must be a whole number/)],
  [() => start().animate().advance(Number.NaN), range("ms must be 0 ms or more, not NaN")],
  [() => start().animate().pick({ x: Number.NaN, y: 0 }), range(/^point.x/)],
  [() => start().animate().tile(9999), { code: "argument" }],
  [() => swap({ x: 0.5, y: 0 }, { x: 1, y: 0 }), range(/^from.x/)],
  [() => bystander.play("99999999999,0-0,0"), { code: "move" }],
  [
    () => Game.start("samegame", { board: { random: { width: 1e9, height: 1e9, colours: 3 } } }),
    { code: "level", message: /1024/ },
  ],
  [() => start({ board: "?".repeat(5000) }), { code: "level", message: /1024/ }],
  [() => rate("match3", { board }, { seed: 2n ** 64n - 2n }), { code: "argument" }],
  [() => tune("match3", { board }, { winRate: 60 }), { code: "argument", message: /from 0 to 1/ }],
  [() => generate("match3", { width: 60000 }), { code: "argument", message: /width/ }],
]);

refusals("a faulty level is an error with its place", [
  [
    () => start('board = "???"\n\nmovse = 3'),
    { code: "level", line: 3, message: /^line 3: .*`moves`\?$/ },
  ],
  [
    () => start({ board, goals: ["jelly", { collect: { colour: "r", cuont: 3 } }] }),
    { path: "level.goals[1].collect.cuont", line: null },
  ],
  [
    () => start({ board: ["111?", "????", "????"] }),
    { at: { x: 0, y: 0 }, path: "level.board[0]" },
  ],
  [
    () => Match3.start("match3", { board, goals: [{ score: "many" }] }),
    { code: "level", path: "level.goals[0].score" },
  ],
  [
    () => Match3.start("match3", `board = """\n${board}"""`),
    { code: "level", message: /small build/ },
  ],
  [
    () => Game.start("bubble", { board: { random: { width: 8 } } }),
    { code: "level", path: "level.board.random" },
  ],
  [() => Game.start("sokoban", "\n#####\n#@$ #\n#####"), { code: "level", line: 2 }],
  [() => start(Uint8Array.of(0x61, 0x0a, 0xe9)), { code: "level", line: 2, message: /UTF-8/ }],
  [() => start(bystander.save()), { message: "this is a save of match3, not a level" }],
  [() => Game.start("collapse", "level.json"), { code: "level", message: /the name of a file/ }],
  [() => Match3.start("match3", { board, stars: [900, 500] }), { path: "level.stars" }],
  [() => Game.start("samegame", { board: { cells: "00" }, seed: 5 }), { path: "level.seed" }],
  [() => Game.load({ a: JSON.parse("[".repeat(3000) + "]".repeat(3000)) }), type(/32 deep$/)],
  [() => readLevels("match3", ""), { code: "level" }],
  [() => check("link", "moves = 3\ntitle = 'x'"), { code: "level" }],
]);

refusals("what a game does not have is no fault of its level", [
  [() => Game.start("chess"), { code: "argument", message: /the games are match3, collapse/ }],
  [() => Game.start("sokoban"), { code: "argument", message: "sokoban needs a level" }],
  [() => Match3.start("link"), { code: "argument", message: /import "tilefall\/link"/ }],
  [() => start({ board }, { index: 1 }), { code: "argument", message: /no level at index 1/ }],
  [
    () => start({ board }, { boosters: { hamer: 1 } }),
    { code: "argument", message: /^boosters: .*hamer/ },
  ],
  [() => Game.start("samegame", undefined, { continues: 1 }), { code: "argument" }],
  [() => bystander.aim({ x: 0, y: 0 }), { code: "argument", message: /only for bubble/ }],
  [() => rate("sokoban", "#####\n#@$.#\n#####"), { code: "argument" }],
  [() => solve(bystander, { aim: "clear" }), { code: "argument" }],
  [() => generate("bubble", { features: ["jelly"] }), { code: "argument", message: /stones/ }],
]);

refusals("a damaged or forged save is refused", [
  [() => Game.load(bystander.save().slice(0, 40)), { code: "save", message: /truncated/ }],
  [() => Game.load("[".repeat(1e5)), { code: "save" }],
  [() => Game.load({ format: 1, game: "chess" }), { code: "save", message: /"chess"/ }],
  [
    () => Game.load({ ...JSON.parse(bystander.save()), format: 99 }),
    { code: "save", message: /newer/ },
  ],
  [
    () => Game.load({ ...JSON.parse(bystander.save()), moves: ["0,0-5,5"], cursor: 1 }),
    { code: "save", message: /^move 1 is illegal/ },
  ],
  [
    () => verify("match3", { board }, bystander.save()),
    { code: "argument", message: /needs the option `seed`/ },
  ],
  [() => verify("match3", { board }, bystander.save(), { seed: 2 }), { code: "mismatch" }],
  [() => verify("link", { board }, bystander.save(), { seed: 1 }), { code: "mismatch" }],
  [
    () => verify("match3", { board, moves: 3 }, bystander.save(), { seed: 1 }),
    { code: "mismatch", message: /`moves` is the default, not 3/ },
  ],
  [
    () =>
      verify("match3", { board }, start({ board }, { seed: 1, boosters: { hammer: 1 } }).save(), {
        seed: 1,
      }),
    { code: "mismatch", message: /hammer/ },
  ],
]);

test("a refused move changes nothing", () => {
  const game = start();
  const before = [game.save(), game.view()];
  for (const move of ["", "0,0-5,5", "-1,0-0,0", "hammer:1,1", "\u001b[2J", "x".repeat(1e6)]) {
    assert.throws(
      () => game.play(move),
      (error) =>
        error instanceof TilefallError &&
        error.code === "move" &&
        /^[ -~…]{9,300}$/.test(error.message),
    );
  }
  assert.deepEqual([game.save(), game.view()], before);
});

test("every use of a freed game throws, but for freeing it again", async () => {
  const game = start();
  const [timeline, move] = [game.animate(), game.hint()];
  assert.equal(game.state.played, 0);
  game.free();
  game.free();
  const uses = [
    () => game.score,
    () => game.status,
    () => game.state,
    () => game.view(),
    () => game.play(move),
    () => game.undo(),
    () => game.save(),
    () => game.clone(),
    () => timeline.sprites(),
    () => solve(game),
  ];
  for (const use of uses) await assert.rejects(async () => use(), { code: "freed" });
});
