import assert from "node:assert/strict";
import { test } from "node:test";
import { floodFill, label } from "tilefall/region";

const ARRAYS = [
  Uint8Array,
  Uint8ClampedArray,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
];
const STRATEGIES = ["auto", "recursive", "stack", "queue", "scanline", "bitwise", "tiles"];

let state = 1;
function below(bound) {
  state = (state * 48_271) % 2_147_483_647;
  return state % bound;
}

/** The textbook search, to hold ours against. */
function reach({ width, height }, start, connectivity, belongs) {
  const found = new Set([start]);
  for (const at of found) {
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ].slice(0, connectivity)) {
      const [x, y] = [(at % width) + dx, Math.floor(at / width) + dy];
      if (x >= 0 && y >= 0 && x < width && y < height && belongs(y * width + x))
        found.add(y * width + x);
    }
  }
  return found;
}

function regionOf({ width }, pixels) {
  const [xs, ys] = [
    [...pixels].map((at) => at % width),
    [...pixels].map((at) => Math.floor(at / width)),
  ];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    area: pixels.size,
    left,
    top,
    width: Math.max(...xs) - left + 1,
    height: Math.max(...ys) - top + 1,
  };
}

/** Some are larger than a fill's first window, and each is a part of a larger buffer. */
function randomImage(Type, channels) {
  const [width, height, rarity] = [1 + below(260), 1 + below(200), 2 + below(6)];
  const data = new Type(width * height * channels + 2).subarray(1, -1);
  const least = Type.name.startsWith("Int") ? -2 : 0;
  for (let at = 0; at < width * height; at++) {
    data[at * channels + below(channels)] = below(rarity) === 0 ? least + below(5) : 0;
  }
  const pixel = (at) => [...data.subarray(at * channels, (at + 1) * channels)];
  return {
    image: { data, width, height },
    pixels: Array.from({ length: width * height }, (_, at) => pixel(at)),
  };
}

const KINDS = [...ARRAYS.map((Type) => [Type, 1]), [Uint8ClampedArray, 4]];

test("a fill paints what a textbook search finds, and nothing else", () => {
  for (let round = 0; round < 168; round++) {
    const [Type, channels] = KINDS[round % KINDS.length];
    const { image, pixels } = randomImage(Type, channels);
    const options = {
      connectivity: 4 << below(2),
      tolerance: below(3) >> 1,
      strategy: STRATEGIES[round % 7],
    };
    const start = below(pixels.length);
    const isLike = (at) =>
      pixels[at].every((it, channel) => Math.abs(it - pixels[start][channel]) <= options.tolerance);
    const region = reach(image, start, options.connectivity, isLike);
    const value =
      channels === 4 ? [below(2), 0, 0, 0] : [below(3) - (Type.name.startsWith("Int") ? 1 : 0)];
    const seed = { x: start % image.width, y: Math.floor(start / image.width) };
    assert.deepEqual(
      floodFill(image, seed, channels === 4 ? value : value[0], options),
      regionOf(image, region),
    );
    assert.deepEqual(
      image.data,
      Type.from(pixels.flatMap((pixel, at) => (region.has(at) ? value : pixel))),
    );
    assert.deepEqual(
      [new Type(image.data.buffer).at(0), new Type(image.data.buffer).at(-1)],
      [0, 0],
    );
  }
});

test("labels are a textbook search's, in reading order", () => {
  for (let round = 0; round < 48; round++) {
    const [Type, channels] = KINDS[round % KINDS.length];
    const { image, pixels } = randomImage(Type, channels);
    const [keys, connectivity] = [pixels.map(String), 4 << below(2)];
    const background = [undefined, null, channels === 4 ? [1, 0, 0, 0] : 1][round % 3];
    const unwanted = String(background === undefined ? Array(channels).fill(0) : background);
    const [expected, regions] = [new Uint32Array(keys.length), []];
    for (const [start, key] of keys.entries()) {
      if (expected[start] || key === unwanted) continue;
      const region = reach(image, start, connectivity, (at) => keys[at] === key);
      regions.push(regionOf(image, region));
      for (const at of region) expected[at] = regions.length;
    }
    const labels = label(image, { connectivity, background, measure: true });
    assert.deepEqual([labels.data, labels.count], [expected, regions.length]);
    assert.deepEqual(
      labels.regions.map(({ centre, ...region }) => region),
      regions,
    );
  }
});

test("alpha is opaque unless it is given, and a region has its centre", () => {
  const image = { data: new Uint8ClampedArray(8), width: 2, height: 1 };
  floodFill(image, { x: 1, y: 0 }, [1, 2, 3]);
  assert.deepEqual([...image.data], [1, 2, 3, 255, 1, 2, 3, 255]);
  const out = new Uint32Array(2);
  assert.deepEqual(label(image, { measure: true, out }).regions[0].centre, { x: 0.5, y: 0 });
  assert.deepEqual([...out], [1, 1]);
  assert.equal(label({ data: new Uint8Array(), width: 0, height: 5 }).count, 0);
});

test("a wrong image, seed or value is refused, and nothing is painted", () => {
  const [image, seed] = [
    { data: Uint8Array.of(1, 1, 1, 1), width: 2, height: 2 },
    { x: 0, y: 0 },
  ];
  for (const [call, message] of [
    [
      () => floodFill(image, { x: 2, y: 0 }, 0),
      /^seed.x must be a whole number from 0 to 1, not 2$/,
    ],
    [() => floodFill(image, seed, 256), /^value must be .* 0 to 255/],
    [() => floodFill(image, seed, Number.NaN), /^value/],
    [() => floodFill(image, seed, [0, 0, 0]), /^value/],
    [() => floodFill({ ...image, width: 1, height: 1 }, seed, "red"), /^value must be \[red/],
    [
      () => floodFill(image, seed, 0, { connectivity: 6 }),
      /^options.connectivity must be one of 4, 8/,
    ],
    [() => label({ ...image, width: 3 }), /has 4 numbers, but 3 by 2 takes 6/],
    [() => label({ ...image, width: 1e8, height: 1e8 }), /past the limit/],
    [() => label({ ...image, data: [1, 1, 1, 1] }), /typed array .* not an Array$/],
    [() => label({ ...image, data: new Float32Array(4) }), /not a Float32Array$/],
    [() => label(image, { out: new Uint32Array(3) }), /^options.out/],
  ]) {
    assert.throws(call, { message });
  }
  assert.deepEqual([...image.data], [1, 1, 1, 1]);
});
