// Moves that are made while tiles still move do what the picture shows, or say truly why not.
import assert from "node:assert/strict";
import { check } from "./check.js";
import { DESKTOP, PHONE } from "./driver.js";
import { groupsIn } from "./player.js";

for (const [name, device] of [["a desktop", DESKTOP], ["a phone", PHONE]]) {
  check(`Diamond Dash on ${name}: three quick taps take the three groups that are drawn`, device, { seed: 1, route: "diamond_dash/1" }, async (player) => {
    const groups = groupsIn(await player.board());
    const groupAt = ([x, y]) => groups.find((group) => group.some(([a, b]) => a === x && b === y));
    const third = groups.find((group) => group !== groupAt([3, 5]) && group !== groupAt([4, 1]));
    for (const cell of [[3, 5], [4, 1], third[0]]) await player.tap(cell).then(() => player.frame(40));
    assert.deepEqual([await player.played(), await player.number("Score")], [3, 72 + 2 ** third.length]);
  });

  check(`SameGame on ${name}: a group that the fall changes is not taken, and that is said`, device, { route: "samegame/2" }, async (player) => {
    await player.tap([4, 6]);
    await player.frame(100);
    await player.tap([5, 0]);
    assert.match(await player.reads(), /That group changes as the tiles land/);
    assert.equal(await player.played(), 1);
  });
}

check("Diamond Dash: at any moment of a fall, a tap scores the group that its pixels show", DESKTOP, { route: "diamond_dash/1" }, async (player) => {
  // After the pop of 180 ms, tiles have fallen 0, 1, 2 and 3 whole rows at these times.
  const MOMENTS = [180, 320, 378, 422];
  let [score, taps] = [0, 0];
  const tapLargest = async () => {
    const [group] = groupsIn(await player.board());
    if (group.length < 3) return false;
    await player.tap(group[0]);
    score += 2 ** group.length;
    return true;
  };
  for (let turn = 0; taps < 45; turn++) {
    if (turn % 20 === 19) [score] = [0, await player.key("n")];
    await tapLargest();
    await player.wait(MOMENTS[turn % 4]);
    taps += await tapLargest();
    await player.wait(2000);
    assert.equal(await player.number("Score"), score, `turn ${turn}`);
  }
});

check("a bubble whose colour is gone is seen to change, and is not shot before that", DESKTOP, { route: "bubble/2" }, async (player) => {
  const { cannon, next } = await player.launcher();
  let [hint, shown, loaded] = [];
  while (shown === loaded) {
    [hint, [shown]] = [await player.hint(), await player.colours([next])];
    await player.make(hint);
    await player.wait(2500);
    [loaded] = await player.colours([cannon]);
  }
  const played = await player.played();
  await player.press("Undo");
  await player.make(hint);
  await player.frame(50);
  await player.make(hint);
  assert.match(await player.reads(), /Not shot: the next bubble changes colour/);
  while (!/A colour is gone/.test(await player.reads())) await player.frame(40);
  await player.frame(60);
  assert.deepEqual(await player.colours([next]), [loaded], "it changes where it waits");
  assert.equal(await player.played(), played);
});

check("match-3: an arrow key does not swap a falling tile with the one that it will land beside", DESKTOP, { route: "match3/1" }, async (player) => {
  await player.make(await player.hint());
  // In some column of the top row, a tile is about to fall and its neighbour is not.
  for (let x = 0; x < 6 && !/lands beside another/.test(await player.reads()); x++) {
    await player.tap([x, 0]);
    await player.key("ArrowRight");
  }
  assert.match(await player.reads(), /That tile lands beside another/);
});
