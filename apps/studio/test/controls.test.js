import { check, readLevels } from "tilefall";
import schema from "tilefall/level.schema.json";
import { expect, test } from "vitest";
import { isLevelKind } from "../src/files/campaign";
import { openFile } from "../src/files/open";
import { fieldsOf } from "../src/files/syntax";
import { levelBrushes } from "../src/level/brushes";
import { element, elementsOf, READY_MADE, specialsOf } from "../src/level/elements";
import { get, list } from "../src/level/fields";
import { sheetOf, withSheet } from "../src/level/planes";
import { NEW_LEVELS, SAMPLE } from "../src/level/samples";
import { stroked } from "../src/level/strokes";
import {
  BLOCKER_MEMBERS,
  initial,
  initialOf,
  LEVEL_MEMBERS,
  variantOf,
} from "../src/ui/forms/shapes";
import { ELEMENTS_TAB, LEVEL_TAB, PAINTED, RULES_TAB } from "../src/ui/panels/places";
import { SUMMARIES } from "../src/ui/panels/ready-made";
import { FILES } from "./levels";

const BOARD = Array(7).fill("???????");
const LEVEL = { control: "table", members: LEVEL_MEMBERS };

test("every field of a level has a place on the page", () => {
  const fields = Object.keys(schema.definitions.Level.properties).filter((it) => it !== "$schema");
  expect([...PAINTED, ...LEVEL_TAB, ...ELEMENTS_TAB, ...RULES_TAB].toSorted()).toEqual(
    fields.toSorted(),
  );
});

function paint(level, id, points, more = {}) {
  const [sheet, elements] = [sheetOf(level, ""), elementsOf(level, 0)];
  const brushes = levelBrushes(sheet, ["R"], specialsOf(level), elements, []);
  const stroke = (brush) => ({
    tool: "brush",
    brush,
    hits: 2,
    mirror: "none",
    points: points.map(([x, y]) => ({ x, y })),
    ...more,
  });
  return brushes
    .filter((it) => !id || it.id === id)
    .map((brush) => withSheet(level, sheet, stroked(sheet, stroke(brush))));
}

test("every painted field has a brush, and the engine reads what each brush makes", () => {
  const levels = paint({ board: BOARD }, undefined, [
    [2, 2],
    [2.4, 2],
    [4, 2],
  ]);
  // A file has `gravity_by_cell` under the name `gravity`.
  expect([...new Set(levels.flatMap(Object.keys)), "gravity_by_cell"].toSorted()).toEqual(
    [...PAINTED, "conveyors", "spawners"].toSorted(),
  );
  for (const level of levels)
    expect(readLevels("match3", JSON.stringify(level))[0].error).toBeNull();
});

test.each(READY_MADE)("the ready-made %s can be painted, and erased", (like) => {
  const level = { board: BOARD, moves: 9, blockers: [{ like }] };
  const [painted] = paint(level, `blocker ${like}`, [[2, 2]], { hits: 1 });
  expect(painted).not.toEqual(level);
  expect(SUMMARIES).toHaveProperty(like);
  // A key without a chest, and its like, are for the designer to pair.
  for (const blocker of ["key", "chest"].includes(like)
    ? []
    : [painted.blockers[0], { ...element({ like }).fields, at: ["2,2"] }]) {
    expect(() =>
      check("match3", { ...painted, blockers: [blocker] }, { trials: false }),
    ).not.toThrow();
  }
  expect(paint(painted, "random", [[2, 2]], { tool: "eraser" })).toEqual([level]);
});

test("a mirror turns gravity too", () => {
  const [level] = paint({ board: ["???", "???"] }, "gravity left", [[0, 0]], {
    mirror: "quarters",
  });
  expect(level.gravity).toEqual(["<v>", "<v>"]);
});

