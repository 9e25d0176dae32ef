import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import {
  cellsOf,
  Game,
  LAYERS,
  MOTIONS,
  readLevels,
  SPRITE_LENGTH,
  swap,
  tap,
  textOf,
  timed,
  verify,
} from "tilefall";
import { Game as Link } from "tilefall/link";

const ROOM = "#######\n#@ $ .#\n#     #\n#######";

test("a level is the same as an object, as TOML, as JSON and as a file's bytes", () => {
  const level = {
    title: "\ufeffChâteau 🏰",
    board: ["?????", "?????", "?????", "?????"],
    moves: 9,
  };
  const toml = `title = "${level.title}"\r\nboard = ${JSON.stringify(level.board)}\r\nmoves = 9\r\n`;
  const json = JSON.stringify({ $schema: "level.schema.json", level: [level] });
  const utf16 = Buffer.from(`\ufeff${toml}`, "utf16le");
  assert.equal(textOf(utf16), toml);
  const forms = [
    toml,
    json,
    { ...level, $schema: "x" },
    Buffer.from(toml),
    utf16,
    runInNewContext("Uint8Array").from(utf16),
    readLevels("link", toml)[0].level,
  ];
  const save = (form) => Game.start("link", form, { seed: 3 }).save();
  for (const form of forms) assert.equal(save(form), save(level));
  assert.equal(readLevels("link", toml)[0].title, level.title);
});

test("a file's levels are chosen by index, and a faulty one keeps its place", () => {
  const file =
    "[[level]]\nmovse = 1\n[[level]]\ntitle = 'Two'\nmoves = 2\nboard = ['????', '????', '????']";
  const [first, second] = readLevels("collapse", file);
  assert.deepEqual([first.level, first.error.line, second.title, second.line], [null, 2, "Two", 3]);
  assert.equal(Game.start("collapse", file, { index: 1 }).state.movesLeft, 2);
});

test("the saves of earlier releases open", () => {
  const folder = new URL("../../../tests/play/", import.meta.url);
  const texts = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".json"))
    .map((file) => readFileSync(new URL(file, folder), "utf8"));
  const saves = texts
    .map((text) => [text, JSON.parse(text)])
    .filter(([, it]) => it.setup && !JSON.stringify(it.setup).includes('"mechanic'));
  assert.equal(new Set(saves.map(([, it]) => it.game)).size, 7);
  for (const [text, { game, cursor }] of saves) {
    const loaded = Game.load(text);
    assert.deepEqual([loaded.kind, loaded.state.played], [game, cursor]);
  }
});

test("undo, redo and seek go through the same games, and a copy goes its own way", () => {
  const game = Game.start("match3", undefined, { seed: 5 });
  const scores = [0, 1, 2].map(() => game.play(game.hint()) && game.score);
  const copy = game.clone();
  assert.ok(game.undo() && copy instanceof Game);
  assert.deepEqual([game.score, game.state.undone, copy.score], [scores[1], 1, scores[2]]);
  const view = game.view();
  game.seek(2);
  assert.deepEqual(game.view(), view);
  game.seek(0);
  assert.deepEqual([game.undo(), game.played()], [false, []]);
  assert.deepEqual(
    scores.map(() => game.redo() && game.score),
    scores,
  );
  assert.deepEqual([game.redo(), game.save()], [null, copy.save()]);
});

test("a preview shows what a move clears, and is null for one that would be refused", () => {
  const game = Game.start("match3", { board: "1121\n3434\n4343", refill: false });
  const move = swap({ x: 2, y: 0 }, { x: 3, y: 0 });
  assert.deepEqual(game.preview(move).cells, cellsOf("0,0 1,0 2,0"));
  assert.equal(game.preview("0,0-1,0"), null);
  assert.equal(Game.start("samegame", "000\n112").preview(tap({ x: 0, y: 0 })).points, 1);
  const dash = Game.start("diamond_dash", "0001\n1232");
  assert.deepEqual(dash.preview("1,0@500").cells, cellsOf("0,0 1,0 2,0"));
  const points = dash.preview("1,0@500").points;
  dash.play("1,0@500");
  assert.ok(points > 0 && dash.score === points);
});

test("boosters that the player owned are played, and verified", () => {
  const [level, owned] = [
    { board: "?????\n".repeat(5), stars: [1] },
    { seed: 4, boosters: { row: 1 } },
  ];
  const game = Game.start("match3", level, owned);
  game.play(`row:${tap({ x: 0, y: 4 })}`);
  const verdict = { status: "playing", score: game.score, moves: 1, stars: 1 };
  assert.deepEqual(verify("match3", level, JSON.parse(game.save()), owned), verdict);
});

test("a path is drawn cell by cell, and shortened by going back", () => {
  const game = Game.start("link", { board: "111\n232\n323", refill: false });
  let path = null;
  for (const cell of cellsOf("0,0 1,0 2,0")) path = game.follow(path, cell);
  assert.equal(game.follow(path, { x: 2, y: 1 }), null);
  assert.deepEqual(cellsOf(game.follow(path, { x: 1, y: 0 })), cellsOf("0,0 1,0"));
  assert.ok(game.play(path).some((event) => event.type === "cleared" && event.tiles === 3));
});

