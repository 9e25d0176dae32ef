import { readLevels } from "tilefall";
import { expect, test } from "vitest";
import { fileText, isLevelKind, withLevels } from "../src/files/campaign";
import { openFile } from "../src/files/open";
import { asFile, fieldsOf, withFields } from "../src/files/syntax";
import { elementsOf, renamed } from "../src/level/elements";
import { get, set } from "../src/level/fields";
import { sheetOf, withSheet } from "../src/level/planes";
import { ruleOf, sheetOfRows, withRows } from "../src/level/rows";
import { painted, resized } from "../src/level/sheet";
import { FILES } from "./levels";

const open = (name, text) => openFile(name, Buffer.from(text), "match3");
const read = (kind, text) =>
  readLevels(kind, text).map(({ level, error }) => error?.message ?? level);

test("the gallery and the built-in files are all there", () => {
  expect(FILES.length).toBeGreaterThan(55);
});

test.each(FILES)("%s saves unchanged, and each piece is one of its levels", (name, bytes) => {
  const campaign = open(name, bytes);
  const { kind, syntax, levels } = campaign;
  expect(fileText(campaign)).toBe(bytes.toString());
  expect(levels.flatMap((it) => read(kind, asFile(it.text, syntax)))).toEqual(read(kind, bytes));
  expect(read(kind, fileText(withLevels(campaign, [...levels.toReversed(), levels[0]])))).toEqual([
    ...read(kind, bytes).toReversed(),
    read(kind, bytes)[0],
  ]);
});

test.each(FILES)("the boards of %s survive growing and shrinking again", (name, bytes) => {
  const { kind, syntax, levels } = open(name, bytes);
  for (const { text } of levels) {
    if (!isLevelKind(kind)) {
      expect(read(kind, withRows(text, kind, sheetOfRows(text, kind)))).toEqual(read(kind, text));
      continue;
    }
    const symbols = elementsOf(fieldsOf(text, syntax), 0)
      .map((it) => it.symbol ?? "")
      .join("");
    const sheet = (of) => sheetOf(fieldsOf(of, syntax), symbols);
    const grown = (of, by) =>
      withFields(
        of,
        syntax,
        withSheet(
          fieldsOf(of, syntax),
          sheet(of),
          resized(sheet(of), sheet(of).width + by, sheet(of).height + by),
        ),
      );
    expect(sheet(grown(text, 2)).width).toBe(sheet(text).width + 2);
    expect(sheet(grown(grown(text, 2), -2))).toEqual(sheet(text));
  }
});

function paths(value, path = []) {
  if (typeof value !== "object") return [path];
  return [
    path,
    ...Object.entries(value).flatMap(([key, it]) =>
      paths(it, [...path, Array.isArray(value) ? Number(key) : key]),
    ),
  ];
}

