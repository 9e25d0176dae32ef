// Levels of the bubble shooter and of sokoban, which are rows of cells with a few lines around them.
import { readLevels } from "tilefall";
import type { Fields } from "../files/changes";
import { get, plainName } from "./fields";
import { cells, contains, MOST_SIDE, type Sheet, valueAt } from "./sheet";

export type RowsKind = "bubble" | "sokoban";

const ROWS = {
  bubble: /^[0-9A-Za-z.-](\s+[0-9A-Za-z.-])+$/,
  sokoban: /^[ _.@+$*-]*#[ _.@+$*#-]*$|^[_.@+$*-]{3,}$/,
};

function isRow(line: string, kind: RowsKind): boolean {
  return ROWS[kind].test(line.trim());
}

/** How many rows the engine reads, unless the level has a fault. */
function heightOf(text: string, kind: RowsKind): number {
  try {
    const [{ level }] = readLevels(kind, text);
    const rows = get(
      level as Fields | null,
      ...(kind === "bubble" ? ["board", "cells", "cells"] : ["cells"]),
    );
    return `${rows ?? ""}`.trim().split("\n").length;
  } catch {
    return 0;
  }
}

/** Its lines, and where its rows are among them. */
function locate(text: string, kind: RowsKind): [lines: string[], first: number, count: number] {
  const lines = text.split("\n");
  const first = lines.findIndex((line) => isRow(line, kind));
  const count = [...lines.slice(first), ""].findIndex((line) => !isRow(line, kind));
  return [lines, first, first < 0 ? 0 : count];
}

/** It is `undefined` for rows that are written in a way that only the text can change. */
export function sheetOfRows(text: string, kind: RowsKind): Sheet | undefined {
  const [lines, first, height] = locate(text, kind);
  const written = lines.slice(first, first + height);
  const rows = written.map((row) =>
    kind === "bubble"
      ? row.trim().replaceAll("-", ".").split(/\s+/)
      : [...row.trimEnd().replace(/[-_]/g, " ")],
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (height === 0 || height < heightOf(text, kind) || Math.max(width, height) > MOST_SIDE)
    return undefined;
  const blank = kind === "bubble" ? "." : " ";
  const board = cells({ width, height }).map(({ x, y }) => rows[y][x] ?? blank);
  const sheet = { width, height, planes: { board }, portals: [], belts: [], blank };
  if (kind === "sokoban") return sheet;
  const [upper, lower = upper] = written.map((row) => row.search(/\S/));
  const isFirstShifted = upper > lower || (upper === lower && rows[0].length < width);
  return {
    ...sheet,
    hex: { shifted: isFirstShifted ? 0 : 1, hasShortRows: rows.some((row) => row.length < width) },
  };
}

export function withRows(text: string, kind: RowsKind, sheet: Sheet): string {
  const [lines, first, count] = locate(text, kind);
  const rows = Array.from({ length: sheet.height }, (_, y) => {
    const places = Array.from({ length: sheet.width }, (_, x) => ({ x, y })).filter((at) =>
      contains(sheet, at),
    );
    const row = places.map((at) => valueAt(sheet, "board", at));
    if (sheet.hex) return (y % 2 === sheet.hex.shifted ? " " : "") + row.join(" ");
    // A row without a wall would look like a blank line or a title.
    return row.includes("#") ? row.join("").trimEnd() : row.join("").replaceAll(" ", "-");
  });
  // The widest row keeps the size of a room whose right side is still open.
  if (!sheet.hex && rows.every((row) => row.length < sheet.width))
    rows[0] = rows[0].padEnd(sheet.width, "-");
  return lines.toSpliced(first, count, ...rows).join("\n");
}

const RULE = /^([a-z]+(?:[-_ ](?:group|radius|rows))?)[\s=:,;]+(.*)/i;

/** A bubble level's rules are lines under its rows. This gives its lines, that of the rule or -1, and the first under the rows. */
function locateRule(text: string, name: string): [lines: string[], own: number, under: number] {
  const [lines, first, count] = locate(text, "bubble");
  const isOwn = (line: string, at: number) =>
    at >= first + count && plainName(RULE.exec(line.trim())?.[1] ?? "") === plainName(name);
  return [lines, lines.findIndex(isOwn), first + count];
}

export function ruleOf(text: string, name: string): string | undefined {
  const [lines, own] = locateRule(text, name);
  return RULE.exec(lines[own]?.trim() ?? "")?.[2].replace(/^"(.*)"$/, "$1");
}

/** Without a value, the rule's line is removed. */
export function withRule(text: string, name: string, value: string | undefined): string {
  const [lines, own, under] = locateRule(text, name);
  const line = value === undefined ? [] : [`${name} = ${value}`];
  return lines.toSpliced(own < 0 ? under : own, own < 0 ? 0 : 1, ...line).join("\n");
}

export function withTitle(text: string, kind: RowsKind, old: string, title: string): string {
  const [lines, first, count] = locate(text, kind);
  const isTitle = (line: string) =>
    old !== "" && !isRow(line, kind) && line.trimEnd().endsWith(old);
  const noted = lines.findIndex((line) => kind === "sokoban" && /^title\s*:/i.test(line));
  const own = noted < 0 ? lines.slice(0, first).findLastIndex(isTitle) : noted;
  const isAbove = kind === "bubble" || (own >= 0 && noted < 0);
  const line = title === "" ? [] : [isAbove ? `; ${title}` : `Title: ${title}`];
  return lines
    .toSpliced(own >= 0 ? own : isAbove ? first : first + count, own >= 0 ? 1 : 0, ...line)
    .join("\n");
}