/** The parts of a value that its form would not show. */
function unshown(shape, value, path) {
  const within = (members, table) =>
    Object.keys(table ?? {}).flatMap((name) => {
      const member = members.find((it) => get({ [name]: 1 }, it.name));
      return member ? unshown(member.shape, table[name], `${path}.${name}`) : [`${path}.${name}`];
    });
  if (PAINTED.includes(path.split(".").at(-1))) return [];
  if (shape.control === "table") return within(shape.members, value);
  if (shape.control === "list") return list(value).flatMap((it) => unshown(shape.item, it, path));
  if (shape.control !== "choice")
    return typeof value === "object" &&
      ["number", "text", "name", "cell", "flag"].includes(shape.control)
      ? [path]
      : [];
  const [variant, table] = variantOf(shape.variants, value);
  return variant ? within(variant.members, table) : shape.takesColour ? [] : [path];
}

test("the forms show every part of every built-in and gallery level", () => {
  for (const [name, bytes] of FILES) {
    const { kind, syntax, levels } = openFile(name, bytes, "match3");
    if (isLevelKind(kind))
      expect(levels.flatMap((it) => unshown(LEVEL, fieldsOf(it.text, syntax), name))).toEqual([]);
  }
});

/** A value for each choice that the forms offer, at any depth. */
function offered(shape, first) {
  const each = (members, base) =>
    members.flatMap((it) =>
      offered(it.shape, first).map((value) => ({ ...base, [it.name]: value })),
    );
  if (shape.control === "table")
    return [initial(shape, first), ...each(shape.members, initial(shape, first))];
  if (shape.control === "list")
    return offered(shape.item, first).map((it) => Array(Math.max(1, shape.least)).fill(it));
  if (shape.control !== "choice") return [initial(shape, first)];
  return shape.variants.flatMap((it) => [
    initialOf(it, first),
    ...each(it.members, initial({ control: "table", members: it.members }, first)),
  ]);
}

test("the engine reads whatever the forms start a field with", () => {
  const first = (of) => (of === "colours" ? "r" : of === "boosters" ? "hammer" : "bomb");
  const members = LEVEL_MEMBERS.filter(
    (it) =>
      [...LEVEL_TAB, ...ELEMENTS_TAB, ...RULES_TAB].includes(it.name) && it.name !== "screens",
  );
  const levels = members.flatMap(({ name, shape }) =>
    offered(shape, first).map((value) => ({ board: BOARD, [name]: value })),
  );
  // An element's cells are painted, and its symbol is typed.
  const faults = levels
    .filter((it) => !["symbol", "drawing"].some((name) => get(it, "blockers", 0, name)))
    .flatMap((it) => {
      const [{ error }] = readLevels("match3", JSON.stringify(it));
      return error ? [`${error.reason} in ${JSON.stringify({ ...it, board: undefined })}`] : [];
    });
  expect(levels.length).toBeGreaterThan(1000);
  expect(faults.slice(0, 5)).toEqual([]);
});

test("the first levels have no warning", () => {
  for (const [kind, text] of [["match3", SAMPLE], ...Object.entries(NEW_LEVELS)])
    expect(check(kind, text)).toEqual([]);
});

test("a first spawner leaves the other columns their refill", () => {
  const [level] = paint(fieldsOf(SAMPLE, "toml"), "spawner 0", [[3, 0]]);
  expect(level.spawners[0]).toEqual({ at: ["3,0"] });
  expect(check("match3", level, { trials: false })).toEqual([]);
});

test("a game starts with each action as the form first has it", () => {
  const of = (members, name) => members.find((it) => it.name === name).shape.item;
  const faults = of(of(BLOCKER_MEMBERS, "on").members, "do").variants.flatMap((variant) => {
    const on = [{ when: "move", do: [initialOf(variant, () => "bomb")] }];
    try {
      return (
        check(
          "match3",
          { board: BOARD, moves: 5, blockers: [{ name: "egg", at: ["2,2"], on }] },
          { trials: false },
        ) && []
      );
    } catch (error) {
      return error.message;
    }
  });
  expect(faults).toEqual([]);
});
