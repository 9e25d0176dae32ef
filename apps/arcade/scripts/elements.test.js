// Levels that the arcade has never seen: their elements, boosters, screens and clock.
import assert from "node:assert/strict";
import { check } from "./check.js";
import { DESKTOP, PHONE } from "./driver.js";

const own = (game, levels) => ({ route: `${game}/1`, levels });
const isAlike = (a, b) => a.every((value, index) => Math.abs(value - b[index]) < 12);

const UNKNOWN = `
moves = 9
goals = [{ blocker = { name = "tin_robot" } }]
board = ["?????", "?????", "%%00?", "%1???"]
blockers = [{ name = "tin_robot", symbol = "%", joined = true, hit_points = 7, hit_by = [{ colour = "0" }, "blast"] }]`;

check("an unknown element is one body with its initials and hit points, and its card explains it", PHONE, own("collapse", UNKNOWN), async (player) => {
  assert.match(await player.reads(), /0\/1 .* TR 7/);
  const [inside, across, down, outside] = await player.means([[1.2, 2.3], [0.52, 2.3], [0.25, 2.5], [0.5, 3]], 0.04);
  assert.ok(isAlike(inside, across) && isAlike(inside, down) && !isAlike(inside, outside));
  await player.tap([2, 2]);
  await player.until(/TR 6/);
  await player.press("Goal");
  assert.match(await player.spoken(), /Clear every tin robot\..*Tin robot\. Takes 7 hits, from a group of red beside it or a blast/);
});

const CURTAIN = `
moves = 9
goals = [{ score = 9000 }]
board = ["1212", "2121", "0012", "2333"]
blockers = [{ like = "curtain", colour = "0", hit_points = 2, at = ["2,3", "3,3"] }]`;

check("a curtain hides its tiles until it is seen to open", DESKTOP, own("collapse", CURTAIN), async (player) => {
  const hidden = () => player.colours([[3.2, 3]]);
  assert.deepEqual(await hidden(), ["red"]);
  await player.tap([0, 2]);
  assert.deepEqual(await hidden(), ["red"]);
  await player.played();
  assert.deepEqual(await hidden(), ["yellow"]);
});

const BOOSTERS = `
moves = 9
goals = ["crates"]
board = ["0123?", "1230?", "00===", "3012="]
boosters = { row = 1, free_swap = 2, magic_wand = 1 }
booster_kinds = [{ name = "magic_wand", on = ["crate"], do = ["hit"] }]`;

for (const [name, device] of [["a desktop", DESKTOP], ["a phone", PHONE]]) {
  check(`on ${name}, each booster of a level can be used, and costs no move`, device, own("collapse", BOOSTERS), async (player) => {
    await player.press("Free swap ×2");
    await player.drag([[0, 0], [1, 0]]);
    await player.played();
    await player.press("Free swap ×1");
    for (const cell of [[2, 1], [2, 0]]) await player.tap(cell);
    assert.equal(await player.played(), 2);
    assert.deepEqual(await player.colours([[0, 0], [1, 0], [2, 0]]), ["blue", "red", "yellow"]);

    await player.press("Magic wand ×1");
    await player.tap([0, 0]);
    assert.match(await player.reads(), /That booster does nothing there/);
    await player.tap([2, 2]);
    await player.until(/Moves 9 1\/4/);
    await player.played();
    await player.press("Row ×1");
    await player.tap([0, 2]);
    await player.until(/Moves 9 3\/4.*Row ×0/);
  });
}

const SCREENS = `
moves = 5
goals = ["crates"]
board = ["121", "212", "00="]

[[screens]]
goals = [{ collect = { colour = "3", count = 2 } }, "crates"]
board = ["12121", "21212", "12121", "2133="]`;

check("a screen is drawn until it is cleared, the next has its own size and goals, and undo goes back", PHONE, own("collapse", SCREENS), async (player) => {
  const size = async () => (await player.places()).board[2].slice(2);
  await player.tap([0, 2]);
  assert.deepEqual(await size(), [3, 3]);
  await player.until(/Moves 4 Screen 2\/2 0\/2 0\/1/);
  await player.played();
  assert.deepEqual(await size(), [5, 4]);
  await player.press("Undo");
  assert.match(await player.reads(), /Moves 5 Screen 1\/2 0\/1/);
  await player.tap([0, 2]);
  await player.played();
  await player.tap([3, 3]);
  await player.until(/Well played/);
});

const TIMED = `
time_limit_ms = 20000
goals = [{ score = 90000 }]
board = ["??????", "??????", "??????", "??????", "??????"]`;

check("a timed level counts down, stamps its moves, resumes with its time, and ends by the clock", PHONE, own("match3", TIMED), async (player) => {
  await player.wait(5000);
  assert.equal(await player.number("Seconds"), 15);
  await player.make(await player.hint());
  const [{ moves }] = JSON.parse(await player.stored("match3-unfinished-yours-1"));
  assert.match(moves[0], /@5\d\d\d$/);
  await player.reload();
  await player.press("Resume");
  assert.equal(await player.number("Seconds"), 15);
  await player.wait(13_000);
  assert.doesNotMatch(await player.reads(), /Time is up|Undo/);
  await player.until(/Seconds 0.*Game over Time is up/);
});

check("a level file with a fault is refused with its cause", DESKTOP, { route: "link", levels: 'board = "???"\nmovs = 3' }, async (player) => {
  await player.key("Enter");
  assert.match(await player.reads(), /Your levels cannot be read: .*movs/);
});

check("the levels with elements are on the list's next page, and keep their progress", PHONE, { route: "collapse" }, async (player) => {
  await player.press("More levels");
  await player.press("Hat Trick");
  await player.press("Play");
  await player.make(await player.hint());
  await player.reload();
  assert.match(await player.reads(), /Hat Trick.*You left a game here after 1 move/);
});
