// The shown level, as the board and the forms see it.
import { computed, effect, signal } from "@preact/signals";
import { LETTERS } from "../art/looks";
import type { Legend } from "../art/sheet";
import { isLevelKind } from "../files/campaign";
import type { Fields, Path, Value } from "../files/changes";
import { fieldsOf, withFields } from "../files/syntax";
import { type Brush, bubbleBrushes, levelBrushes, SOKOBAN_BRUSHES } from "../level/brushes";
import { elementsOf, specialsOf } from "../level/elements";
import { get, list, screensOf, set } from "../level/fields";
import { sheetOf, withSheet } from "../level/planes";
import { ruleOf, sheetOfRows, withRows, withRule } from "../level/rows";
import type { Sheet } from "../level/sheet";
import { dealtColours } from "./findings";
import { editText, kind, syntax, text, work } from "./work";

/** The letters that a bubble's role gets when it is first painted. */
const ROLES = { stone: "S", bomb: "X", rainbow: "Z" };

/** There are none for rows of cells, or while the text is not sound. */
export const fields = computed((): Fields | undefined => {
  try {
    return syntax.value === "rows" ? undefined : fieldsOf(text.value, syntax.value);
  } catch {
    return undefined;
  }
});

export const chosenScreen = signal(0);
const place = computed(() => `${work.value.id} ${work.value.index}`);
effect(() => {
  place.value;
  chosenScreen.value = 0;
});
export const screenCount = computed(() => screensOf(fields.value ?? {}).length);
export const screen = computed(() => Math.min(chosenScreen.value, screenCount.value - 1));
export const screenPath = computed(
  (): Path => (screen.value === 0 ? [] : ["screens", screen.value - 1]),
);
export const screenFields = computed(
  () => (get(fields.value, ...screenPath.value) ?? {}) as Fields,
);

export const elements = computed(() =>
  fields.value ? elementsOf(fields.value, screen.value) : [],
);
export const specials = computed(() => specialsOf(fields.value ?? {}));

export const legend = computed((): Legend => {
  if (kind.value !== "bubble") return { elements: elements.value, roles: {} };
  const used = new Set(sheet.value?.planes.board);
  const roles = Object.entries(ROLES).flatMap(([role, letter]) => {
    const own = ruleOf(text.value, role)?.toUpperCase();
    return own || !used.has(letter) ? [[role, own ?? letter]] : [];
  });
  return {
    elements: elements.value,
    roles: Object.fromEntries(roles),
  };
});

export const sheet = computed((): Sheet | undefined => {
  const game = kind.value;
  if (!isLevelKind(game)) return sheetOfRows(text.value, game);
  return sheetOf(screenFields.value, elements.value.map((it) => it.symbol ?? "").join(""));
});

/** Those of random tiles. */
export const palette = computed((): readonly string[] => {
  const own = [screenFields.value, fields.value]
    .flatMap((it) => [get(it, "palette"), get(it, "colours")])
    .find((it) => it !== undefined);
  return Array.isArray(own) ? own.map((it) => `${it}`.toUpperCase()) : dealtColours.value;
});

export const colours = computed((): string[] => {
  const drawn = [...new Set(sheet.value?.planes.board)]
    .filter((it) => /^[0-9a-z]$/i.test(it))
    .map((it) => it.toUpperCase());
  const roles = Object.values(legend.value.roles);
  const offered =
    kind.value !== "bubble"
      ? palette.value
      : drawn.some((it) => LETTERS.includes(it) && !roles.includes(it))
        ? LETTERS
        : [..."01234567"];
  return [...new Set([...offered, ...drawn])].filter((it) => !roles.includes(it));
});

export const brushes = computed((): Brush[] => {
  if (!sheet.value) return [];
  if (kind.value === "sokoban") return SOKOBAN_BRUSHES;
  if (kind.value === "bubble") return bubbleBrushes(colours.value, legend.value.roles);
  const spawners = list(get(screenFields.value, "spawners")).map(
    (it) => get(it, "at") !== undefined,
  );
  return levelBrushes(sheet.value, colours.value, specials.value, elements.value, spawners);
});

export function editFields(change: (old: Fields) => Fields, control = ""): void {
  editText((old) => withFields(old, syntax.value, change(fieldsOf(old, syntax.value))), control);
}

export function setField(path: Path, value: Value | undefined): void {
  const isTyped = document.activeElement?.matches("input:not([type=checkbox]), textarea");
  editFields((old) => set(old, path, value), isTyped ? path.join(".") : "");
}

export function addBlockers(more: Value[], control = ""): void {
  const path = [...screenPath.value, "blockers"];
  if (more.length > 0)
    editFields((old) => set(old, path, [...list(get(old, ...path)), ...more]), control);
}

export function editSheet(painted: Sheet, control = ""): void {
  const [game, old] = [kind.value, sheet.value as Sheet];
  if (isLevelKind(game)) {
    editFields(
      (level) => set(level, screenPath.value, withSheet(screenFields.value, old, painted)),
      control,
    );
    return;
  }
  const isNew = ([role, letter]: [string, string]) =>
    painted.planes.board.includes(letter) && !ruleOf(text.value, role);
  const roles = Object.entries(legend.value.roles).filter(isNew);
  editText(
    (rows) =>
      roles.reduce(
        (all, [role, letter]) => withRule(all, role, letter),
        withRows(rows, game, painted),
      ),
    control,
  );
}