test.each(FILES.filter(([name]) => name.endsWith(".toml")))(
  "any field of %s can be replaced, added to or removed",
  (name, bytes) => {
    const { syntax, levels } = open(name, bytes);
    const text = `# A note\n${levels.at(-1).text}`;
    const fields = fieldsOf(text, syntax);
    for (const path of paths(fields).slice(1)) {
      const old = get(fields, ...path);
      const further = Array.isArray(old)
        ? [[...old, old[0] ?? 1], [old[0] ?? 1, ...old], old.slice(1)]
        : typeof old === "object"
          ? [{ ...old, "new key": [{ a: 1 }] }]
          : [];
      for (const value of [
        'a "b"\\ \u0007',
        { a: [1] },
        ...further,
        ...(typeof path.at(-1) === "string" ? [undefined] : []),
      ]) {
        const edited = withFields(text, syntax, set(fields, path, value));
        expect(fieldsOf(edited, syntax)).toEqual(set(fields, path, value));
        expect(edited).toMatch(/^# A note\n/);
      }
    }
  },
);

test.each([
  [
    "a.toml",
    '\ufeff# Mine\r\n[[level]]\r\nMoves   = 20 # few\r\nboard = ["???", \'???\', "???"]\r\n',
  ],
  ["a.toml", 'level = [\n  { board = "???\\n???\\n???", moves = 20 }, # first\n]\n'],
  ["a.toml", "moves = 20\nboard = '''\n???\n???\n???'''\n[rules] # more\nsquares = true"],
  ["a.json", '{ "$schema": "x",\n\t"levels": [ {"moves" : 20, "board": ["???", "???", "???"]} ] }'],
  ["a.toml", 'moves = 20\rboard = ["???", "???", "???"]\r'],
  ["a.json", '{"moves":20,"board":["???","???","???"]}'],
])("an edit of %s changes nothing else: %j", (name, text) => {
  const campaign = open(name, text);
  const [{ text: old }] = campaign.levels;
  const levels = [
    {
      title: "",
      text: withFields(old, campaign.syntax, set(fieldsOf(old, campaign.syntax), ["moves"], 7)),
    },
  ];
  expect(fileText({ ...campaign, levels })).toBe(text.replace("20", "7"));
  const [level] = read("match3", text);
  expect(read("match3", fileText(withLevels(campaign, [...campaign.levels, ...levels])))).toEqual([
    level,
    { ...level, moves: 7 },
  ]);
});

test("a new name reaches what names the element, and not the words that look alike", () => {
  const level = (name) => ({
    title: "row",
    goals: [{ blocker: { name } }, { own: { name: "row", count: 1 } }],
    spawners: [{ weights: { [name]: 1 } }],
    blockers: [
      {
        name,
        on: [
          {
            when: { hit: name },
            do: [
              { hit: "row", on: [name] },
              { put: name, at: "row" },
            ],
          },
        ],
      },
    ],
  });
  expect(renamed(level("row"), "row", "egg")).toEqual(level("egg"));
});

function reversed(name, text) {
  const campaign = open(name, text);
  return fileText(withLevels(campaign, campaign.levels.toReversed()));
}

const [ROOM, HALL] = ["#####\n#@$.#\n#####", "######\n#@$ .#\n######"];
const ENTRY = '{ board = "???" }';

test.each([
  ["a.sok", `; Level 1\n; by Ann\n${ROOM}`, `; Level 2\n; by Bob\n${HALL}`],
  ["a.sok", `; 1\n\n${ROOM}`, `; 2\n\n${HALL}`],
  ["a.sok", `Level 1\n'Easy'\n${ROOM}`, `Level 2\n'Hard'\n${HALL}`],
  ["a.sok", `${ROOM}\nTitle: One`, `${HALL}\nTitle: Two\nAuthor: Bob`],
  ["bubble.txt", "; One\n; more\n0 0 1\n 1 1\nshots = 3", "; Two\n; more\n2 2 1\n 1 1"],
  [
    "a.toml",
    '# One\n[[level]]\nboard = "?"',
    '# Two\n[[level]]\ntitle = """\n[[level]]\n"""\nboard = "??"',
  ],
])("a level of %s moves with all its lines: %j", (name, first, second) => {
  expect(reversed(name, `${first}\n\n${second}\n`)).toBe(`${second}\n\n${first}\n`);
});

test("the comments of a file stay, and those of a list's entry go with it", () => {
  expect(reversed("a.toml", '# Mine\n[[level]]\nboard = "?"\n\n[[level]]\nboard = "??"')).toMatch(
    /^# Mine\n\[\[level\]\]\nboard = "\?\?"/,
  );
  const [a, b] = [`  # a, [1]\n  ${ENTRY}, # one\n`, `  ${ENTRY}, # two\n`];
  expect(reversed("a.toml", `# [x], y\nlevel = [ # all\n${a}${b}] # end\n`)).toBe(
    `# [x], y\nlevel = [ # all\n${b}${a}] # end\n`,
  );
  for (const [before, after] of [
    [
      'goals = [\n  "jelly", # easy\n  { score = 1 } # hard\n]',
      'goals = [\n  { score = 1 }, # hard\n  "jelly" # easy\n]',
    ],
    [
      "[[goals]]\nscore = 1 # easy\n\n[[goals]]\nitems = 2\n",
      "[[goals]]\nitems = 2\n\n[[goals]]\nscore = 1 # easy\n",
    ],
    ['goals = ["jelly", "crates"] # both', 'goals = ["crates", "jelly"] # both'],
  ]) {
    expect(withFields(before, "toml", { goals: fieldsOf(before, "toml").goals.toReversed() })).toBe(
      after,
    );
  }
});

test("whatever is typed or deleted, the saved file has each level", () => {
  const levels = ['board = "???"\n[rules]\nsquares = true', "board = [", 'board = "??"'].map(
    (text) => ({ text, title: "" }),
  );
  const saved = fileText(withLevels(open("a.toml", levels[0].text), levels));
  expect(readLevels("match3", saved).map((it) => !it.error)).toEqual([true, false, true]);
  const mixed = open("a.json", '{"levels":[{"board":"?"}]}\n{"board":"??"}');
  expect(read("match3", fileText(withLevels(mixed, mixed.levels.slice(0, 1))))).toHaveLength(1);
});

test("a field that is added and removed leaves no trace", () => {
  const [text, level] = ['board = "?"', { board: "?" }];
  expect(withFields(withFields(text, "toml", { ...level, moves: 1 }), "toml", level)).toBe(text);
});

test("a key cannot reach JavaScript's own objects", () => {
  for (const key of ["__proto__", "constructor.prototype"])
    expect(() => fieldsOf(`[${key}]\nhex = 1`, "toml")).toThrow(/as text/);
  expect({}.hex).toBeUndefined();
});

test("rows that the studio would read only in part are not painted", () => {
  for (const text of ["#####\n#pb.#\n#####", "#####\n#@$.#\n#3 #\n#####"])
    expect(sheetOfRows(text, "sokoban")).toBeUndefined();
});

test.each(["shots 20", "Shots: 20", "shots,20"])("a bubble rule is found as %j", (line) => {
  expect(ruleOf(`0 0 1\n 1 1\n${line}`, "shots")).toBe("20");
});

test("painting keeps the way that a drawing is written", () => {
  const level = { board: ["r,g,b", "b, g,r"], jelly: ["010", "0_0"] };
  const sheet = sheetOf(level, "");
  expect(
    withSheet(
      level,
      sheet,
      painted(sheet, [
        [
          { x: 0, y: 0 },
          { board: "?", jelly: "2" },
        ],
        [{ x: 1, y: 0 }, { jelly: "" }],
      ]),
    ),
  ).toEqual({ board: ["?,g,b", "b, g,r"], jelly: ["200", "0_0"] });
});
