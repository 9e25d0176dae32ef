// Reads postcard, the format in which the engine gives its data.
import type { Seed, Tile } from "../generated/data.js";

// A title may begin with the character that marks a file's byte order.
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/** Up to this length, joining characters is faster than a call of the decoder. */
const SHORT_TEXT = 16;

export class Reader {
  readonly #bytes: Uint8Array;
  readonly #tileAt: ((index: number) => Tile) | undefined;
  #at = 0;

  constructor(bytes: Uint8Array, tileAt?: (index: number) => Tile) {
    this.#bytes = bytes;
    this.#tileAt = tileAt;
  }

  damaged(): never {
    throw new Error("tilefall: the engine and its types are from different builds");
  }

  byte(): number {
    return this.#bytes[this.#at++] ?? this.damaged();
  }

  flag(): boolean {
    return this.byte() === 1;
  }

  /** Past 2^53 it is the nearest number. */
  unsigned(): number {
    const start = this.#at;
    let value = 0;
    for (let scale = 1; scale < 2 ** 49; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    this.#at = start;
    return Number(this.#bigint());
  }

  /** The lowest bit is the sign. */
  signed(): number {
    const start = this.#at;
    const value = this.unsigned();
    if (value < 2 ** 31) return (value >> 1) ^ -(value & 1);
    this.#at = start;
    const exact = this.#bigint();
    return Number((exact >> 1n) ^ -(exact & 1n));
  }

  seed(): Seed {
    const seed = this.#bigint();
    return seed <= Number.MAX_SAFE_INTEGER ? Number(seed) : seed;
  }

  #bigint(): bigint {
    let value = 0n;
    for (let shift = 0n; ; shift += 7n) {
      const byte = this.byte();
      value |= BigInt(byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  float(): number {
    this.#at += 8;
    return new DataView(this.#bytes.buffer, this.#bytes.byteOffset).getFloat64(this.#at - 8, true);
  }

  text(): string {
    const length = this.unsigned();
    const [start, end] = [this.#at, this.#at + length];
    let text = "";
    while (this.#at < end) {
      const byte = this.byte();
      if (byte > 127 || length > SHORT_TEXT) {
        this.#at = end;
        return decoder.decode(this.#bytes.subarray(start, end));
      }
      text += String.fromCharCode(byte);
    }
    return text;
  }

  word<T>(words: readonly T[]): T {
    return words[this.unsigned()] ?? this.damaged();
  }

  list<T>(read: (reader: Reader) => T): T[] {
    const list: T[] = [];
    for (let left = this.unsigned(); left > 0; left--) list.push(read(this));
    return list;
  }

  map<T>(read: () => T): Record<string, T> {
    return Object.fromEntries(this.list(() => [this.text(), read()]));
  }

  tile(): Tile {
    return this.#tileAt?.(this.unsigned()) ?? this.damaged();
  }
}

export function readTexts(reader: Reader): string[] {
  return reader.list(() => reader.text());
}
