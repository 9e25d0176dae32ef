// Levels and saves that are given as objects. The engine reads them as JSON, as it would a file.
import * as expect from "./expect.js";
import type { Fault } from "./generated/data.js";

export interface Source {
  readonly text: string | undefined;
  readonly isObject: boolean;
}

/** No level or save nests deeper. It bounds the stack, and the room that indentation takes. */
const MOST_DEPTH = 32;

/** In a level each value gets a line of its own, so the line of an error tells which field it is about. */
export function toJson(object: object, name: "level" | "save"): string {
  const places = new Map<unknown, { path: string; depth: number }>();
  function check(this: unknown, key: string, value: unknown): unknown {
    if (typeof value === "string" && key === "$schema" && this === object) return undefined;
    if (typeof value === "string" || typeof value === "boolean" || value == null) return value;
    const isNumeric = typeof value === "number" || typeof value === "bigint";
    if (isNumeric && Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER) return Number(value);
    if (typeof value === "bigint") return `${value}`;
    const owner = places.get(this);
    const path = owner ? owner.path + step(Array.isArray(this) ? Number(key) : key) : name;
    // JSON would have null for NaN, which for `moves` means no limit. A huge one may be rounded.
    if (typeof value === "number")
      throw new RangeError(`${path} must be a number of at most 53 bits, not ${value}`);
    if (!Array.isArray(value) && !expect.isPlainObject(value))
      throw expect.wrongType(value, path, "plain data");
    const depth = (owner?.depth ?? 0) + 1;
    if (depth > MOST_DEPTH) throw new TypeError(`${path} is nested more than ${MOST_DEPTH} deep`);
    places.set(value, { path, depth });
    return value;
  }
  return expect.text(JSON.stringify(object, check, name === "level" ? 1 : 0), name);
}

function step(key: string | number): string {
  return typeof key === "number" ? `[${key}]` : `.${key.slice(0, 40)}`;
}

/** Where a level's fault is, in the object that `toJson` wrote. */
export function pathOf({ line, reason }: Fault, json: string): string {
  // A small build knows no line for a refusal of the rules, but that starts with the field's name.
  const field = ` "${/^\w+(?=: )/.exec(reason)?.[0]}": `;
  return pathOfLine(json, line ?? 1 + json.split("\n").findIndex((text) => text.includes(field)));
}

/** The field that stands in a line. Its depth is its indentation. */
function pathOfLine(json: string, line: number): string {
  const keys: (string | number)[] = [];
  for (const text of json.split("\n", line).slice(1)) {
    const entry = text.trimStart();
    const depth = text.length - entry.length;
    const before = keys[depth - 1];
    keys.length = depth;
    if (/^[\]}]/.test(entry)) continue;
    const name = /^("(?:[^"\\]|\\.)*"): /.exec(entry)?.[1];
    keys[depth - 1] = name ? JSON.parse(name) : typeof before === "number" ? before + 1 : 0;
  }
  return `level${keys.map(step).join("")}`;
}
