// Photographs every screen into target/shots, and makes docs/pictures from them with ImageMagick.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { DESKTOP, PHONE, launch } from "./driver.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const shot = (name) => path(`../target/shots/${name}.png`);

// Each game and level, with the moves before the picture and the milliseconds into the next.
const SCENES = [
  ["Match-3", "Fireworks", 1, 460],
  ["Bubble", "Sunset", 0, 560],
  ["SameGame", "Garden", 1, 260],
  ["Diamond Dash", "One minute", 1, 300],
  ["Sokoban", "Pillar", 3, 40],
  ["Match-3", "West Wind", 0, 480],
];

const arcade = await launch();
for (const [device, settings] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const player = await arcade.open(settings);
  const take = (name) => player.screenshot({ path: shot(`${device}-${name}`) });
  await take("menu");
  for (const [index, [game, level, moves, ms]] of SCENES.entries()) {
    await player.enter(game, level);
    for (let move = 0; move < moves; move++) await player.play(await player.hint());
    const hint = await player.hint();
    await player.settle();
    await take(`rest-${index}`);
    await player.begin(hint);
    for (let passed = 0; passed < ms; passed += 70) await player.frame(Math.min(70, ms - passed));
    await take(`moving-${index}`);
    await player.press("Levels");
    if (index === 0) await take("levels");
    await player.press("Menu");
  }
  await player.enter("Sokoban", "First delivery");
  for (const step of "rrr") await player.play(step);
  await player.settle();
  await take("won");
  await player.page.close();
}
await arcade.close();

function montage(file, names, tile, geometry) {
  const layout = ["-tile", tile, "-geometry", `${geometry}+4+4`, "-background", "#0d0b26"];
  execFileSync("montage", [...names.map(shot), ...layout, "-quality", "88", path(`../../../docs/pictures/${file}`)]);
}
const desktop = ["menu", "moving-0", "moving-1", "rest-2", "moving-3", "rest-4"];
montage("arcade.webp", desktop.map((name) => `desktop-${name}`), "3x2", "600x");
const phone = ["moving-0", "rest-1", "moving-2", "rest-3", "rest-4"];
montage("arcade-phone.webp", phone.map((name) => `phone-${name}`), "5x1", "340x");
