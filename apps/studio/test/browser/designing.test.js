// A designer's work, by pointer and by keys. The `tilefall` program then plays the file that was saved.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { cellsOf, Game, readLevels } from "tilefall";
import schema from "tilefall/level.schema.json" with { type: "json" };
import { ROOT, serve } from "./studio.js";

const PROGRAM = process.env.TILEFALL ?? join(ROOT, "target/side/debug/tilefall");
const site = await serve();
after(site.stop);

function tilefall(...args) {
  return execFileSync(PROGRAM, args, { encoding: "utf8" });
}

async function savedAs(studio, ending) {
  const path = await studio.download();
  writeFileSync(path + ending, readFileSync(path));
  return path + ending;
}

async function assertSameRate(studio, kind, path, level = "1") {
  await studio.botsAreDone();
  const [{ wins, games }] = JSON.parse(
    tilefall("rate", kind, path, "--level", level, "--ladder", "0", "--json"),
  ).levels;
  assert.equal(await studio.shown("games"), `The casual bot won ${wins} of ${games} games.`);
  return wins / games;
}

/** Plays hints by dragging, and compares the score with the program's. */
async function assertSameGame(studio, kind, path) {
  await studio.press("Play");
  await studio.type("Seed", "77");
  const twin = Game.start(kind, readFileSync(path), { seed: 77 });
  while (twin.played().length < 5 && twin.status === "playing") {
    const move = twin.hint();
    twin.apply(move);
    await studio.drag(...cellsOf(move).map(({ x, y }) => [x, y]));
    await studio.page.locator("[data-shows=score]", { hasText: `Score ${twin.score}` }).waitFor();
    await studio.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
  const report = tilefall("play", kind, path, "--seed", "77", "--moves", twin.played().join(" "));
  assert.equal(await studio.shown("score"), `Score ${/score=(\d+)/.exec(report)[1]}`);
}

test("a level with an element of one's own is painted, tuned and played as in the program", async () => {
  const studio = await site.visit({ reducedMotion: "reduce" });
  const { page } = studio;
  await studio.press("New", "Match-3");
  await studio.type("Title", "Egg hunt");
  await studio.type("Columns", "9");
  await studio.field("Mirror (M)").selectOption("sides");
  await studio.press("Hole");
  await studio.drag([0, 0], [1, 0]);
  await studio.press("Jelly", "Rectangle");
  await studio.drag([1, 5], [2, 6]);
  await studio.press("Brush", "Wall between cells");
  await studio.drag([2.45, 3]);
  await studio.field("Mirror (M)").selectOption("none");
  await studio.press("Conveyor");
  await studio.drag([3, 7], [5, 7]);

  await studio.press("Elements", "Make your own");
  await studio.type("Name", "egg");
  await studio.type("Hit points", "2");
  await page.locator(".element").getByRole("button", { name: "Add to Reactions" }).click();
  await studio.field("When").selectOption({ label: "It breaks" });
  await studio.field("Do 1").selectOption({ label: "Put a tile" });
  await studio.field("Put 1").selectOption("bomb");
  await studio.drag([3, 4], [5, 4]);
  await studio.shoot("element");
  await studio.press("Level", "Add to Goals");
  await studio.field("Goals 2").selectOption({ label: "Remove an element" });
  await studio.press("Add to Goals");
  await studio.field("Goals 3").selectOption({ label: "Clear the jelly" });
  await studio.type("Wanted win rate", "55");
  await studio.press("Tune");
  await page.getByText("Tuned:").waitFor();

  const path = await savedAs(studio, ".toml");
  const [{ level }] = readLevels("match3", readFileSync(path));
  assert.equal(level.title, "Egg hunt");
  assert.match(`${level.board}`, /^ *__\?{5}__/);
  assert.equal(`${level.jelly}`.replace(/[^1]/g, "").length, 8);
  assert.deepEqual(level.edges, ["2,3-3,3", "5,3-6,3"]);
  assert.deepEqual(level.conveyors[0].path, ["3,7", "5,7"]);
  assert.deepEqual(level.blockers[0].at, ["3,4", "4,4", "5,4"]);
  assert.match(JSON.stringify(level.blockers[0].on), /"when":"broken".*"put":.*"bomb"/);
  assert.equal(level.goals[1].blocker.name, "egg");
  assert.ok(Math.abs((await assertSameRate(studio, "match3", path)) - 0.55) < 0.1);

  await studio.press("Report");
  await studio.field("Heat map").selectOption("left");
  await studio.shoot("report");
  await studio.button("Watch one").first().click();
  await page.getByText("Lost: out of moves.").waitFor();
  await assertSameGame(studio, "match3", path);
  await studio.close();
});

for (const [kind, name] of [
  ["collapse", "Collapse"],
  ["link", "Link"],
]) {
  test(`a ${kind} level is filled, copied from and played as in the program`, async () => {
    const studio = await site.visit({ reducedMotion: "reduce" });
    await studio.press("New", name);
    await studio.type("Moves", "8");
    await studio.press("Jelly", "Fill");
    await studio.drag([4, 4]);
    await studio.press("Crate", "Brush");
    await studio.drag([0, 7], [1, 7]);
    await studio.keys("s");
    await studio.drag([0, 7], [1, 7]);
    await studio.keys("Control+c");
    await studio.drag([5, 7]);
    await studio.keys("Control+v", "e");
    await studio.drag([0, 7]);
    await studio.drag([1, 7]);
    await studio.keys("Control+z", "Control+z", "Control+y");
    const path = await savedAs(studio, ".toml");
    assert.match(readFileSync(path, "utf8"), / \?=\?\?\?==\?\n.* 11111111\n \s*\.1111111\n/s);
    await assertSameRate(studio, kind, path);
    await assertSameGame(studio, kind, path);
    await studio.close();
  });
}

test("a bubble level is painted, tuned and shot at", async () => {
  const studio = await site.visit();
  await studio.press("New", "Bubble shooter", "Stone");
  await studio.drag([2.5, 3]);
  await studio.type("Title", "Quarry");
  await studio.press("Tune");
  await studio.page.getByText("Tuned:").waitFor();
  const path = await savedAs(studio, ".txt");
  assert.match(readFileSync(path, "utf8"), /^; Quarry\n.* \. \. S .*stone = S/s);
  await assertSameRate(studio, "bubble", path);
  await studio.press("Play");
  await studio.keys("ArrowLeft", "ArrowLeft");
  await studio.shoot("bubble");
  await studio.keys("Space");
  const report = tilefall("play", "bubble", path, "--seed", "0", "--moves=-5");
  assert.equal(await studio.shown("score"), `Score ${/score=(\d+)/.exec(report)[1]}`);
  assert.equal(
    await studio.shown("moves"),
    `Moves ${readLevels("bubble", readFileSync(path))[0].level.rules.shots - 1}`,
  );
  await studio.close();
});

test("the solver says whether a sokoban level can be solved, and shows how", async () => {
  const studio = await site.visit();
  const answer = (text) => studio.page.locator("[data-shows=answer]", { hasText: text }).waitFor();
  await studio.press("New", "Sokoban", "Box");
  await studio.drag([1, 1]);
  await studio.press("Goal");
  await studio.drag([5, 4]);
  await answer("Not solvable");
  await studio.press("Eraser");
  await studio.drag([1, 1]);
  await studio.press("Box");
  await studio.drag([2, 3]);
  await answer(/^Solvable/);
  await studio.press("Show how");
  await studio.page.getByText("Won.").waitFor();
  await studio.shoot("sokoban");
  assert.match(tilefall("play", "sokoban", await savedAs(studio, ".sok"), "--auto"), /status=won/);
  await studio.close();
});

test("a campaign is generated, copied and reordered", async () => {
  const studio = await site.visit();
  await studio.press("Generate");
  await studio.type("How many", "3");
  await studio.page.getByRole("checkbox", { name: "Chocolate" }).click();
  await studio.press("Make them");
  await studio.page.locator(".strip button").nth(3).waitFor();
  const levels = async () => readLevels("match3", await studio.saved()).map((it) => it.level);
  const [sample, a, b, c] = await levels();
  await studio.press("Copy", "Move later", "Add");
  await studio.page
    .locator(".strip button")
    .first()
    .dragTo(studio.page.locator(".strip button").nth(2));
  await studio.keys("PageDown");
  await studio.press("Delete level");
  assert.deepEqual(
    (await levels()).map((it) => (it.title === "New level" ? "new" : it)),
    [a, b, sample, "new", c],
  );
  await studio.page.waitForFunction(
    () => document.querySelector(".curve polyline").points.length === 5,
  );
  await assertSameRate(studio, "match3", await savedAs(studio, ".toml"), "3");
  assert.deepEqual(
    readLevels("match3", await studio.saved("As JSON")).map((it) => it.level),
    readLevels("match3", await studio.saved()).map((it) => it.level),
  );
  await studio.shoot("campaign");
  await studio.close();
});

test("an element goes to another level by a paste or from a list, and tuning goes on meanwhile", async () => {
  const studio = await site.visit();
  await studio.press("Elements", "Make your own");
  await studio.type("Name", "egg");
  await studio.drag([4, 2]);
  await studio.press("Select");
  await studio.drag([4, 2]);
  await studio.press("Copy cells", "Tune", "Add", "Elements");
  await studio.field("Add a ready-made element").selectOption("stone");
  await studio.press("Select");
  await studio.drag([1, 1]);
  await studio.press("Paste cells", "Add");
  await studio.field("Add an element from another level").selectOption("egg");
  await studio.drag([2, 2]);
  await studio.page.getByText("Tuned: level 1").waitFor();
  const eggs = readLevels("match3", await studio.saved()).map(({ level }) => level.blockers.at(-1));
  assert.deepEqual(
    eggs,
    ["4,2", "1,1", "2,2"].map((at) => ({ name: "egg", at: [at], hit_by: ["beside", "blast"] })),
  );
  await studio.close();
});

test("the text and the board follow each other, and a warning is on its cell", async () => {
  const studio = await site.visit();
  await studio.press("Text");
  const text = studio.field("The level's text");
  await text.fill(
    'moves = 9 # few\ngoals = ["jelly"]\nboard = ["??????", "??????", "??????", "??????"]\nblockers = [{ name = "rock", hit_points = 0, at = ["5,0"] }]\njelly = [".....1", "......", "......", "......"]',
  );
  await studio.page.locator(".tabs mark").waitFor();
  await studio.page.mouse.move(...(await studio.pixel([5, 0])));
  await studio.page.locator(".caption", { hasText: /^5,0: Jelly, Rock\. \w/ }).waitFor();
  await studio.drag([0, 3]);
  assert.match(await text.inputValue(), /^moves = 9 # few\n.*"1\.{5}"\]$/s);
  await text.press("Control+End");
  await text.pressSequentially("\nmovs");
  await studio.page.locator(".fault", { hasText: "line 6" }).waitFor();
  await studio.close();
});

test("a level is painted and played by keys alone", async () => {
  const studio = await site.visit();
  const hasFocus = () => studio.page.evaluate(() => document.activeElement.matches(".board"));
  for (let tabs = 0; tabs < 80 && !(await hasFocus()); tabs++) await studio.keys("Tab");
  await studio.keys(
    "]",
    "ArrowRight",
    "ArrowRight",
    "ArrowDown",
    "Space",
    "ArrowDown",
    "Shift+ArrowRight",
  );
  const [file] = await Promise.all([
    studio.page.waitForEvent("download"),
    studio.keys("Control+s"),
  ]);
  const level = readFileSync(await file.path(), "utf8");
  assert.match(level, /covers = """\s+\.{9}\s+\.\.1\.{6}\s+\.\.11\.{5}/);
  await studio.keys("p");
  const twin = Game.start("match3", level, { seed: 0 });
  const [from, to] = cellsOf(twin.hint());
  twin.apply(twin.hint());
  await studio.page.locator(".hud ~ .board:focus").waitFor();
  await studio.keys(
    ...Array(from.x).fill("ArrowRight"),
    ...Array(from.y).fill("ArrowDown"),
    "Space",
    to.x > from.x ? "ArrowRight" : "ArrowDown",
  );
  assert.equal(await studio.shown("score"), `Score ${twin.score}`);
  await studio.close();
});

test("a player need not wait for the tiles", async () => {
  const studio = await site.visit();
  const twin = Game.start("match3", await studio.saved(), { seed: 0 });
  await studio.press("Play");
  for (let turn = 0; turn < 5; turn++) {
    const move = twin.hint();
    twin.apply(move);
    // A press where there is no tile ends the animation.
    await studio.drag([0, 8]);
    await studio.drag(...cellsOf(move).map(({ x, y }) => [x, y]));
    assert.equal(await studio.shown("score"), `Score ${twin.score}`);
  }
  await studio.close();
});

test("a tablet paints and plays by touch, and needs no scrolling sideways", async () => {
  const studio = await site.visit({
    viewport: { width: 820, height: 1180 },
    hasTouch: true,
    isMobile: true,
  });
  const touch = async ({ x, y }) => studio.page.touchscreen.tap(...(await studio.pixel([x, y])));
  await studio.button("Solid cell").tap();
  await touch({ x: 4, y: 2 });
  const level = await studio.saved();
  assert.match(level, /\?{4}#\?{4}/);
  await studio.shoot("tablet");
  await studio.button("Play").tap();
  const twin = Game.start("match3", level, { seed: 0 });
  for (const cell of cellsOf(twin.hint())) await touch(cell);
  twin.apply(twin.hint());
  assert.equal(await studio.shown("score"), `Score ${twin.score}`);
  assert.equal(await studio.page.evaluate(() => document.documentElement.scrollWidth), 820);
  await studio.close();
});

test("the page shows a control for every field that is not painted", async () => {
  const studio = await site.visit();
  const found = new Set();
  for (const tab of ["Level", "Elements", "Rules"]) {
    await studio.press(tab);
    for (const name of await studio.page
      .locator("[data-field]")
      .evaluateAll((all) => all.map((it) => it.dataset.field)))
      found.add(name);
  }
  const fields = ["Level", "Rules"].flatMap((name) =>
    Object.keys(schema.definitions[name].properties),
  );
  const others =
    "jelly covers crates placed edges portals palette gravity gravity_by_cell exits $schema";
  assert.equal(fields.filter((it) => !found.has(it)).join(" "), others);
  await studio.close();
});
