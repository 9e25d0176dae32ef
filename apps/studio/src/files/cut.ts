// Finds where in a file each of its levels is written.
import equal from "fast-deep-equal";
import { createScanner, parseTree } from "jsonc-parser";
import { type ListedLevel, readLevels } from "tilefall";
import { isLevelKind, LEVEL_HEADER, type StudioKind } from "./campaign";
import type { Syntax } from "./syntax";
import * as toml from "./toml";

type Range = readonly [start: number, end: number];

/** It is `undefined` for a file whose levels cannot be edited and moved as pieces of it. */
export function cut(
  text: string,
  kind: StudioKind,
  listed: ListedLevel[],
): [Syntax, Range[]] | undefined {
  if (!isLevelKind(kind)) {
    if (/^\s*(<|\{\s*")/.test(text)) return undefined;
    const ranges = untilNext(text, rowStarts(text, kind, listed));
    const isWhole = ({ level }: ListedLevel, index: number) =>
      !level ||
      equal(
        levelsIn(kind, text.slice(...ranges[index])).map((it) => it.level),
        [level],
      );
    return listed.every(isWhole) ? ["rows", ranges] : undefined;
  }
  if (/^\s*(\[\s*)?\{\s*["}]/.test(text)) {
    const ranges = jsonRanges(text);
    const isOneList = ranges
      .slice(1)
      .every(([start], index) => !/[\]{]/.test(text.slice(ranges[index][1], start)));
    return isOneList ? ["json", ranges] : undefined;
  }
  if (LEVEL_HEADER.test(text)) return ["toml", untilNext(text, headerStarts(text, listed.length))];
  if (!/^[ \t]*["']?[\w.]*board["']?[ \t]*=|^[ \t]*levels?[ \t]*=/im.test(text)) return undefined;
  const [first] = toml.parse(text).body[0].body;
  if (
    first.type === "TOMLKeyValue" &&
    first.value.type === "TOMLArray" &&
    /^\s*levels?\s*=/i.test(text.slice(first.range[0]))
  ) {
    return ["listed", first.value.elements.map((it) => it.range)];
  }
  return ["toml", untilNext(text, [0])];
}

/** Each level runs up to the next, but for the blank lines between them. */
function untilNext(text: string, starts: number[]): Range[] {
  return starts.map((start, index) => [
    start,
    start + text.slice(start, starts[index + 1]).trimEnd().length,
  ]);
}

function lineOffsets(lines: string[]): number[] {
  let offset = 0;
  return lines.map((line) => {
    offset += line.length + 1;
    return offset - line.length - 1;
  });
}

/** The comments directly above a header are about its level. Those that open the file are about the file, unless each level has some. */
function headerStarts(text: string, count: number): number[] {
  const lines = text.split("\n");
  const offsets = lineOffsets(lines);
  let headers = [...lines.keys()].filter((index) => LEVEL_HEADER.test(lines[index]));
  // Some are inside of texts. The parser is the second choice, since it stops at one faulty level.
  if (headers.length > count) {
    const tables = new Set(toml.parse(text).body[0].body.map((it) => it.loc.start.line - 1));
    headers = headers.filter((index) => tables.has(index));
  }
  const starts = headers.map((header) => {
    let first = header;
    while (/^\s*#(?!:schema)/.test(lines[first - 1] ?? "")) first--;
    return first;
  });
  if (starts[0] === 0 && starts[1] === headers[1]) starts[0] = headers[0];
  return starts.map((index) => offsets[index]);
}

function levelsIn(kind: StudioKind, text: string): ListedLevel[] {
  try {
    return readLevels(kind, text);
  } catch {
    return [];
  }
}

/** A level starts with the lines directly above its board, or with its title above a blank line. */
function rowStarts(text: string, kind: StudioKind, listed: ListedLevel[]): number[] {
  const lines = text.split("\n");
  const offsets = lineOffsets(lines);
  const isBlank = (index: number) => lines[index].trim() === "";
  return listed.map(({ line, title }, index) => {
    const floor = listed[index - 1]?.line ?? 0;
    const upFrom = (start: number, isTaken: (above: number) => boolean) => {
      let first = start;
      while (first > floor && isTaken(first - 1)) first--;
      return first;
    };
    const own = upFrom(line - 1, (above) => !isBlank(above));
    // No blank line parts it from the board before.
    if (index > 0 && own === floor)
      return offsets[upFrom(line - 1, (above) => /^\s*[;']|^level/i.test(lines[above]))];
    const [below, heading] = [
      upFrom(own, isBlank),
      upFrom(upFrom(own, isBlank), (above) => !isBlank(above)),
    ];
    const end = (listed[index + 1]?.line ?? Number.POSITIVE_INFINITY) - 1;
    const lacksTitle =
      title !== "" && levelsIn(kind, lines.slice(own, end).join("\n"))[0]?.title !== title;
    const isAbove =
      lacksTitle &&
      (index === 0 || heading > floor) &&
      lines.slice(heading, below).join().includes(title);
    return offsets[isAbove ? heading : own];
  });
}

/** One object, a list of them, an object that holds the list, or one object after another. */
function jsonRanges(text: string): Range[] {
  const ranges: Range[] = [];
  const scanner = createScanner(text, true);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const root = parseTree(text.slice(start));
    if (!root) break;
    const field =
      root.type === "object" &&
      root.children?.find((it) => /^levels?$/i.test(it.children?.[0].value));
    const held = (field ? field.children?.[1] : undefined) ?? root;
    const levels = held.type === "array" ? (held.children ?? []) : [held];
    for (const { offset, length } of levels) ranges.push([start + offset, start + offset + length]);
    scanner.setPosition(start + root.length);
  }
  return ranges;
}
