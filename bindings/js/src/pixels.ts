// Any image as rows of whole numbers, one for each pixel.
import * as expect from "./expect.js";

/** An array of whole numbers of up to 32 bits. */
export type IntegerArray =
  Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array;

/** Pixels in reading order: one number for each, or four bytes, as an `ImageData` has. */
export interface Raster {
  readonly data: IntegerArray;
  readonly width: number;
  readonly height: number;
}

/** A pixel's number, or for four bytes its red, green, blue and alpha. Alpha is 255 if it is left out. */
export type PixelValue = number | readonly number[];

export interface Pixels {
  /** The image's own memory. */
  readonly bytes: Uint8Array;
  readonly width: number;
  readonly height: number;
  /** The bytes of a pixel. */
  readonly depth: number;
  readonly hasChannels: boolean;
  readonly isSigned: boolean;
}

/** The library's limit on a grid. */
const MOST_PIXELS = 2 ** 28;

export function pixelsOf(image: unknown): Pixels {
  const given = expect.object(image, "image");
  const width = expect.integer(given.width, "image.width", 0, MOST_PIXELS);
  const height = expect.integer(given.height, "image.height", 0, MOST_PIXELS);
  const kind = expect.kindOf(given.data);
  if (!/^(Int|Uint)\d/.test(kind)) {
    throw expect.wrongType(given.data, "image.data", "a typed array of integers of up to 32 bits");
  }
  const [data, count] = [given.data as IntegerArray, width * height];
  if (count > MOST_PIXELS)
    throw new RangeError(`the image is past the limit of ${MOST_PIXELS} pixels`);
  const isSigned = kind.startsWith("Int");
  const isOfBytes = data.BYTES_PER_ELEMENT === 1 && !isSigned;
  const hasChannels = isOfBytes && data.length === 4 * count && count > 0;
  if (data.length !== count && !hasChannels) {
    const wanted = isOfBytes ? `${count}, or ${4 * count} for RGBA` : count;
    throw new RangeError(
      `image.data has ${data.length} numbers, but ${width} by ${height} takes ${wanted}`,
    );
  }
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return {
    bytes,
    width,
    height,
    depth: hasChannels ? 4 : data.BYTES_PER_ELEMENT,
    hasChannels,
    isSigned,
  };
}

/** The bits of a value, as the image would hold them. */
export function bitsOf(
  value: unknown,
  path: string,
  { depth, hasChannels, isSigned }: Pixels,
): number {
  if (!hasChannels) {
    const least = isSigned ? -(2 ** (8 * depth - 1)) : 0;
    return expect.integer(value, path, least, least + 2 ** (8 * depth) - 1) >>> 0;
  }
  const channels = value as ArrayLike<unknown> | undefined;
  if (typeof value !== "object" || (channels?.length !== 3 && channels?.length !== 4)) {
    throw expect.wrongType(value, path, "[red, green, blue] or [red, green, blue, alpha]");
  }
  let bits = channels.length === 3 ? 0xff << 24 : 0;
  for (let at = 0; at < channels.length; at++) {
    bits |= expect.integer(channels[at], `${path}[${at}]`, 0, 0xff) << (8 * at);
  }
  return bits >>> 0;
}
