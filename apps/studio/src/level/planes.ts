// Between the fields of a match-3, collapse or link level and the sheet that is painted.
import equal from "fast-deep-equal";
import type { Pos } from "tilefall";
import type { Fields, Path, Value } from "../files/changes";
import { drawn, rowsOf } from "./drawing";
import { get, list, orNothing, set } from "./fields";
import {
  cells,
  cellText,
  contains,
  MOST_SIDE,
  painted,
  parseCell,
  type Sheet,
  valueAt,
} from "./sheet";

export const ARROWS = { down: "v", up: "^", left: "<", right: ">" } as const;
const WALL = "wall";

type Marks = (readonly [Pos, Record<string, string>])[];

function marksOf(drawing: Value | undefined, plane: string, isMark: RegExp, symbols = ""): Marks {
  const row = (all: string[], y: number) =>
    all.map((it, x) => [{ x, y }, { [plane]: isMark.test(it) ? it : "" }] as const);
  return rowsOf(drawing, symbols).flatMap(row);
}

function listed(places: Value | undefined, plane: string, value = "1"): Marks {
  return list(places).map((at) => [parseCell(at), { [plane]: value }]);
}

function gravityOf(level: Fields): Value | undefined {
  return get(level, "gravity_by_cell") ?? get(level, "gravity");
}

/** The arrow of a level whose tiles all fall one way. */
function uniformArrow(level: Fields): string | undefined {
  return ARROWS[`${gravityOf(level) ?? "down"}`.toLowerCase() as keyof typeof ARROWS];
}

