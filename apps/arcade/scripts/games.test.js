// Plays each game by what is drawn: without hints, and without waiting for the board to rest.
import assert from "node:assert/strict";
import { check } from "./check.js";
import { DESKTOP, PHONE } from "./driver.js";
import { groupsIn, pathIn, swapsIn } from "./player.js";

const TOP = [3.5, 2];

for (const [name, device] of [["a desktop", DESKTOP], ["a phone", PHONE]]) {
  check(`bubble on ${name}: the bubble shown as next is the one that comes`, device, { route: "bubble/12" }, async (player) => {
    const { cannon, next } = await player.launcher();
    const queue = () => player.colours([cannon, next]);
    const [loaded, waiting] = await queue();
    assert.ok(loaded && waiting && loaded !== waiting);
    await player.tap(next);
    await player.wait(500);
    assert.deepEqual(await queue(), [waiting, loaded]);

    const seen = new Set();
    for (const x of [0, 7, 2, 5, 1, 6]) {
      const [, shown] = await queue();
      await player.tap([x, 6]);
      await player.wait(2000);
      assert.equal((await queue())[0], shown);
      seen.add(shown);
    }
    assert.ok(seen.size > 2);
  });

  check(`bubble on ${name}: only a release over the field fires, also while a shot flies`, device, { route: "bubble/12" }, async (player) => {
    const { cannon, next } = await player.launcher();
    const before = await player.colours([cannon, next]);
    for (const point of [cannon, [cannon[0], cannon[1] - 1], [next[0] + 1, next[1]], [next[0] - 1, next[1]]]) await player.tap(point);
    await player.drag([TOP, cannon], async () => assert.match(await player.reads(), /nothing is fired/));
    await player.drag([TOP, next]);
    assert.deepEqual([await player.played(), await player.colours([cannon, next])], [0, before]);

    await player.drag([cannon, [0, 6]]);
    for (let shot = 0; shot < 2; shot++) await player.frame(60).then(() => player.tap([7, 6]));
    assert.equal(await player.played(), 3);
  });

  check(`Diamond Dash on ${name}: a tap takes the tile that is drawn, wherever it lands`, device, { route: "diamond_dash/1" }, async (player) => {
    const board = await player.board();
    assert.deepEqual([board[5][1], board[4].slice(1, 4)], ["blue", ["red", "red", "red"]]);
    await player.tap([1, 5]);
    await player.frame(200);
    assert.deepEqual(await player.colours([[1, 4]]), ["red"]);
    // These three hearts would land apart.
    await player.tap([1, 4]);
    assert.doesNotMatch(await player.reads(), /A group needs/);
    assert.deepEqual(await player.colours([[1, 4]]), ["red"], "the board does not jump");
    assert.deepEqual([await player.played(), await player.number("Score")], [2, 2 ** 6 + 2 ** 3]);
    // What stood on each of the hearts is now where that would have landed.
    assert.deepEqual(await player.colours([[1, 5], [2, 5], [3, 6]]), board[3].slice(1, 4));
  });

  check(`SameGame on ${name}: taps during a fall count, and the counter follows the picture`, device, { route: "samegame/2" }, async (player) => {
    const groups = groupsIn(await player.board());
    const [first] = groups;
    // A group in columns that the first does not touch keeps its shape.
    const second = groups.find((group) => group.length > 1 && group.every(([x]) => first.every(([a]) => Math.abs(a - x) > 1)));
    await player.tap(first[0]);
    await player.frame(100);
    await player.tap(second[0]);
    assert.equal(await player.number("Tiles"), 100 - first.length);
    assert.equal(await player.played(), 2);
    assert.equal(await player.number("Tiles"), 100 - first.length - second.length);
  });

  check(`match-3 on ${name}: a second swap during the first counts, and undo takes each back`, device, { route: "match3/2" }, async (player) => {
    const start = await player.board();
    const swaps = swapsIn(start);
    const [first, second] = [swaps[0], swaps.at(-1)];
    await player.drag(first);
    await player.frame(100);
    for (const cell of second) await player.tap(cell);
    assert.equal(await player.played(), 2);
    for (const _ of [first, second]) await player.press("Undo");
    await player.wait(1000);
    assert.deepEqual([await player.number("Score"), await player.board()], [0, start]);
  });

  check(`collapse on ${name}: falling tiles can be tapped, and the goals count what has popped`, device, { route: "collapse/1" }, async (player) => {
    const board = await player.board();
    assert.deepEqual([board[5][2], board[3][0], board[0][4]], ["red", "green", "green"]);
    await player.tap([0, 5]);
    await player.frame(200);
    await player.tap([0, 3]);
    assert.match(await player.reads(), /Moves 12 0\/15 0\/15/);
    assert.equal(await player.played(), 2);
    assert.match(await player.reads(), /Moves 12 0\/15 4\/15/);
  });

  check(`link on ${name}: a drag draws a path, going back shortens it, and falling tiles can be linked`, device, { route: "link/1" }, async (player) => {
    await player.drag([[0, 0], [2, 0], [0, 0]]);
    await player.drag([[0, 0], [1, 0]]);
    assert.match(await player.reads(), /A path needs 3 alike/);
    assert.equal(await player.played(), 0);

    await player.drag([[0, 2], [0, 3], [1, 3]]);
    await player.frame(100);
    await player.drag([[3, 0], [5, 0], [5, 1], [5, 0]]);
    assert.equal(await player.played(), 2);
    assert.match(await player.reads(), /Moves 12 0\/15 6\/15/);
  });

  check(`sokoban on ${name}: a tap is one undo, and what cannot be done is said`, device, { route: "sokoban/3" }, async (player) => {
    await player.tap([3, 3]);
    await player.tap([3, 1]);
    assert.match(await player.reads(), /That crate cannot be pushed there/);
    await player.tap([1, 2]);
    assert.match(await player.reads(), /There is no way to walk there/);

    await player.tap([2, 1]);
    await player.frame(100);
    await player.tap([3, 2]);
    assert.equal(await player.played(), 12);
    assert.match(await player.reads(), /Steps 12 Time 0:0[1-9]/);
    for (const steps of [10, 0]) {
      await player.press("Undo");
      assert.equal(await player.number("Steps"), steps);
    }

    await player.key("ArrowDown");
    assert.match(await player.reads(), /A wall is in the way/);
  });
}

