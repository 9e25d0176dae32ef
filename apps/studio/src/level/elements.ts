// What a level has to paint with, and to name in its forms. The engine works out what `like` stands for.
import { type levels, type Pos, readLevels } from "tilefall";
import schema from "tilefall/level.schema.json";
import { type Fields, isFields, type Value } from "../files/changes";
import { markedCells } from "./drawing";
import { get, list, nameOf, screensOf } from "./fields";
import { cells } from "./sheet";

export const READY_MADE: readonly string[] = schema.definitions.Blocker.properties.like.enum;
const BUILT_IN_SPECIALS = ["row", "column", "bomb", "colour", "homing"];

export interface Element {
  readonly name: string;
  /** Which of its screen's `blockers` it is. One that only another screen lists has none. */
  readonly index?: number;
  readonly layer: levels.BlockerLayer;
  readonly symbol?: string;
  readonly hitPoints: number;
  readonly colour?: string;

  /** The offset of each of its cells from the first. */
  readonly footprint: readonly Pos[];
  /** With all that `like` gives it. */
  readonly fields: Fields;
}

/** A level's fields as the engine stores them, unless it cannot read them. */
export function resolved(level: Fields): Fields | undefined {
  return (readLevels("match3", JSON.stringify({ board: "?", ...level }))[0].level ?? undefined) as
    | Fields
    | undefined;
}

function footprintOf(fields: Fields): Pos[] {
  const side = Math.min(Number(fields.size ?? 1), 15) || 1;
  const drawn = markedCells(fields.footprint);
  const all = drawn.length > 0 ? drawn : cells({ width: side, height: side });
  return all.map(({ x, y }) => ({ x: x - all[0].x, y: y - all[0].y }));
}

export function element(written: Value): Element {
  const fields = (get(resolved({ blockers: [written] }), "blockers", 0) ?? {}) as Fields;
  return {
    name: `${fields.name ?? get(written, "name") ?? ""}`,
    layer: (fields.layer ?? "in") as levels.BlockerLayer,
    symbol: fields.symbol as string | undefined,
    hitPoints: Number(fields.hit_points ?? 1),
    colour: fields.colour as string | undefined,

    footprint: footprintOf(fields),
    fields,
  };
}

/** The blockers of all screens. That which first defines one says what it is. */
export function elementsOf(level: Fields, screen: number): Element[] {
  const known = new Map<string, Element>();
  for (const [at, owner] of screensOf(level).entries()) {
    for (const [index, written] of list(get(owner, "blockers")).entries()) {
      const own = element(written);
      const first = known.get(own.name) ?? own;
      known.set(own.name, at === screen ? { ...first, index } : first);
    }
  }
  return [...known.values()];
}

export function specialsOf(level: Fields): string[] {
  const own = list(get(level, "rules", "specials")).map(nameOf);
  return [...new Set([...BUILT_IN_SPECIALS, ...own])];
}

/** The fields in which a text can be an element's name. */
const NAMING =
  /^(name|fill|on|except|beside|put|become|releases?|tiles|weights|keep|move|spared|settled|broken|clear|swapped)$/;

/** With the goals, spawners and reactions that name an element following its new name. */
export function renamed<T extends Value | undefined>(
  value: T,
  old: string,
  name: string,
  field = "",
): T {
  if (typeof value === "string") return (value === old && NAMING.test(field) ? name : value) as T;
  if (Array.isArray(value)) return value.map((it) => renamed(it, old, name, field)) as T;
  if (!isFields(value) || field === "own") return value;
  const isWeights = /^(weights|keep|put|become)$/.test(field);
  const entry = ([key, it]: [string, Value | undefined]) => [
    isWeights && key === old ? name : key,
    // As a trigger `hit` names a kind, and as an action an area.
    renamed(it, old, name, key === "hit" && field === "when" ? "on" : key),
  ];
  return Object.fromEntries(Object.entries(value).map(entry)) as T;
}