test("a shot flies from the launcher toward where it is aimed", () => {
  const game = Game.start("bubble");
  const { at } = game.view().launcher;
  const shot = game.aim({ x: at.x, y: 0 });
  const { path, cells } = game.preview(shot);
  assert.deepEqual([Number(shot), path[0]], [0, at]);
  assert.deepEqual(game.play(shot).find((event) => event.type === "move").to, cells[0]);
});

test("a route is one turn, and a stuck box is named", () => {
  const game = Game.start("sokoban", ROOM);
  assert.equal(game.route({ x: 0, y: 0 }), null);
  assert.deepEqual([game.preview("rrr").cells, game.preview("rrrr")], [cellsOf("4,1 5,1"), null]);
  game.play(game.route({ x: 5, y: 1 }, { x: 3, y: 1 }));
  assert.deepEqual(
    [game.status, game.state.pushes, game.undo(), game.state.played],
    ["won", 2, true, 0],
  );
  game.play("drrrull");
  assert.deepEqual(game.state.deadlock, { x: 1, y: 1 });
});

test("a timeline ends on the game's board, with the ids and the cues of the events", () => {
  const game = Game.start("match3", undefined, { seed: 8 });
  const timeline = game.animate({ fall: { ms: 50 } });
  const events = [0, 1, 2].flatMap(() => game.play(game.hint()));
  const [cues, motions] = [[], new Set()];
  while (!timeline.stage.isFinished) {
    cues.push(...timeline.advance(7));
    for (const sprite of timeline.sprites()) motions.add(sprite.motion);
  }
  assert.deepEqual(
    cues,
    events.filter((event) => event.type !== "step"),
  );
  assert.ok(["swapping", "popping", "falling", "landing"].every((it) => motions.has(it)));
  const byId = (a, b) => a.id - b.id;
  const atRest = ({ id, tile, layer, centre }) => ({
    id,
    tile,
    layer,
    ...centre,
    motion: "resting",
    progress: 1,
  });
  assert.deepEqual(timeline.sprites().sort(byId), game.view().tiles.map(atRest).sort(byId));

  const [id, tile, layer, x, y, motion, progress] = timeline.frame().slice(-SPRITE_LENGTH);
  const last = {
    id,
    tile: timeline.tile(tile),
    layer: LAYERS[layer],
    x,
    y,
    motion: MOTIONS[motion],
    progress,
  };
  assert.deepEqual(last, timeline.sprites().at(-1));
});

test("input during an animation means the tile that is drawn", () => {
  const game = Game.start("samegame", "11\n00\n00");
  const timeline = game.animate();
  game.play("0,2");
  timeline.advance(16);
  assert.deepEqual(timeline.pick({ x: 0.1, y: 0.2 }), { x: 0, y: 2 });
  assert.equal(timeline.pick({ x: 9, y: 9 }), null);

  const merging = Game.start("samegame", "12\n02\n11");
  const falling = merging.animate();
  merging.play("1,0");
  assert.equal(falling.misleads("0,2"), false);
  const joining = Game.start("samegame", "1.\n00\n11");
  const fall = joining.animate();
  joining.play("0,1");
  assert.deepEqual(
    [fall.misleads("0,2"), fall.skip().length > 0, fall.misleads("0,2")],
    [true, true, false],
  );

  const dash = Game.start("diamond_dash");
  const seen = dash.animate();
  dash.play(dash.hint());
  seen.advance(16);
  assert.match(seen.tap({ x: 1, y: 2 }, 1500.7), /^1,2@1500~1\+/);
});

test("a first frame whose time is before the start shows the start", () => {
  const game = Game.start("match3");
  const timeline = game.animate();
  game.play(game.hint());
  timeline.advance(0);
  const start = timeline.sprites();
  assert.deepEqual([timeline.advance(-217.7), timeline.sprites()], [[], start]);
});

test("each game says why it was lost", () => {
  const level = { board: "?????\n".repeat(5), goals: [{ score: 1e6 }], time_limit_ms: 5000 };
  const clocked = Game.start("match3", level);
  clocked.play(timed(clocked.hint(), 1234.56));
  assert.equal(clocked.state.remainingMs, 3766);
  clocked.play(timed(null, 5000));
  const [bubble, same] = [Game.start("bubble"), Game.start("samegame", "001")];
  while (bubble.status === "playing") bubble.apply("0");
  same.apply("0,0");
  const losses = [clocked, bubble, same].map((game) => game.state.loss);
  assert.deepEqual(losses, ["out_of_time", "line_crossed", "unplayable"]);
});

test("the object that an error suggests is a level", () => {
  for (const kind of ["bubble", "samegame", "diamond_dash", "sokoban"]) {
    const [{ error }] = readLevels(kind, { board: ["001"] });
    assert.equal(Game.start(kind, JSON.parse(error.reason.split("like ")[1])).kind, kind);
  }
});

test("a game is kept by JSON, and is a game to every build", () => {
  const game = Link.start("link");
  game.play(game.hint());
  assert.equal(Game.load(JSON.parse(JSON.stringify({ game })).game).save(), game.save());
  assert.ok(game instanceof Game && !({} instanceof Game));
});
