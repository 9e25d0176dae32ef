import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game } from "tilefall";
import { blocks, PACKAGE, project } from "./project.js";

const empty = project();
const tsc = (...args) =>
  empty.run(
    process.execPath,
    join(PACKAGE, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--noEmit",
    ...args,
  );

test("the examples of the README and the manual run, and strict TypeScript accepts them", () => {
  const all = [...blocks("README.md", "js"), ...blocks("../../docs/web.md", "js")];
  assert.ok(all.length >= 8);
  for (const [index, code] of all.entries()) {
    empty.write(`example${index}.js`, code);
    empty.write(`example${index}.ts`, code);
    assert.notEqual(empty.run(process.execPath, `example${index}.js`), "", code);
  }
  assert.match(
    empty.run(process.execPath, "example0.js"),
    /matches 3 of colour.*\nwon \d+\nplaying \d+\n$/s,
  );
  tsc(...all.map((_, index) => `example${index}.ts`));
});

test("the types narrow events, and catch slips", () => {
  empty.write(
    "types.ts",
    `import { Game, type GameEvent, type Level, rate, TilefallError, tune } from "tilefall";
    import { Game as Bubble } from "tilefall/bubble";
    const level: Level = { board: ["???"], blockers: [{ like: "chocolate", on: { when: "hit", do: { points: 5 } } }] };
    const game: Game = Game.start("match3", level, { seed: 2n ** 60n });
    const ids = (event: GameEvent): number => (event.type === "move" ? event.id + event.to.x : 0);
    const isRefusal = (error: unknown) => error instanceof TilefallError && error.code === "move";
    const moves: number | null | undefined = (await tune("link", level, { winRate: 0.5 })).level.moves;
    // @ts-expect-error
    game.play("0,0").map((event) => event.type === "step" && event.id);
    // @ts-expect-error
    Game.start("match3", { board: "???", movse: 3 });
    // @ts-expect-error
    Game.start("match3", { board: "???", goals: ["jely"] });
    // @ts-expect-error
    Game.start("sokoban", level);
    // @ts-expect-error
    Bubble.start("match3");
    // @ts-expect-error
    game.view().tiles[0].tile.colour === "r";
    // @ts-expect-error
    rate("sokoban", "");`,
  );
  for (const module of ["nodenext", "preserve"])
    tsc("--module", module, "--target", "es2022", "types.ts");
  const types = readFileSync(
    join(empty.folder, "node_modules/tilefall/dist/generated/levels.d.ts"),
    "utf8",
  );
  assert.match(types, /\/\*\* How many moves the player has.*\*\/\s+moves\?: number/);
});

test("CommonJS can require it", () => {
  empty.write("old.cjs", 'console.log(require("tilefall").Game.start("link").status);');
  assert.equal(empty.run(process.execPath, "old.cjs"), "playing\n");
});

test("the package has no dependency, and only its own files", () => {
  const listed = (folder) =>
    readdirSync(join(empty.folder, folder)).filter((it) => !it.startsWith("."));
  assert.deepEqual(listed("node_modules"), ["tilefall"]);
  const own = [
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "dist",
    "level.schema.json",
    "package.json",
  ];
  assert.deepEqual(listed("node_modules/tilefall").sort(), own);
});

test("the example server believes an honest game once, and no other", async (t) => {
  const address = await project("server").serve(t, "server.js");
  const post = async (path, body) => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(address + path, { method: "POST", headers, body });
    return [response.status, await response.json()];
  };
  const [, { id, level, seed }] = await post("/games");
  function save(level, attempt) {
    const game = Game.start("match3", level, attempt);
    while (game.status === "playing") game.play(game.hint() ?? "give-up");
    return game.save();
  }
  for (const [forged, error] of [
    [save(level, { seed: seed + 1 }), /seed/],
    [save({ ...level, moves: 99 }, { seed }), /`moves` is 99, not 15/],
    [save(level, { seed, starters: ["bomb"] }), /owned 0/],
    ["[]", /must be an object/],
  ]) {
    const [status, answer] = await post(`/games/${id}`, forged);
    assert.equal(status, 422);
    assert.match(answer.error, error);
  }
  const honest = save(level, { seed });
  const [status, { score, best }] = await post(`/games/${id}`, honest);
  assert.deepEqual([status, score, best], [200, Game.load(honest).score, [score]]);
  assert.equal((await post(`/games/${id}`, honest))[0], 404);
});
