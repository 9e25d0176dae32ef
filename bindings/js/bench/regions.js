// Flood fill and labelling against other npm packages: node regions.js [FOLDER OF PNG FILES]
//
// Each does the whole job, from an array of JavaScript's to one, and must give the same result.
// OpenCV is also timed on pixels that are already in its own memory.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInThisContext } from "node:vm";
import { fromMask, Mask } from "image-js";
import { floodFill, label } from "../dist/region.js";
import { pictures } from "./pictures.js";

const require = createRequire(import.meta.url);
const cv = await require("@techstark/opencv-js");
// Two of the packages expect a browser.
globalThis.window = globalThis;
const QFloodFill = require("q-floodfill").default;
// It is a plain script, which exports nothing.
const floodfill = runInThisContext(`${readFileSync(require.resolve("floodfill"))}; floodfill`);
const { floodFill: tsFloodFill } = require("ts-flood-fill");
const magicWand = require("magic-wand-tool");

const IN_PLACE = "OpenCV, no copy";
const COLOURS = [
  [255, 0, 0, 255],
  [255, 255, 255, 255],
];
const word = (colour) => new Int32Array(Uint8Array.from(colour).buffer)[0];

/** Each makes a function that paints the seed's region. `pixels` is the image's memory as words. */
const FILLS = {
  tilefall: (image, seed) => (colour) => floodFill(image, seed, colour),
  OpenCV: (image, seed, pixels) => {
    const fill = FILLS[IN_PLACE](image, seed, pixels);
    return (colour) => {
      fill.mat.data32S.set(pixels);
      fill(colour);
      pixels.set(fill.mat.data32S);
    };
  },
  [IN_PLACE]: ({ width, height }, { x, y }, pixels) => {
    const mat = new cv.Mat(height, width, cv.CV_32SC1);
    mat.data32S.set(pixels);
    function fill(colour) {
      // A mask that has been used would stop the next fill at once.
      const mask = new cv.Mat();
      cv.floodFill(mat, mask, { x, y }, new cv.Scalar(word(colour)));
      mask.delete();
    }
    return Object.assign(fill, { mat });
  },
  "q-floodfill":
    (image, { x, y }) =>
    (colour) =>
      new QFloodFill(image).fill(`rgb(${colour.slice(0, 3)})`, x, y, 0),
  floodfill:
    ({ data, width, height }, { x, y }) =>
    ([r, g, b, a]) =>
      floodfill(data, x, y, { r, g, b, a }, 0, width, height),
  "ts-flood-fill":
    ({ width, height }, seed, pixels) =>
    (colour) =>
      tsFloodFill(
        seed.x,
        seed.y,
        word(colour),
        (x, y) => pixels[y * width + x],
        (x, y, value) => {
          pixels[y * width + x] = value;
        },
        (x, y) => x >= 0 && y >= 0 && x < width && y < height,
        (a, b) => a === b,
      ),
  "magic-wand-tool":
    (image, { x, y }, pixels) =>
    (colour) => {
      const { data, bounds } = magicWand.floodFill({ ...image, bytes: 4 }, x, y, 0);
      const value = word(colour);
      for (
        let row = bounds.minY * image.width;
        row <= bounds.maxY * image.width;
        row += image.width
      ) {
        for (let at = row + bounds.minX; at <= row + bounds.maxX; at++)
          if (data[at]) pixels[at] = value;
      }
    },
};

/** Each makes a function that labels the picture, and counts its regions. */
const LABELLERS = {
  tilefall: (picture, connectivity, out) => () => label(picture, { connectivity, out }).count,
  OpenCV: (picture, connectivity, out) => {
    const run = LABELLERS[IN_PLACE](picture, connectivity);
    return () => {
      run.mat.data.set(picture.data);
      const count = run();
      out.set(
        new Uint32Array(run.labels.data32S.buffer, run.labels.data32S.byteOffset, out.length),
      );
      return count;
    };
  },
  [IN_PLACE]: ({ data, width, height }, connectivity) => {
    const [mat, labels] = [new cv.Mat(height, width, cv.CV_8UC1), new cv.Mat()];
    mat.data.set(data);
    const run = () => cv.connectedComponents(mat, labels, connectivity, cv.CV_32S) - 1;
    return Object.assign(run, { mat, labels });
  },
  "image-js": ({ data, width, height }, connectivity) => {
    const mask = new Mask(width, height, { data });
    return () => fromMask(mask, { allowCorners: connectivity === 8 }).getMap().nbPositive;
  },
};

