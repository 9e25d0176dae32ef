// The end of a game: its card, the high scores and the list of levels.
import assert from "node:assert/strict";
import { check } from "./check.js";
import { DESKTOP, PHONE } from "./driver.js";
import { groupsIn } from "./player.js";

const table = (player, game, level) =>
  player.page.evaluate(([game, level]) => JSON.parse(localStorage[`tilefall-arcade/${game}`] ?? "{}").tables?.[level] ?? [], [game, level]);

// Takes the largest group until none is left, and gives the last tap.
async function takeLargestGroups(player) {
  for (;;) {
    const [[cell]] = groupsIn(await player.board());
    await player.tap(cell);
    await player.wait(1250);
    if (/Game over/.test(await player.reads())) return cell;
  }
}

check("a game that is undone and ended again has one score, and the card names the penalty", DESKTOP, { route: "samegame/4" }, async (player) => {
  const last = await takeLargestGroups(player);
  await player.until(/Game over No group is left\. Penalty for \d+ tiles: [1-9]\d* points\./);
  assert.doesNotMatch(await player.reads(), /high score/);
  const [entry] = await table(player, "samegame", "Classic");
  assert.ok(entry.score > 0);

  await player.press("Undo");
  await player.tap(last);
  await player.until(/Game over/);
  assert.deepEqual(await table(player, "samegame", "Classic"), [entry]);
  await player.press("Levels");
  assert.match(await player.reads(), new RegExp(`0 of 4 won.*Classic Not won · ${entry.score} points`));
});

check("a loss without points is no high score, and the card says why it came", PHONE, { route: "bubble/17" }, async (player) => {
  for (let shot = 0; shot < 3; shot++) await player.tap([3.5, 6]);
  await player.until(/Game over You ran out of shots\. 0 points\./);
  assert.doesNotMatch(await player.reads(), /high score|best/);
  assert.deepEqual(await table(player, "bubble", "Three shots"), []);
  await player.press("Levels");
  assert.match(await player.reads(), /0 of 18 won.*17 Three shots No score yet/);
});

check("taps that are still coming as a game ends press no button", PHONE, { route: "diamond_dash/2" }, async (player) => {
  await player.tap(groupsIn(await player.board())[0][0]);
  const [, score] = await player.until(/Score ([1-9]\d*)/);
  await player.until(/Time is up/);
  const { Levels, Restart } = await player.wait(1000).then(async () => (await player.places()).buttons);
  await player.press("Restart");

  await player.tap(groupsIn(await player.board())[0][0]);
  await player.until(/Time is up/);
  for (let tap = 0; tap < 12; tap++) {
    await player.tapPixel(tap % 2 ? Levels : Restart);
    await player.key("Enter");
    await player.frame(250);
    assert.match(await player.reads(), new RegExp(`Time is up\\. ${score} points`));
  }
  await player.press("Levels");
  assert.match(await player.reads(), /1 of 3 won/);
});

check("sokoban ranks equal steps by the times that it shows, also before a level is played", DESKTOP, { route: "sokoban/1" }, async (player) => {
  await player.page.evaluate(() => localStorage.setItem("tilefall-arcade/sokoban", "{torn"));
  for (const [detour, ms] of [["ud", 3000], ["du", 1000]]) {
    for (const step of detour) await player.make(step);
    await player.wait(ms);
    for (const step of "rrr") await player.make(step);
    await player.until(/Every crate is home.*5 steps\. A new high score!/);
    await player.press("Restart");
  }
  assert.equal(await player.page.evaluate(() => localStorage["tilefall-arcade/sokoban.unreadable"]), "{torn");
  await player.reload();
  await player.press("Scores");
  assert.match(await player.reads(), /High scores 1 5 steps 0:01\.3 2 5 steps 0:03\.3/);
});

check("a win counts even if the player leaves at once", DESKTOP, { route: "match3/11" }, async (player) => {
  await player.make("2,0-2,1");
  await player.wait(2000);
  await player.make("2,1-2,0");
  await player.key("Escape");
  assert.match(await player.reads(), /1 of 29 won · 3 of 87 stars/);
});

check("a win's card names its bonus", PHONE, { route: "samegame/1" }, async (player) => {
  while (!/Well played/.test(await player.reads())) {
    await player.make(await player.hint());
    await player.wait(1500);
  }
  assert.match(await player.reads(), /You cleared the board\. Bonus: 1000 points\. \d+ points\. A new high score!/);
});

check("the list gives a won level the score of a win, though a loss scored more", DESKTOP, { route: "samegame/1" }, async (player) => {
  while (!/Well played/.test(await player.reads())) await player.make(await player.hint()).then(() => player.wait(1500));
  const scores = JSON.parse(await player.stored("samegame"));
  const [win] = scores.tables.Pocket;
  scores.tables.Pocket.unshift({ ...win, score: 9000, status: "lost" });
  await player.store("samegame", JSON.stringify(scores));
  await player.press("Levels");
  assert.match(await player.reads(), new RegExp(`1 Pocket ${win.score} points`));
});

check("the card marks this game's own result, also if a better ending of it holds the place", DESKTOP, { route: "sokoban/1" }, async (player) => {
  for (const [ms, rows] of [[1000, /1: 3 steps, 0:01\.3, this game\.$/], [3000, /1: 3 steps, 0:01\.3\. –: 3 steps, 0:03\.3, this game\.$/]]) {
    await player.wait(ms);
    for (const step of "rrr") await player.make(step);
    await player.until(/Well played/);
    assert.match(await player.spoken(), rows);
    await player.press("Restart");
  }
});

check("sokoban's clock runs from when the board is shown, and not under the first card", PHONE, { route: "sokoban" }, async (player) => {
  await player.press("First delivery");
  await player.wait(5000);
  await player.tapPixel((await player.places()).buttons.Play);
  await player.wait(2500);
  for (const cell of [[4, 2], [6, 2]]) await player.tap(cell);
  await player.until(/Every crate is home, after 2 pushes and 0:02\.5/);
});

check("a player who is out of moves is offered the booster that gives more", DESKTOP, { route: "collapse/10" }, async (player) => {
  while ((await player.number("Moves")) > 0) {
    await player.make(await player.hint());
    await player.wait(3000);
    // The hints must not win.
    if (/Well played/.test(await player.reads())) await player.key("n");
  }
  await player.until(/Out of moves Play on with 5 more moves\? That uses a booster/);
  await player.reload();
  for (const label of ["Resume", "Play on"]) await player.press(label);
  assert.match(await player.reads(), /Moves 5 .*\+5 moves ×0/);
});

check("a player who is stuck is offered the hammer, and may give up", DESKTOP, { route: "collapse/18" }, async (player) => {
  for (let group; (group = groupsIn(await player.board()).findLast((it) => it.length > 1)); await player.wait(2000)) await player.tap(group[0]);
  await player.until(/No group is left\. Use the hammer, or give up.*Hammer ×2/);
  await player.press("Give up");
  await player.until(/Game over/);
});
