// Flood fill and labelling. WebAssembly sees only its own memory, so pixels are copied in and out.
import * as expect from "./expect.js";
import type { Point, Pos } from "./generated/data.js";
import * as glue from "./generated/region.js";
import * as packed from "./generated/region_bytes.js";
import { Module } from "./module.js";
import { bitsOf, type Pixels, type PixelValue, pixelsOf, type Raster } from "./pixels.js";

export type { IntegerArray, PixelValue, Raster } from "./pixels.js";

const STRATEGIES = ["auto", "recursive", "stack", "queue", "scanline", "bitwise", "tiles"] as const;

/** A way to search. All give the same region, and `auto` picks a fast one as it goes. */
export type Strategy = (typeof STRATEGIES)[number];

/** Connected pixels, and the smallest rectangle that holds them. */
export interface Region {
  /** How many they are. */
  readonly area: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** How to fill. */
export interface FillOptions {
  /** Whether pixels touch only along their edges, as by default, or at their corners too. */
  readonly connectivity?: 4 | 8 | undefined;
  /** How far a pixel may differ from the seed's, in each of its channels; 0 by default. */
  readonly tolerance?: number | undefined;
  /** The way to search; `auto` by default. */
  readonly strategy?: Strategy | undefined;
}

/** How to label. */
export interface LabelOptions {
  /** Whether pixels touch only along their edges, as by default, or at their corners too. */
  readonly connectivity?: 4 | 8 | undefined;
  /** The pixels that are in no region: by default those that are all 0, and with `null` none. */
  readonly background?: PixelValue | null | undefined;
  /** Whether to measure each region too. */
  readonly measure?: boolean | undefined;
  /** An array to write the labels into, with a place for each pixel. */
  readonly out?: Uint32Array | undefined;
}

/** The regions of an image. It is an image itself, with a region's number for each pixel. */
export interface Labels extends Raster {
  /** They run from 1 in reading order, and are 0 for the background. */
  readonly data: Uint32Array;
  /** How many regions there are. */
  readonly count: number;
  /** If they were measured: each, from that with the number 1. */
  readonly regions: (Region & { readonly centre: Point })[];
}

/** A fill first copies the pixels this near to its seed. */
const FIRST_REACH = 8;
/** Where the region comes to the edge of what was copied, it reaches this many times as far. */
const GROWTH = 4;
/** After a larger image, the memory is given back. */
const MOST_KEPT_BYTES = 256 << 20;

const module = /* @__PURE__ */ new Module(glue, packed);
let kept: glue.Canvas | undefined;

function withCanvas<T>(work: (canvas: glue.Canvas) => T): T {
  kept ??= new module.exports.Canvas();
  const canvas = kept;
  kept = undefined;
  let result: T;
  try {
    result = work(canvas);
  } catch (thrown) {
    throw module.recover(thrown);
  }
  if (module.memory.byteLength > MOST_KEPT_BYTES) module.restart();
  else kept = canvas;
  return result;
}

function hasDiagonals(connectivity: unknown): boolean {
  return expect.oneOf(connectivity ?? 4, "options.connectivity", [4, 8]) === 8;
}

/** Copies rows of `length` bytes, each of which starts `stride` bytes after the last. */
function copyRows(
  [from, fromStart, fromStride]: [Uint8Array, number, number],
  [to, toStart, toStride]: [Uint8Array, number, number],
  length: number,
  rows: number,
): void {
  const isWhole = length === fromStride && length === toStride;
  for (let row = 0; row < (isWhole ? 1 : rows); row++) {
    const start = fromStart + row * fromStride;
    to.set(
      from.subarray(start, start + (isWhole ? length * rows : length)),
      toStart + row * toStride,
    );
  }
}

/**
 * Paints the pixels that are like the seed's and connected to it, in the image itself.
 *
 * @example
 * const image = context.getImageData(0, 0, canvas.width, canvas.height);
 * floodFill(image, { x: 40, y: 12 }, [255, 0, 0], { tolerance: 30 });
 * context.putImageData(image, 0, 0);
 */
export function floodFill(
  image: Raster,
  seed: Pos,
  value: PixelValue,
  options?: FillOptions,
): Region {
  const pixels = pixelsOf(image);
  const given = expect.options(options, "options", ["connectivity", "tolerance", "strategy"]);
  const at = expect.object(seed, "seed");
  const x = expect.integer(at.x, "seed.x", 0, pixels.width - 1);
  const y = expect.integer(at.y, "seed.y", 0, pixels.height - 1);
  const [bits, diagonals] = [bitsOf(value, "value", pixels), hasDiagonals(given.connectivity)];
  const most = pixels.hasChannels ? 0xff : 2 ** (8 * pixels.depth) - 1;
  const tolerance = expect.integer(given.tolerance ?? 0, "options.tolerance", 0, most);
  const strategy = expect.oneOf(given.strategy ?? "auto", "options.strategy", STRATEGIES);
  const { Equal, Channels, Signed, Unsigned } = glue.Likeness;
  const likeness =
    tolerance === 0 ? Equal : pixels.hasChannels ? Channels : pixels.isSigned ? Signed : Unsigned;
  return withCanvas((canvas) => {
    canvas.set_strategy(STRATEGIES.indexOf(strategy));
    return fillWindow(canvas, pixels, x, y, (left, top) =>
      canvas.fill(x - left, y - top, bits, diagonals, likeness, tolerance),
    );
  });
}

type Sides = [left: number, top: number, right: number, bottom: number];

/**
 * Fills a copy of a window around the seed, and a larger one for as long as the region comes to its
 * edge. So the time follows the size of the region, and not that of the image.
 */
function fillWindow(
  canvas: glue.Canvas,
  { bytes, width, height, depth }: Pixels,
  x: number,
  y: number,
  fill: (left: number, top: number) => number,
): Region {
  const room: Sides = [x, y, width - 1 - x, height - 1 - y];
  let reach = room.map((most) => Math.min(most, FIRST_REACH)) as Sides;
  for (;;) {
    const [left, top] = [x - reach[0], y - reach[1]];
    const [columns, rows] = [reach[0] + 1 + reach[2], reach[1] + 1 + reach[3]];
    const [address, stride] = [canvas.resize(columns, rows, depth), columns * depth];
    const inImage = (dx: number, dy: number) => ((top + dy) * width + left + dx) * depth;
    copyRows(
      [bytes, inImage(0, 0), width * depth],
      [new Uint8Array(module.memory), address, stride],
      stride,
      rows,
    );

    const area = fill(left, top);
    const bounds = new Int32Array(module.memory, canvas.bounds(), 4);
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = [bounds[0], bounds[1], bounds[2], bounds[3]];
    const isAtEdge = [x0 === 0, y0 === 0, x1 === columns - 1, y1 === rows - 1];
    if (reach.every((now, side) => !isAtEdge[side] || now === room[side])) {
      const region = {
        area,
        left: left + x0,
        top: top + y0,
        width: x1 - x0 + 1,
        height: y1 - y0 + 1,
      };
      const painted = address + y0 * stride + x0 * depth;
      copyRows(
        [new Uint8Array(module.memory), painted, stride],
        [bytes, inImage(x0, y0), width * depth],
        region.width * depth,
        region.height,
      );
      return region;
    }
    // A side that stayed as it was could hold up a winding region again and again.
    const factor = (side: number) => (isAtEdge[side] ? GROWTH : GROWTH / 2);
    reach = reach.map((now, side) => Math.min(now * factor(side), room[side] ?? 0)) as Sides;
  }
}

/** Numbers every region of equal pixels. */
export function label(image: Raster, options?: LabelOptions): Labels {
  const pixels = pixelsOf(image);
  const { bytes, width, height, depth } = pixels;
  const given = expect.options(options, "options", [
    "connectivity",
    "background",
    "measure",
    "out",
  ]);
  const [diagonals, unwanted] = [hasDiagonals(given.connectivity), given.background];
  const bits =
    unwanted === undefined || unwanted === null
      ? 0
      : bitsOf(unwanted, "options.background", pixels);
  const measures = expect.flag(given.measure ?? false, "options.measure");
  const data = (given.out ?? new Uint32Array(width * height)) as Uint32Array;
  if (expect.kindOf(data) !== "Uint32Array" || data.length !== width * height) {
    throw expect.wrongType(data, "options.out", `a Uint32Array of ${width * height} numbers`);
  }
  if (data.length === 0) return { data, width, height, count: 0, regions: [] };
  return withCanvas((canvas) => {
    const address = canvas.resize(width, height, depth);
    new Uint8Array(module.memory).set(bytes, address);
    const count = canvas.label(diagonals, unwanted === null ? undefined : bits);
    data.set(new Uint32Array(module.memory, canvas.labels(), data.length));
    return { data, width, height, count, regions: measures ? regionsOf(canvas.regions()) : [] };
  });
}

function regionsOf(figures: Float64Array): Labels["regions"] {
  return Array.from({ length: figures.length / 7 }, (_, index) => {
    const at = (offset: number) => figures[7 * index + offset] as number;
    const [left, top] = [at(1), at(2)];
    const centre = { x: at(5), y: at(6) };
    return { area: at(0), left, top, width: at(3) - left + 1, height: at(4) - top + 1, centre };
  });
}