function wallMark(edge: Value): Marks[number] {
  const [ends, points = WALL] = `${edge}`.split(":");
  const [a, b = a] = ends.split("-").map(parseCell);
  return [
    { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
    { [a.y === b.y ? "right" : "down"]: points.trim() },
  ];
}

/** `level` may be a further screen. It is `undefined` if its board is too large, or has no cell. */
export function sheetOf(level: Fields, symbols: string): Sheet | undefined {
  const rows = rowsOf(get(level, "board"), symbols);
  const [width, height] = [rows.reduce((most, row) => Math.max(most, row.length), 0), rows.length];
  if (width === 0 || Math.max(width, height) > MOST_SIDE) return undefined;
  const arrow = uniformArrow(level);
  const blank: Sheet = {
    width,
    height,
    blank: "?",
    planes: {
      board: Array(width * height).fill("?"),
      gravity: Array(width * height).fill(arrow ?? ""),
    },
    portals: list(get(level, "portals")).map((it) => [
      parseCell(get(it, "from")),
      parseCell(get(it, "to")),
    ]),
    belts: list(get(level, "conveyors")).map((it, index) => ({
      index,
      path: list(get(it, "path")).map(parseCell),
    })),
  };
  return painted(blank, [
    ...marksOf(get(level, "board"), "board", /./, symbols),
    ...["jelly", "covers", "crates"].flatMap((name) => marksOf(get(level, name), name, /[1-9]/)),
    ...(arrow ? [] : marksOf(gravityOf(level), "gravity", /[vV^<>]/)),
    ...listed(get(level, "exits"), "exit"),
    ...list(get(level, "edges")).map(wallMark),
    ...list(get(level, "placed")).flatMap((it) =>
      listed(get(it, "at"), "special", `${get(it, "special")}`),
    ),
    ...list(get(level, "spawners")).flatMap((it, index) =>
      listed(get(it, "at"), "spawner", `${index}`),
    ),
    ...list(get(level, "blockers")).flatMap((it, index) => [
      ...listed(get(it, "at"), `at:${index}`),
      ...marksOf(get(it, "drawing"), `points:${index}`, /[1-9]/),
    ]),
  ]);
}

/** The level with what has been painted. A field whose plane is as it was stays as it is written. */
export function withSheet(level: Fields, old: Sheet, sheet: Sheet): Fields {
  const all = cells(sheet);
  const isResized = sheet.width !== old.width || sheet.height !== old.height;
  const differs = (plane: string) =>
    isResized || all.some((at) => valueAt(sheet, plane, at) !== valueAt(old, plane, at));
  const marked = (plane: string, value?: string) =>
    all.filter(
      (at) => valueAt(sheet, plane, at) === (value ?? (valueAt(sheet, plane, at) || null)),
    );
  let result = level;

  function draw(path: Path, plane: string, fallback?: (at: Pos) => string): void {
    const own = get(level, ...path);
    // People write "nothing here" in several ways.
    const typed = rowsOf(own);
    const usual = typed.flat().includes("0") ? "0" : ".";
    const blank =
      fallback ??
      (({ x, y }: Pos) =>
        plane === "board" ? "." : (/[^1-9]/.exec(typed[y]?.[x] ?? "")?.[0] ?? usual));
    const row = (y: number) =>
      Array.from(
        { length: sheet.width },
        (_, x) => valueAt(sheet, plane, { x, y }) || blank({ x, y }),
      );
    const rows = Array.from({ length: sheet.height }, (_, y) => row(y));
    const model = typed.length > 1 ? own : get(level, "board");
    result = set(result, path, marked(plane).length > 0 ? drawn(rows, model) : undefined);
  }

  /** What stays keeps its place and its spelling, since the order of cells can matter. */
  function relist(path: Path, wanted: Value[], canonical: (item: Value) => Value): void {
    const [texts, kept] = [new Set(wanted.map((it) => JSON.stringify(it))), [] as Value[]];
    for (const item of list(get(level, ...path))) {
      if (texts.delete(JSON.stringify(canonical(item)))) kept.push(item);
    }
    result = set(result, path, orNothing([...kept, ...[...texts].map((it) => JSON.parse(it))]));
  }
  const place = (at: Value | undefined) => cellText(parseCell(at));

  for (const name of ["board", "jelly", "covers", "crates"].filter(differs)) draw([name], name);
  // A hole that has become a cell needs an arrow.
  if (differs("gravity") || (differs("board") && !uniformArrow(level))) {
    const arrows = new Set(
      all.map((at) => valueAt(sheet, "gravity", at).toLowerCase()).filter(Boolean),
    );
    const way = Object.entries(ARROWS).find(([, arrow]) => arrows.has(arrow))?.[0];
    result = set(result, ["gravity_by_cell"], undefined);
    if (arrows.size > 1)
      draw(
        ["gravity"],
        "gravity",
        (at) => /[_#]/.exec(valueAt(sheet, "board", at))?.[0] ?? uniformArrow(level) ?? "v",
      );
    else if (!arrows.has(uniformArrow(level) ?? ""))
      result = set(result, ["gravity"], way === "down" ? undefined : way);
  }
  if (differs("exit")) relist(["exits"], marked("exit").map(cellText), place);
  if (differs("special")) {
    const wanted = marked("special").map((at) => ({
      at: cellText(at),
      special: valueAt(sheet, "special", at),
    }));
    relist(["placed"], wanted, (it) => ({ at: place(get(it, "at")), special: get(it, "special") }));
  }
  if (differs("right") || differs("down")) {
    const edge = (at: Pos, side: string, points: string) => {
      const beyond = side === "right" ? { x: at.x + 1, y: at.y } : { x: at.x, y: at.y + 1 };
      return contains(sheet, beyond)
        ? `${cellText(at)}-${cellText(beyond)}${points === WALL ? "" : `:${points}`}`
        : "";
    };
    const wanted = ["right", "down"].flatMap((side) =>
      marked(side).map((at) => edge(at, side, valueAt(sheet, side, at))),
    );
    relist(["edges"], wanted.filter(Boolean), (it) =>
      edge(wallMark(it)[0], ...Object.entries(wallMark(it)[1])[0]),
    );
  }
  for (const index of list(get(level, "blockers")).keys()) {
    if (differs(`at:${index}`))
      relist(["blockers", index, "at"], marked(`at:${index}`).map(cellText), place);
    if (differs(`points:${index}`)) draw(["blockers", index, "drawing"], `points:${index}`);
  }
  if (differs("spawner")) {
    const spawners = list(get(level, "spawners"));
    for (const index of spawners.keys())
      relist(["spawners", index, "at"], marked("spawner", `${index}`).map(cellText), place);
    // One that has lost all its cells would take every other lane.
    const isKept = (it: Value, index: number) =>
      get(it, "at") !== undefined || get(spawners[index], "at") === undefined;
    const added = orNothing(marked("spawner", `${spawners.length}`).map(cellText));
    result = set(
      result,
      ["spawners"],
      orNothing([
        ...list(get(result, "spawners")).filter(isKept),
        ...(added ? [{ at: added }] : []),
        // The first would otherwise be the only place where tiles come in.
        ...(added && spawners.length === 0 ? [{}] : []),
      ]),
    );
  }
  if (!equal(sheet.portals, old.portals)) {
    const wanted = sheet.portals.map(([from, to]) => ({ from: cellText(from), to: cellText(to) }));
    relist(["portals"], wanted, (it) => ({
      from: place(get(it, "from")),
      to: place(get(it, "to")),
    }));
  }
  if (!equal(sheet.belts, old.belts)) {
    const belts = sheet.belts.map(
      ({ index, path }) => get(level, "conveyors", index ?? -1) ?? { path: path.map(cellText) },
    );
    result = set(result, ["conveyors"], orNothing(belts));
  }
  return result;
}
