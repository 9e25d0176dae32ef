// The few changes that turn one value into another, so that a file's other text can stay as it is.
import equal from "fast-deep-equal";

export type Value = string | number | boolean | null | Value[] | Fields;
export interface Fields {
  [name: string]: Value | undefined;
}
export type Path = readonly (string | number)[];

/** Without a value, it removes what is at the path. */
export interface Change {
  path: Path;
  value?: Value;
  /** The value goes into a list before the item at the path, and replaces none. */
  inserts?: boolean;
  /** The item at the path and the next one change places. `value` is then the whole list. */
  swaps?: boolean;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** They are to be made in order. */
export function changes(old: Value | undefined, value: Value | undefined, path: Path): Change[] {
  if (equal(old, value)) return [];
  if (isFields(old) && isFields(value)) {
    // Adding first keeps a table from being empty on the way.
    const names = new Set([...Object.keys(value), ...Object.keys(old)]);
    return [...names].flatMap((name) => changes(old[name], value[name], [...path, name]));
  }
  if (!Array.isArray(old) || !Array.isArray(value) || value.length === 0) return [{ path, value }];
  const shared = Math.min(old.length, value.length);
  let tail = 0;
  while (tail < shared && equal(old.at(-1 - tail), value.at(-1 - tail))) tail++;
  let head = 0;
  while (head < shared - tail && equal(old[head], value[head])) head++;
  const paired = shared - tail;
  if (paired === head + 2 && equal(value, old.toSpliced(head, 2, old[head + 1], old[head])))
    return [{ path: [...path, head], value, swaps: true }];
  const all = [
    ...value
      .slice(head, paired)
      .flatMap((it, at) => changes(old[head + at], it, [...path, head + at])),
    ...value
      .slice(paired, value.length - tail)
      .map((it, at) => ({ path: [...path, paired + at], value: it, inserts: true })),
    ...old.slice(paired, old.length - tail).map(() => ({ path: [...path, paired] })),
  ];
  // Each change reads the text again, so a long list of cells is written anew. Rows may have comments.
  const isDrawing = value.every((it) => typeof it === "string" && !/\d,\d+$/.test(it));
  return all.length > (isDrawing ? 256 : 40) ? [{ path, value }] : all;
}
