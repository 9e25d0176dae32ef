// Checks of arguments. WebAssembly would quietly turn a wrong one into some number.
// Each takes the name that a message calls the value by.

/** The library's limit on a file, in bytes. No text of more characters is within it. */
export const MOST_TEXT = 256 << 20;

/** Such as `Object`, `Map` or `Uint8Array`. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

function shown(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value).slice(0, 40);
  const kind = kindOf(value);
  return kind === "Object" ? "an object" : `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
}

export function wrongType(value: unknown, path: string, wanted: string): TypeError {
  return new TypeError(`${path} must be ${wanted}, not ${shown(value)}`);
}

function wrongNumber(value: unknown, path: string, wanted: string): Error {
  const { message } = wrongType(value, path, wanted);
  return typeof value === "number" ? new RangeError(message) : new TypeError(message);
}

export function text(value: unknown, path: string): string {
  if (typeof value !== "string") throw wrongType(value, path, "a string");
  if (value.length > MOST_TEXT) throw new RangeError(`${path} is past the limit of 256 MiB`);
  return value;
}

export function flag(value: unknown, path: string): boolean {
  if (typeof value !== "boolean") throw wrongType(value, path, "true or false");
  return value;
}

export function finite(value: unknown, path: string): number {
  if (!Number.isFinite(value)) throw wrongNumber(value, path, "a finite number");
  return value as number;
}

export function integer(value: unknown, path: string, least: number, most: number): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw wrongNumber(value, path, `a whole number from ${least} to ${most}`);
  }
  return value;
}

export function count(value: unknown, path: string): number {
  return integer(value, path, 0, 2 ** 32 - 1);
}

export function duration(value: unknown, path: string): number {
  if (typeof value !== "number" || !(value >= 0)) throw wrongNumber(value, path, "0 ms or more");
  return value;
}

/** A move's time, in whole milliseconds. */
export function moment(value: unknown, path: string): number {
  return count(Math.floor(duration(value, path)), path);
}

/** A number past 2^53 may have been rounded, and would then be another game. */
export function seed(value: unknown, path: string): bigint {
  if (typeof value === "bigint") {
    if (value >= 0n && value < 2n ** 64n) return value;
    throw new RangeError(wrongType(value, path, "from 0 to 2^64 - 1").message);
  }
  if (Number.isSafeInteger(value) && (value as number) >= 0) return BigInt(value as number);
  throw wrongNumber(value, path, "a whole number from 0 to 2^53 - 1, or a bigint");
}

export function oneOf<T>(value: unknown, path: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw wrongType(value, path, `one of ${choices.map(shown).join(", ")}`);
}

export function object(value: unknown, path: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null) throw wrongType(value, path, "an object");
  return value as Record<string, unknown>;
}

/** A Map, a promise or an array has no fields, and would pass for an empty object. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return kindOf(value) === "Object";
}

export function plainObject(value: unknown, path: string): Record<string, unknown> {
  if (!isPlainObject(value)) throw wrongType(value, path, "an object");
  return value;
}

/** A misspelt option would otherwise do nothing. */
export function options(
  value: unknown,
  path: string,
  names: readonly string[],
): Record<string, unknown> {
  const given = plainObject(value === undefined ? {} : value, path);
  for (const name of Object.keys(given)) {
    if (!names.includes(name)) {
      throw new TypeError(`${path} has no field ${shown(name)}; it takes ${names.join(", ")}`);
    }
  }
  return given;
}

export function point(value: unknown, path: string): [x: number, y: number] {
  const { x, y } = object(value, path);
  return [finite(x, `${path}.x`), finite(y, `${path}.y`)];
}
