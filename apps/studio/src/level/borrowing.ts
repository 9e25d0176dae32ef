// Elements that one level takes from another.
import type { Campaign, Entry } from "../files/campaign";
import type { Fields, Value } from "../files/changes";
import { fieldsOf } from "../files/syntax";
import { get, list, nameOf, screensOf, set } from "./fields";

/** What an element is, by its name. */
export type Definitions = ReadonlyMap<string, Value>;

/** Without their cells. Of several screens' entries, the first says what an element is. */
export function definitionsOf(level: Fields): Definitions {
  const all = screensOf(level).flatMap((it) => list(get(it, "blockers")));
  return new Map(
    all
      .toReversed()
      .map((it) => [nameOf(it), set(set(it, ["at"], undefined), ["drawing"], undefined)]),
  );
}

const known = new WeakMap<Entry, Definitions>();

/** Those of all levels, but for ready-made ones as they come. The nearest to the end counts. */
export function definitionsIn({ levels, syntax }: Campaign): Definitions {
  const of = (entry: Entry): Definitions => {
    try {
      const hasOwn = /blockers/i.test(entry.text) && /name/i.test(entry.text);
      if (!known.has(entry))
        known.set(entry, hasOwn ? definitionsOf(fieldsOf(entry.text, syntax)) : new Map());
    } catch {
      known.set(entry, new Map());
    }
    return known.get(entry) as Definitions;
  };
  return new Map(
    levels.flatMap((entry) => [...of(entry)].filter(([, it]) => get(it, "name") !== undefined)),
  );
}

/** The entries that a level needs for these elements, and for those that they name in turn. */
export function borrowed(names: readonly string[], from: Definitions, level: Fields): Value[] {
  const [had, wanted] = [definitionsOf(level), new Set(names)];
  for (const name of wanted) {
    const text = had.has(name) ? "" : JSON.stringify(from.get(name) ?? "");
    for (const other of from.keys()) if (text.includes(JSON.stringify(other))) wanted.add(other);
  }
  return [...from].filter(([name]) => wanted.has(name) && !had.has(name)).map(([, it]) => it);
}
