// The cells that are pointed at, selected and copied.
import { signal } from "@preact/signals";
import type { Pos } from "tilefall";
import { borrowed, type Definitions, definitionsOf } from "../level/borrowing";
import type { Element } from "../level/elements";
import { get, list } from "../level/fields";
import { type Contents, rectangle, type Sheet } from "../level/sheet";
import { type Clipping, copied, pasted } from "../level/strokes";
import { addBlockers, editSheet, elements, fields, screenFields, sheet } from "./level";
import { tell } from "./notice";
import { kind } from "./work";

interface Copy {
  readonly clipping: Clipping;
  readonly kind: string;
  /** Those in the cells. Their planes go by their numbers where they were copied. */
  readonly elements: readonly Element[];
  readonly definitions: Definitions;
}

export const cursor = signal<Pos>({ x: 0, y: 0 });
export const selection = signal<readonly [Pos, Pos] | null>(null);
export const clipboard = signal<Copy | null>(null);

export function selectedCorners(): readonly [Pos, Pos] {
  return selection.value ?? [cursor.value, cursor.value];
}

export function copy(from: Sheet): void {
  const clipping = copied(from, ...selectedCorners());
  const isIn = ({ index, symbol }: Element) =>
    clipping.marks.some(
      ([, it]) => it[`at:${index}`] || it[`points:${index}`] || it.board === symbol,
    );
  clipboard.value = {
    clipping,
    kind: kind.value,
    elements: elements.value.filter(isIn),
    definitions: definitionsOf(fields.value ?? {}),
  };
  tell("Copied. With the Select tool, choose the top left cell of the copy, and paste.");
}

/** A level that lacks the copy's elements gets them. */
export function paste(): void {
  const held = clipboard.value;
  if (!held || (held.kind !== kind.value && !(fields.value && held.clipping.blank === "?"))) return;
  const edit = `paste ${performance.now()}`;
  const own = (name: string) => elements.value.find((it) => it.name === name);
  const names = held.elements.map((it) => it.name);
  const unlisted = names
    .filter((name) => own(name) && own(name)?.index === undefined)
    .map((name) => ({ name }));
  addBlockers([...borrowed(names, held.definitions, fields.value ?? {}), ...unlisted], edit);

  const spawners = list(get(screenFields.value, "spawners"));
  function translated({ spawner, ...contents }: Contents): Contents {
    const planes = Object.entries(contents).flatMap(([plane, value]) => {
      const [sort, index] = plane.split(":");
      const name = held?.elements.find((it) => `${it.index}` === index)?.name;
      return index === undefined
        ? [[plane, value]]
        : name
          ? [[`${sort}:${own(name)?.index}`, value]]
          : [];
    });
    return Object.fromEntries(
      spawner && get(spawners, Number(spawner), "at") ? [...planes, ["spawner", spawner]] : planes,
    );
  }
  const marks = held.clipping.marks.map(
    ([offset, contents]) => [offset, translated(contents)] as const,
  );
  if (sheet.value)
    editSheet(
      pasted(sheet.value, { ...held.clipping, marks }, rectangle(...selectedCorners())[0]),
      edit,
    );
}