check("sokoban says in words when a crate is stuck", PHONE, { route: "sokoban/1" }, async (player) => {
  for (const step of "drru") await player.make(step);
  assert.match(await player.reads(), /Stuck: the marked crate can never reach a ring/);
  await player.press("Undo");
  assert.doesNotMatch(await player.reads(), /Stuck/);
});

// Makes the best move that it sees, a little after the last, until a card comes.
async function playOut(player, choose) {
  for (let turn = 0; turn < 200 && !/Well played|Game over/.test(await player.reads()); turn++) {
    await choose(await player.board());
    await player.wait(450);
  }
}

// The largest group that counts for the first level's goals, or else any.
function wantedGroup(board) {
  const wanted = board.map((row) => row.map((colour) => (["red", "green"].includes(colour) ? colour : null)));
  return [...groupsIn(wanted), ...groupsIn(board)].find((group) => group.length > 1);
}

for (const [game, choose] of [
  ["collapse", (player, board) => player.tap(wantedGroup(board)?.[0] ?? [0, 0])],
  ["link", (player, board) => player.drag(pathIn(board) ?? [[0, 0]])],
]) {
  check(`a level of ${game} is won, earns stars, and leads to the next`, PHONE, { route: `${game}/1` }, async (player) => {
    await playOut(player, (board) => choose(player, board));
    const [, stars] = await player.until(/Well played! Stars: ([123]) of 3\. You met every goal/, "spoken");
    await player.press("Next");
    assert.match(await player.reads(), game === "link" ? /Loop the Loop Collect 30 red tiles.*Close a loop/ : /Rocket Science Score 1500 points/);
    await player.press("Levels");
    await player.reload();
    assert.match(await player.reads(), new RegExp(`1 of 2[89] won · ${stars} of 8[47] stars`));
  });
}

check("boosters are claimed and spent, and an offer of moves is taken", DESKTOP, { route: "collapse/19" }, async (player) => {
  await player.press("Claim hammer");
  await player.press("Hammer ×1");
  await player.key("Escape");
  assert.match(await player.reads(), /Tap a group.*Hammer ×1/, "Escape only puts the hammer down");
  await player.press("Hammer ×1");
  await player.tap([3, 2]);
  await player.until(/Hammer ×0/);

  await player.leave();
  await player.enter("Collapse", "Second Wind");
  while ((await player.number("Moves")) > 0) {
    await player.tap(groupsIn(await player.board()).findLast((group) => group.length > 1)[0]);
    await player.wait(1500);
  }
  await player.until(/Out of moves Play on with 3 more moves\?/);
  await player.key("Escape");
  await player.press("Play on");
  assert.equal(await player.number("Moves"), 3);
});

check("a goal card explains every rule of a late level, over several pages", PHONE, { route: "link/18" }, async (player) => {
  await player.press("Goal");
  let pages = await player.reads();
  for (let page = 1; page < 3; page++) pages += await player.press("More rules").then(() => player.reads());
  for (const rule of [/Chocolate\. .*Spreads after a move/, /A path of 5 makes a homing special/, /Tap a special/, /Belts/, /white wall/]) assert.match(pages, rule);
});

check("in collapse, specials of different kinds look different", DESKTOP, { route: "collapse/2" }, async (player) => {
  const picture = async (cell) => {
    const [x, y] = (await player.pixel(cell)).map(Math.round);
    const png = await player.screenshot({ clip: { x: x - 16, y: y - 16, width: 32, height: 32 } });
    return player.page.evaluate(async (bytes) => {
      const context = new OffscreenCanvas(32, 32).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 32, 32).data];
    }, [...png]);
  };
  const [rocket, bomb] = [await picture([4, 6]), await picture([4, 7])];
  assert.ok(rocket.filter((value, index) => Math.abs(value - bomb[index]) > 100).length > 500);
});

check("every game has a hint that it then accepts", DESKTOP, {}, async (player) => {
  const levels = { "Match-3": "Sushi Bar", Collapse: "Moving Day", Link: "Kite", Bubble: "Prism", SameGame: "Garden", "Diamond Dash": "Wide", Sokoban: "Pillar" };
  for (const [game, level] of Object.entries(levels)) {
    await player.enter(game, level);
    for (const played of [1, 2]) {
      await player.make(await player.hint());
      assert.equal(await player.played(), played, game);
    }
    await player.leave();
  }
});
