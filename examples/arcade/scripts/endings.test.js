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
  assert.match(await player.reads(), /0 of 18 won.*Three shots Level 17/);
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
  assert.match(await player.reads(), /High scores 1 5 steps 0:01\.0 2 5 steps 0:03\.0/);
});

check("a win counts even if the player leaves at once", DESKTOP, { route: "match3/11" }, async (player) => {
  await player.make("2,0-2,1");
  await player.wait(2000);
  await player.make("2,1-2,0");
  await player.key("Escape");
  assert.match(await player.reads(), /1 of 19 won · 3 of 57 stars/);
});

check("a win's card names its bonus", PHONE, { route: "samegame/1" }, async (player) => {
  while (!/Well played/.test(await player.reads())) {
    await player.make(await player.hint());
    await player.wait(1500);
  }
  assert.match(await player.reads(), /You cleared the board\. Bonus: 1000 points\. \d+ points\. A new high score!/);
});
