// Two-coloured pictures for the fills and the labelling to work on.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";

function drawn(name, side, isSet) {
  const data = Uint8Array.from({ length: side * side }, (_, at) =>
    isSet(at % side, Math.floor(at / side)),
  );
  return { name, data, width: side, height: side };
}

function grain(side, density) {
  let state = 1;
  return drawn(`grain ${100 * density}% ${side}`, side, () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647 < density;
  });
}

/** Brighter than its mean is set. */
function photograph(folder, file) {
  const { data, width, height } = PNG.sync.read(readFileSync(join(folder, file)));
  const grey = Array.from({ length: width * height }, (_, at) => data[4 * at + 1]);
  const mean = grey.reduce((sum, value) => sum + value) / grey.length;
  return { name: file, data: Uint8Array.from(grey, (value) => value > mean), width, height };
}

export function pictures(folder) {
  const disc = (radius) => (x, y) => Math.hypot(x - 1024, y - 1024) < radius;
  const files = folder ? readdirSync(folder).filter((file) => file.endsWith(".png")) : [];
  return [
    ...files.map((file) => photograph(folder, file)),
    grain(1024, 0.65),
    grain(1024, 0.9),
    drawn("solid 1024", 1024, () => 1),
    drawn("thin lattice 1024", 1024, (x, y) => x % 16 === 0 || y % 16 === 0),
    ...[4, 40, 300].map((radius) => drawn(`disc of ${radius} in 2048`, 2048, disc(radius))),
  ];
}
