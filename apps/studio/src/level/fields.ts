// Reading and changing a level's fields as they are written, in whichever spelling.
import { type Fields, isFields, type Path, type Value } from "../files/changes";

/** As the engine compares names: without case, gaps, or the u of "colour". */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, "").replaceAll("colour", "color");
}

/** The key under which an object has a field, or would get it. */
function keyOf(fields: Fields, name: string): string {
  return Object.hasOwn(fields, name)
    ? name
    : (Object.keys(fields).find((key) => plainName(key) === plainName(name)) ?? name);
}

export function get(value: Value | undefined, ...path: Path): Value | undefined {
  return path.reduce((it: Value | undefined, step) => {
    if (typeof step === "number") return Array.isArray(it) ? it[step] : undefined;
    return isFields(it) && Object.hasOwn(it, keyOf(it, step)) ? it[keyOf(it, step)] : undefined;
  }, value);
}

/** A copy with another value at a path. Without a value, the field is removed. */
export function set<T extends Value | undefined>(
  owner: T,
  path: Path,
  value: Value | undefined,
): T {
  const [step, ...rest] = path;
  if (step === undefined) return value as T;
  const inner = set(get(owner, step), rest, value);
  if (typeof step === "number") return list(owner).with(step, inner ?? null) as T;
  const fields = isFields(owner) ? owner : {};
  const copy: Fields = { ...fields, [keyOf(fields, step)]: inner };
  if (inner === undefined) delete copy[keyOf(fields, step)];
  return copy as T;
}

/** Many lists may be written as their one entry. */
export function list(value: Value | undefined): Value[] {
  return value === undefined || value === null ? [] : Array.isArray(value) ? value : [value];
}

/** A field that is empty is left out. */
export function orNothing<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** A level's own board is its first screen. */
export function screensOf(level: Fields): Value[] {
  return [level, ...list(get(level, "screens"))];
}

/** That of a blocker or a special. */
export function nameOf(written: Value): string {
  return `${get(written, "name") ?? get(written, "like")}`;
}

export function words(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}