/** The best microseconds for each, from laps that take turns. */
function race(runs) {
  const best = {};
  for (let lap = 0; lap < 5; lap++) {
    for (const [name, run] of Object.entries(runs)) {
      let [calls, used] = [0, 0];
      for (const start = performance.now(); used < 20; used = performance.now() - start) {
        run();
        calls++;
      }
      best[name] = Math.min(best[name] ?? Number.POSITIVE_INFINITY, (1000 * used) / calls);
    }
  }
  return best;
}

/** Those of `makers` that give our result. Another is named, and left out. */
function agreeing(makers, picture, make) {
  const runs = {};
  let expected;
  for (const [name, maker] of Object.entries(makers)) {
    try {
      const [run, result] = make(maker);
      expected ??= result;
      assert(Buffer.compare(result, expected) === 0, "it gives another result");
      runs[name] = run;
    } catch (error) {
      if (name === "tilefall") throw error;
      console.log(`${name} is left out for ${picture.name}: ${error.message}`);
    }
  }
  return runs;
}

function fills(picture) {
  const { data, regions } = label(picture, { measure: true });
  const largest = regions.reduce((best, it, at) => (it.area > regions[best].area ? at : best), 0);
  const inside = [...data.keys()];
  const members = inside.filter((at) => data[at] === largest + 1);
  const at = members[members.length >> 1];
  const seed = { x: at % picture.width, y: Math.floor(at / picture.width) };
  return agreeing(FILLS, picture, (maker) => {
    const pixels = Int32Array.from(picture.data, (bit) => word(bit ? COLOURS[1] : [0, 0, 0, 255]));
    const image = {
      data: new Uint8ClampedArray(pixels.buffer),
      width: picture.width,
      height: picture.height,
    };
    const fill = maker(image, seed, pixels);
    let turn = 0;
    const run = () => fill(COLOURS[turn++ % 2]);
    // A fill that only works once would look very fast.
    run();
    const once = Buffer.from(fill.mat?.data ?? image.data);
    run();
    return [run, Buffer.concat([once, Buffer.from(fill.mat?.data ?? image.data)])];
  });
}

function labellings(picture, connectivity) {
  return agreeing(LABELLERS, picture, (maker) => {
    const run = maker(picture, connectivity, new Uint32Array(picture.data.length));
    return [run, Buffer.from(`${run()}`)];
  });
}

function report(title, all, runsOf) {
  const [table, leads, leadsInPlace] = [{}, [], []];
  for (const picture of all) {
    const times = race(runsOf(picture));
    const { tilefall, [IN_PLACE]: inPlace, ...peers } = times;
    leads.push(Math.min(...Object.values(peers)) / tilefall);
    leadsInPlace.push(inPlace / tilefall);
    const rounded = Object.entries(times).map(([name, time]) => [name, +time.toPrecision(3)]);
    table[picture.name] = { ...Object.fromEntries(rounded), lead: +leads.at(-1).toFixed(2) };
  }
  const summary = (all) => {
    const mean = Math.exp(all.reduce((sum, it) => sum + Math.log(it), 0) / all.length);
    return `${mean.toFixed(2)}× (least ${Math.min(...all).toFixed(2)}×)`;
  };
  console.log(`\n${title}, in µs`);
  console.table(table);
  console.log(
    `Over the fastest peer on each: ${summary(leads)}. Over ${IN_PLACE}: ${summary(leadsInPlace)}.`,
  );
}

const all = pictures(process.argv[2]);
report("Fill of RGBA, 4 neighbours", all, fills);
for (const neighbours of [4, 8]) {
  report(`Labelling, ${neighbours} neighbours`, all, (picture) => labellings(picture, neighbours));
}
