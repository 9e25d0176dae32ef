// Checks what a caller passes, and writes it as postcard for the engine.
import * as expect from "../expect.js";

export type Output = number[];

/** `path` is what a message calls the value, such as `options.seed`. */
export type Write = (out: Output, value: unknown, path: string) => void;

/** No option comes near this, and it bounds the work of refusing one. */
const MOST_ENTRIES = 1024;

export function encode(write: Write, value: unknown, path: string): Uint8Array {
  const out: Output = [];
  write(out, value, path);
  return Uint8Array.from(out);
}

function varint(out: Output, value: number | bigint): void {
  let rest = BigInt(value);
  for (; rest > 127n; rest >>= 7n) out.push(Number(rest & 127n) | 128);
  out.push(Number(rest));
}

function count(out: Output, length: number, path: string): void {
  if (length > MOST_ENTRIES) throw new RangeError(`${path} is longer than ${MOST_ENTRIES}`);
  varint(out, length);
}

export const u8: Write = (out, value, path) => out.push(expect.integer(value, path, 0, 0xff));

export const u16: Write = (out, value, path) => varint(out, expect.integer(value, path, 0, 0xffff));

export const u32: Write = (out, value, path) => varint(out, expect.count(value, path));

export const i32: Write = (out, value, path) => {
  const number = expect.integer(value, path, -(2 ** 31), 2 ** 31 - 1);
  varint(out, number < 0 ? -2 * number - 1 : 2 * number);
};

export const f64: Write = (out, value, path) => {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setFloat64(0, expect.finite(value, path), true);
  out.push(...bytes);
};

export const bool: Write = (out, value, path) => out.push(Number(expect.flag(value, path)));

export const seed: Write = (out, value, path) => varint(out, expect.seed(value, path));

export const text: Write = (out, value, path) => {
  const bytes = new TextEncoder().encode(expect.text(value, path));
  count(out, bytes.length, path);
  out.push(...bytes);
};

export function word(words: readonly string[]): Write {
  return (out, value, path) => varint(out, words.indexOf(expect.oneOf(value, path, words)));
}

export function optional(write: Write): Write {
  return (out, value, path) => {
    const isGiven = value !== undefined && value !== null;
    out.push(Number(isGiven));
    if (isGiven) write(out, value, path);
  };
}

export function list(write: Write): Write {
  return (out, value, path) => {
    const items = value ?? [];
    if (!Array.isArray(items)) throw expect.wrongType(value, path, "an array");
    count(out, items.length, path);
    for (const [index, item] of items.entries()) write(out, item, `${path}[${index}]`);
  };
}

export function map(write: Write): Write {
  return (out, value, path) => {
    const entries = Object.entries(expect.plainObject(value ?? {}, path));
    count(out, entries.length, path);
    for (const [key, item] of entries) {
      text(out, key, `a name in ${path}`);
      write(out, item, `${path}.${key}`);
    }
  };
}

/** It may have further fields, as a sprite or an engine's vector does. */
export function place(fields: Record<string, Write>): Write {
  return (out, value, path) => {
    const object = expect.object(value, path);
    for (const [name, write] of Object.entries(fields)) write(out, object[name], `${path}.${name}`);
  };
}

export function record(fields: Record<string, Write>): Write {
  return (out, value, path) =>
    place(fields)(out, expect.options(value, path, Object.keys(fields)), path);
}
