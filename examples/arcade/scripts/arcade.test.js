// Plays the built page with real clicks, touches and keys.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, launch } from "./driver.js";

let arcade;
before(async () => (arcade = await launch()));
after(() => arcade.close());

function check(name, device, options, body) {
  test(name, async () => {
    const player = await arcade.open(device, options);
    try {
      await body(player);
      assert.deepEqual(player.errors, []);
    } finally {
      await player.page.close();
    }
  });
}

// The mean colour in the middle of each cell, from a screenshot.
async function picture(player) {
  await player.settle();
  const png = (await player.screenshot({ scale: "css" })).toString("base64");
  return player.page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(image, 0, 0);
    const [[x, y], [dx, dy], [, , width, height]] = JSON.parse(arcade.places).board;
    const cells = [];
    for (let row = 0; row + 1 <= height; row++) {
      for (let column = 0; column < width; column++) {
        const { data } = canvas.getImageData(x + (column - 0.3) * dx, y + (row - 0.3) * dy, 0.6 * dx, 0.6 * dy);
        const mean = [0, 0, 0, 0];
        data.forEach((value, index) => (mean[index % 4] += (4 * value) / data.length));
        cells.push(mean);
      }
    }
    return cells;
  }, png);
}

// Counts only changes greater than a cursor or the dots of an aim can make.
function changedCells(old, now) {
  return old.filter((cell, index) => cell.some((value, channel) => Math.abs(value - now[index][channel]) > 60)).length;
}

const GAMES = [
  ["Match-3", "Three in a Row", "Score"],
  ["Bubble", "Sunset", "Score"],
  ["SameGame", "Garden", "Score"],
  ["Diamond Dash", "One minute", "Score"],
  ["Sokoban", "Round the corner", "Steps"],
];

for (const [name, device] of [["a desktop", DESKTOP], ["a phone", PHONE]]) {
  check(`on ${name}, moves change each game's score and picture, and undo takes them back`, device, {}, async (player) => {
    for (const [game, level, score] of GAMES) {
      await player.enter(game, level);
      const start = await picture(player);
      let moves = 0;
      for (; moves < 2 || (moves < 8 && (await player.number(score)) === 0); moves++) await player.play(await player.hint());
      assert.ok((await player.number(score)) > 0, `${game} scores`);
      assert.ok(changedCells(start, await picture(player)) >= 2, `${game} looks different`);

      if (game === "Diamond Dash") {
        assert.equal((await player.places()).buttons.Undo, undefined);
      } else {
        while (moves--) await player.press("Undo");
        assert.equal(await player.number(score), 0, `${game} is undone`);
        assert.equal(changedCells(start, await picture(player)), 0, `${game} looks as it did`);
      }
      await player.press("Levels");
      await player.press("Menu");
    }
  });
}

check("with the browser's own frames and keys alone, a high score survives a reload", DESKTOP, { frames: "real" }, async (player) => {
  const openSokoban = async () => {
    for (let card = 0; card < 4; card++) await player.key("ArrowRight");
    await player.key("Enter");
  };
  await openSokoban();
  await player.until(/First delivery\. No score yet/);
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "ArrowRight"]) await player.key(key);
  await player.until(/Well played! 3 steps\. A new high score/);
  await player.reload();
  await openSokoban();
  await player.until(/First delivery\. Best: 3 steps/);
});

check("unreadable scores are set aside, the clock ends a game, and boosters are spent", DESKTOP, {}, async (player) => {
  await player.page.evaluate(() => localStorage.setItem("tilefall-arcade/sokoban", "{torn"));
  await player.enter("Sokoban", "First delivery");
  await player.tap([4, 2]);
  await player.tap([6, 2]);
  await player.until(/3 steps\. A new high score/);
  assert.equal(await player.page.evaluate(() => localStorage.getItem("tilefall-arcade/sokoban.unreadable")), "{torn");
  await player.press("Levels");
  await player.press("Menu");

  await player.enter("Diamond Dash", "Sprint");
  await player.play(await player.hint());
  await player.until(/Played: 2\..*A new high score/);
  await player.press("Levels");
  await player.press("Menu");

  await player.enter("Match-3", "West Wind");
  await player.press("Hammer ×2");
  await player.play("3,3");
  assert.ok((await player.places()).buttons["Hammer ×1"]);
});
