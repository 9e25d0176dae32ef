// Presses that are broken off, repeated or aimed badly.
import assert from "node:assert/strict";
import { check } from "./check.js";
import { DESKTOP, PHONE } from "./driver.js";
import { groupsIn, swapsIn } from "./player.js";

// Drags that would make a move if they ended well.
const DRAGS = { "bubble/12": [[3, 8], [3, 6]], "link/1": [[0, 2], [0, 3], [1, 3]] };

const TOUCH_ENDINGS = {
  "a cancelled touch": (player) => player.touch("touchCancel"),
  "a second finger": async (player, at) => {
    await player.touch("touchStart", at, [5, 5]);
    await player.touch("touchMove", at, [5, 4]);
    await player.touch("touchEnd");
  },
  "a third finger": async (player, at) => {
    await player.touch("touchStart", at, [5, 5]);
    await player.touch("touchStart", at, [5, 5], [4, 4]);
    await player.touch("touchEnd");
  },
};

const MOUSE_ENDINGS = {
  "a release outside the window": async ({ page: { mouse } }) => {
    await mouse.move(-20, 200);
    await mouse.up();
  },
  "a mouse that leaves and comes back": async (player, at) => {
    await player.page.mouse.move(400, 900);
    await player.page.mouse.move(...(await player.pixel(at)));
    await player.page.mouse.up();
  },
  "the other button": async ({ page: { mouse } }) => {
    await mouse.down({ button: "right" });
    await mouse.up({ button: "right" });
    await mouse.up();
  },
  "a card": async (player) => {
    await player.key("g");
    await player.page.mouse.up();
    await player.key("Enter");
  },
};

// Escape leaves the level only if the player holds nothing.
async function checkNothingIsLeft(player, ending) {
  assert.equal(await player.played(), 0, ending);
  await player.key("Escape");
  assert.match(await player.reads(), /0 of \d+ won/, `after ${ending}, something is still held`);
  await player.key("Enter");
  await player.press("Play");
}

for (const [route, drag] of Object.entries(DRAGS)) {
  check(`${route}: a touch that is broken off plays nothing and leaves nothing`, PHONE, { route }, async (player) => {
    for (const [name, end] of Object.entries(TOUCH_ENDINGS)) {
      await player.touch("touchStart", drag[0]);
      for (const at of drag.slice(1)) await player.touch("touchMove", at);
      await end(player, drag.at(-1));
      await checkNothingIsLeft(player, name);
    }
    await player.drag(drag);
    assert.equal(await player.played(), 1);
  });

  check(`${route}: a drag of the mouse that is broken off plays nothing and leaves nothing`, DESKTOP, { route }, async (player) => {
    for (const [name, end] of Object.entries(MOUSE_ENDINGS)) {
      for (const [index, at] of drag.entries()) {
        await player.page.mouse.move(...(await player.pixel(at)));
        if (index === 0) await player.page.mouse.down();
      }
      await player.frame();
      await end(player, drag.at(-1));
      await checkNothingIsLeft(player, name);
    }
    await player.drag(drag);
    assert.equal(await player.played(), 1);
  });
}

check("in Diamond Dash, a thumb taps while the other is still down", PHONE, { route: "diamond_dash/1" }, async (player) => {
  const [[first], [second]] = groupsIn(await player.board());
  await player.touch("touchStart", first);
  await player.frame(30);
  await player.touch("touchStart", first, second);
  await player.touch("touchEnd");
  assert.equal(await player.played(), 2);
});

for (const [name, device] of [["a desktop", DESKTOP], ["a phone", PHONE]]) {
  check(`on ${name}, a double tap does not fire the special that its first tap makes`, device, { route: "collapse/2" }, async (player) => {
    for (const gap of [0, 60, 150, 250, 380]) {
      await player.tap([3, 0]);
      await player.wait(gap);
      await player.tap([3, 0]);
      assert.equal(await player.played(), 1, `after ${gap} ms`);
      await player.press("Undo");
    }
  });

  check(`on ${name}, a second tap puts a picked tile down, unless it drags it`, device, { route: "match3/2" }, async (player) => {
    const [[from, to]] = swapsIn(await player.board());
    for (const cell of [from, from, to]) await player.tap(cell);
    assert.equal(await player.played(), 0);
    await player.drag([to, from]);
    assert.equal(await player.played(), 1);
  });

  check(`on ${name}, the hammer stays in hand until it hits`, device, { route: "collapse/10" }, async (player) => {
    await player.press("Hammer ×2");
    // A hole, a wall and an item.
    for (const cell of [[0, 0], [0, 8], [4, 4]]) {
      await player.tap(cell);
      await player.until(/The hammer cannot break that/);
      await player.until(/Tap what the hammer should hit.*Hammer ×2/);
    }
    await player.tap([1, 1]);
    await player.until(/Tap a group.*Hammer ×1/);
  });
}
