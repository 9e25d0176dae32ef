// Levels and saves that are given as objects. The engine reads them as JSON, as it would a file.
import * as expect from "./expect.js";

export interface Source {
  readonly text: string | undefined;
  readonly isObject: boolean;
}

/** Each value gets a line of its own, so the line of an error tells which field it is about. */
export function toJson(object: object, name: string): string {
  const paths = new Map<unknown, string>();
  function check(this: unknown, key: string, value: unknown): unknown {
    if (typeof value === "string" && key === "$schema" && this === object) return undefined;
    if (typeof value === "string" || typeof value === "boolean" || value == null) return value;
    // JSON would have null for NaN, which for `moves` means no limit.
    if (Number.isFinite(value)) return value;
    if (typeof value === "bigint")
      return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
    const owner = paths.get(this);
    const path = owner === undefined ? name : owner + step(Array.isArray(this) ? Number(key) : key);
    if (typeof value === "number") return expect.finite(value, path);
    if (!Array.isArray(value) && !expect.isPlainObject(value)) {
      throw expect.wrongType(value, path, "plain data");
    }
    paths.set(value, path);
    return value;
  }
  return expect.text(JSON.stringify(object, check, 1), name);
}

function step(key: string | number): string {
  return typeof key === "number" ? `[${key}]` : `.${key.slice(0, 40)}`;
}

/** The field that stands in a line of what `toJson` wrote. Its depth is its indentation. */
export function pathOfLine(json: string, line: number): string {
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
