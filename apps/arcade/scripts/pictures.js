// Photographs every screen into target/shots, and makes docs/pictures from them with ImageMagick.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { DESKTOP, PHONE, launch } from "./driver.js";
import { cellsOf } from "./player.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const shot = (name) => path(`../target/shots/${name}.png`);

// Each game and level, with the moves before the picture and the milliseconds into the next.
const SCENES = [
  ["Match-3", "The Sweet Factory", 0, 300],
  ["Collapse", "The Fairground", 0, 300],
  ["Link", "Grand Tour", 0, 0],
  ["Bubble", "Well", 0, 400],
  ["SameGame", "Garden", 1, 260],
  ["Diamond Dash", "One minute", 1, 300],
  ["Sokoban", "Pillar", 3, 40],
];

const arcade = await launch();
for (const [device, settings] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const player = await arcade.open(settings);
  const take = (name) => player.screenshot({ path: shot(`${device}-${name}`) });
  await take("menu");
  for (const [index, [game, level, moves, ms]] of SCENES.entries()) {
    for (const label of [game, level]) await player.press(label);
    await take(`goal-${index}`);
    await player.press("Play");
    for (let move = 0; move < moves; move++) await player.make(await player.hint()).then(() => player.wait(2000));
    const hint = await player.hint();
    await take(`rest-${index}`);
    if (game === "Link") await player.drag(cellsOf(hint), () => take(`held-${index}`));
    else await player.make(hint);
    for (let passed = 0; passed < ms; passed += 70) await player.frame(Math.min(70, ms - passed));
    await take(`moving-${index}`);
    await player.leave();
  }
  await player.page.close();
}
await arcade.close();

function montage(file, names, tile, geometry) {
  const layout = ["-tile", tile, "-geometry", `${geometry}+4+4`, "-background", "#0d0b26"];
  execFileSync("montage", [...names.map(shot), ...layout, "-quality", "88", path(`../../../docs/pictures/${file}`)]);
}
const desktop = ["menu", "moving-0", "moving-1", "held-2", "moving-3", "rest-4", "moving-5", "rest-6"];
montage("arcade.webp", desktop.map((name) => `desktop-${name}`), "4x2", "480x");
const phone = ["goal-0", "moving-0", "moving-1", "held-2", "rest-3"];
montage("arcade-phone.webp", phone.map((name) => `phone-${name}`), "5x1", "340x");
