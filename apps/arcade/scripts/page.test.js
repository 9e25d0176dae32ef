// The arcade as a web page: loading, the browser's keys and history, and small windows.
import assert from "node:assert/strict";
import { check } from "./check.js";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE } from "./driver.js";
import { swapsIn } from "./player.js";

for (const missing of ["arcade.wasm", "gl.js"]) {
  check(`without ${missing}, the page says that it could not start`, PHONE, { missing }, async ({ page }) => {
    await page.getByRole("button", { name: "Try again" }).waitFor();
    assert.match(await page.getByRole("status").innerText(), /could not start.*did not load/);
  });
}

check("with the browser's own frames, keys alone play, and Back and Forward move between screens", DESKTOP, { frames: "real" }, async (player) => {
  const { page } = player;
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Enter", "Enter", "Enter", "ArrowRight", "ArrowRight", "ArrowRight"]) await player.key(key);
  await player.until(/Well played! Every crate is home/);
  assert.match(page.url(), /#sokoban\/1$/);
  await page.goBack();
  await player.until(/Sokoban 1 of 12 won/);
  await page.goForward();
  await player.until(/First delivery Push every crate/);

  await player.key("Escape");
  await player.key("Escape");
  await page.waitForURL(/seed=7$/);
  await player.until(/Seven puzzles/);
  await page.goForward();
  await player.until(/Sokoban 1 of 12 won/);
});

check("the browser keeps its keys, and an address of no screen gives the menu", DESKTOP, { route: "nothing" }, async (player) => {
  assert.match(await player.reads(), /Seven puzzles/);
  await player.page.evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event), true));
  for (const [key, isTaken] of [["ArrowDown", true], ["F5", false], ["Alt+ArrowUp", false], ["Tab", false]]) {
    await player.page.keyboard.press(key);
    assert.equal(await player.page.evaluate(() => lastKey.defaultPrevented), isTaken, key);
  }
});

check("Restart deals the same board, and a double click on Play does not reach it", DESKTOP, { route: "samegame" }, async (player) => {
  await player.press("Garden");
  const { Play } = (await player.places()).buttons;
  await player.tapPixel(Play);
  await player.frame(120);
  await player.tapPixel(Play);
  assert.doesNotMatch(await player.reads(), /A group needs/);
  assert.equal(await player.played(), 0);

  await player.key("n");
  const board = await player.board();
  await player.make(await player.hint());
  await player.press("Restart");
  assert.deepEqual(await player.board(), board);
  await player.key("n");
  assert.notDeepEqual(await player.board(), board);
});

for (const [name, device] of [["upright", PHONE], ["on its side", PHONE_ON_ITS_SIDE]]) {
  check(`on a phone ${name}, every level's card and board have legible words, and no coordinates`, device, {}, async (player) => {
    const read = async () => {
      for (const [line, size] of (await player.places()).text) assert.ok(size >= 10.5 && !/\d,\d/.test(line), `"${line}" at ${size} px`);
    };
    await read();
    for (const game of Object.keys((await player.places()).buttons)) {
      await player.press(game);
      await read();
      for (const seen = new Set(["Menu", "More levels"]); ; await player.key("m")) {
        const levels = Object.entries((await player.places()).buttons).filter(([label]) => !seen.has(label));
        if (!levels.length) break;
        await read();
        for (const [level, place] of levels) {
          seen.add(level);
          await player.tapPixel(place);
          for (let page = 0; page < 4; page++) {
            await read();
            if (!(await player.places()).buttons["More rules"]) break;
            await player.key("m");
          }
          await player.key("Enter");
          await read();
          await player.key("Escape");
        }
      }
      await player.press("Menu");
    }
  });
}

check("every seed that the library takes is that seed, and any other text is refused", DESKTOP, { route: "samegame/1" }, async (player) => {
  const open = async (seed) => {
    await player.page.goto(player.page.url().replace(/seed=[^#]*#.*/, `seed=${seed}#samegame/1`));
    await player.started();
  };
  for (const seed of ["0", "4294967303", "9007199254740993", "18446744073709551615"]) {
    await open(seed);
    await player.press("Play");
    await player.make(await player.hint());
    const [{ setup }] = JSON.parse(await player.stored("samegame-unfinished-pocket"));
    assert.equal(String(setup.seed ?? 0), seed);
  }
  for (const seed of ["18446744073709551616", "-1", "1.5", "seven"]) {
    await open(seed);
    assert.match(await player.reads(), /A seed is a whole number from 0 to/);
  }
});

check("a font that outgrows its texture logs no error", { ...DESKTOP, deviceScaleFactor: 2 }, {}, async (player) => {
  await player.page.addInitScript(() => {
    const { prototype } = WebGLRenderingContext;
    const { deleteTexture } = prototype;
    prototype.deleteTexture = function (texture) {
      window.hasDeleted = true;
      deleteTexture.call(this, texture);
    };
  });
  for (const game of ["Match-3", "Link"]) {
    await player.page.evaluate(() => (location.hash = ""));
    await player.reload();
    await player.press(game);
    for (const key of ["ArrowUp", "Enter", "m", "Enter", "t"]) await player.key(key);
    assert.ok(await player.page.evaluate(() => window.hasDeleted), "the texture was replaced");
  }
});

// How many cells have such pixels at this offset from their middle.
async function cellsWith(player, [dx, dy], isWanted) {
  const points = (await player.board()).flatMap((row, y) => row.map((_, x) => [x + dx, y + dy]));
  return (await player.means(points, 0.04)).filter(isWanted).length;
}

check("jelly shows in front of tiles that fill their cells", DESKTOP, { route: "collapse/3" }, async (player) => {
  const isPink = ([red, green, blue]) => red > 200 && green < red - 50 && blue > green + 30;
  const [, layers] = await player.until(/0\/(\d+)/);
  const cells = await cellsWith(player, [0.3, 0.37], isPink);
  assert.ok(cells >= layers / 2 && cells <= layers, `${cells} cells show ${layers} layers`);
});

check("a countdown has a frame and a large number, and warns before it runs out", DESKTOP, { route: "match3/13" }, async (player) => {
  assert.equal(await cellsWith(player, [-0.46, 0], (mean) => Math.min(...mean.slice(0, 3)) > 200), 2);
  const { text, board } = await player.places();
  assert.equal(text.filter(([line, size]) => line === "9" && size >= 0.49 * board[1][0]).length, 2);
  while (!/A countdown runs out in 3 moves/.test(await player.reads())) {
    await player.drag(swapsIn(await player.board())[0]);
    await player.wait(4000);
  }
});
