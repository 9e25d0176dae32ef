// Changes one value in TOML, and leaves its comments and all else as they were typed.
import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { type Change, type Fields, isFields, type Path, type Value } from "./changes";

/** Something that is written in the text, and the path of its value. */
interface Spot {
  path: Path;
  node: AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLContentNode;
}

/** One edit asks for the same text several times. */
let latest: { text: string; program: AST.TOMLProgram } | undefined;

export function parse(text: string): AST.TOMLProgram {
  if (latest?.text !== text) latest = { text, program: parseTOML(text, { tomlVersion: "1.1" }) };
  return latest.program;
}

export function read(text: string): Fields {
  const program = parse(text);
  // The parser would follow such a key into JavaScript's own objects, and write there.
  const unsafe = spotsOf(program)
    .flatMap((it) => it.path)
    .find((key) => key in Object.prototype);
  if (unsafe) throw new Error(`A level with the key ${unsafe} can only be edited as text.`);
  return getStaticTOMLValue(program) as Fields;
}

function spots(text: string): Spot[] {
  return spotsOf(parse(text));
}

function spotsOf(program: AST.TOMLProgram): Spot[] {
  const all: Spot[] = [];
  function visit(node: Spot["node"], path: Path): void {
    all.push({ path, node });
    if (node.type === "TOMLValue") return;
    if (node.type === "TOMLArray") {
      for (const [index, item] of node.elements.entries()) visit(item, [...path, index]);
      return;
    }
    for (const entry of node.body) {
      if (entry.type === "TOMLTable") visit(entry, entry.resolvedKey);
      else visit(entry.value, [...path, ...getStaticTOMLValue(entry.key)]);
    }
  }
  visit(program.body[0], []);
  return all;
}

const startsWith = (path: Path, start: Path) => start.every((key, at) => path[at] === key);
const isAt = (spot: Spot, path: Path) =>
  spot.path.length === path.length && startsWith(spot.path, path);
const splice = (text: string, from: number, to: number, inserted = "") =>
  text.slice(0, from) + inserted + text.slice(to);
const lineStart = (text: string, at: number) => text.slice(0, at).lastIndexOf("\n") + 1;
const lineEnd = (text: string, at: number) => at + `${text.slice(at)}\n`.search(/\r?\n/);

function key(path: Path): string {
  const names = path.filter((it) => typeof it === "string");
  return names.map((name) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name))).join(".");
}

function entries(fields: Fields): string[] {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  return given.map(([name, value]) => `${key([name])} = ${inline(value as Value)}`);
}

function inline(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (isFields(value)) return `{ ${entries(value).join(", ")} }`.replace("{  }", "{}");
  if (typeof value !== "string") return `${value}`;
  const quoted = (line: string) => JSON.stringify(line).replaceAll("\x7f", "\\u007f");
  if (!value.includes("\n")) return quoted(value);
  return `"""\n${value
    .split("\n")
    .map((line) => quoted(line).slice(1, -1))
    .join("\n")}"""`;
}

/** A whole level, under its header. */
export function write(level: Fields): string {
  return `[[level]]\n${entries(level).join("\n")}\n`;
}

export function change(text: string, { path, value, inserts, swaps }: Change): string {
  const all = spots(text);
  if (swaps) return swap(text, all, path);
  const own = all.find((spot) => isAt(spot, path));
  if (value === undefined || value === null) {
    const [rest, owner] = [remove(text, path), path.slice(0, -1)];
    // A table that was only implied would go with its last field.
    const isGone =
      typeof path.at(-1) === "string" && !spots(rest).some((spot) => startsWith(spot.path, owner));
    return isGone ? change(rest, { path: owner, value: {} }) : rest;
  }
  if (own && !inserts && own.node.type !== "TOMLTable")
    return splice(text, ...own.node.range, inline(value));
  if (!inserts && all.some((spot) => startsWith(spot.path, path))) {
    return change(remove(text, path), { path, value, inserts: typeof path.at(-1) === "number" });
  }
  const index = path.at(-1);
  return typeof index === "number"
    ? addItem(text, all, path, index, value)
    : addField(text, all, path, value);
}

/** Each item takes its comments along. */
function swap(text: string, all: Spot[], path: Path): string {
  const [first, second] = [0, 1].map((next) => {
    const nodes = all.filter((it) =>
      startsWith(it.path, path.with(-1, Number(path.at(-1)) + next)),
    );
    const [start, end] = [nodes[0].node.range[0], Math.max(...nodes.map((it) => it.node.range[1]))];
    const [, comma = "", comment = ""] = /^([ \t]*,)?([ \t]*#.*)?/.exec(text.slice(end)) ?? [];
    return {
      start,
      item: text.slice(start, end),
      comma,
      comment,
      end: end + comma.length + comment.length,
    };
  });
  const gap = text.slice(first.end, second.start);
  const [upper, lower] =
    gap.includes("\n") && /^[ \t]*(\n|$)/.test(text.slice(second.end))
      ? [second, first]
      : [first, second];
  return splice(
    text,
    first.start,
    second.end,
    second.item + first.comma + upper.comment + gap + first.item + second.comma + lower.comment,
  );
}

function addField(text: string, all: Spot[], path: Path, value: Value): string {
  // A table that only dotted keys or deeper headers imply gets a dotted key too.
  const owner = all
    .filter((spot) => startsWith(path, spot.path))
    .sort((a, b) => b.path.length - a.path.length)[0];
  const entry = `${key(path.slice(owner.path.length))} = ${inline(value)}`;
  const { node } = owner;
  const last = "body" in node ? node.body.findLast((it) => it.type === "TOMLKeyValue") : undefined;
  if (node.type === "TOMLInlineTable") {
    return last
      ? splice(text, last.range[1], last.range[1], `, ${entry}`)
      : splice(text, ...node.range, `{ ${entry} }`);
  }
  if (!last && node.type !== "TOMLTable") return `${entry}\n${text}`;
  const end = lineEnd(text, last?.range[1] ?? node.range[0]);
  return splice(text, end, end, `\n${entry}`);
}

function addItem(text: string, all: Spot[], path: Path, index: number, value: Value): string {
  const list = path.slice(0, -1);
  const node = all.find((spot) => isAt(spot, list))?.node;
  if (node?.type === "TOMLArray") return addToList(text, node, index, inline(value));
  const earlier = all.filter((spot) => startsWith(spot.path, [...list, index - 1]));
  const first = all.find((spot) => isAt(spot, [...list, 0]));
  if (!isFields(value) || (!first && index === 0)) return rewriteList(text, list, index, value);
  const table = [`[[${key(list)}]]`, ...entries(value)].join("\n");
  if (first && index === 0)
    return splice(text, first.node.range[0], first.node.range[0], `${table}\n\n`);
  const end = lineEnd(text, Math.max(...earlier.map((spot) => spot.node.range[1])));
  return splice(text, end, end, `\n\n${table}`);
}

/** A list of tables under headers cannot hold anything else. */
function rewriteList(text: string, path: Path, index: number, value: Value): string {
  const items = path.reduce(
    (it: Value | undefined, step) => (it as Fields | undefined)?.[step],
    read(text),
  );
  return change(text, { path, value: ((items ?? []) as Value[]).toSpliced(index, 0, value) });
}

function addToList(text: string, list: AST.TOMLArray, index: number, item: string): string {
  const [before, next] = [list.elements[index - 1], list.elements[index]];
  const neighbour = next ?? before;
  if (!neighbour) return splice(text, list.range[0] + 1, list.range[0] + 1, item);
  const indent = text.slice(lineStart(text, neighbour.range[0]), neighbour.range[0]);
  const gap = indent.trim() === "" ? `\n${indent}` : " ";
  if (next) return splice(text, next.range[0], next.range[0], `${item},${gap}`);
  // A comment stays beside the item that it is about.
  const rest = /^\s*,[ \t]*(#.*)?(?=\r?\n)/.exec(text.slice(before.range[1]))?.[0];
  const end = before.range[1] + (rest?.length ?? 0);
  return splice(text, end, end, rest ? `${gap}${item},` : `,${gap}${item}`);
}

function remove(text: string, path: Path): string {
  const within = spots(text).filter((spot) => startsWith(spot.path, path));
  const outermost = within.filter(
    ({ node }) => !within.some((it) => it.node === node.parent || it.node === node.parent?.parent),
  );
  return outermost.reduceRight((rest, { node }) => {
    const whole = node.parent?.type === "TOMLKeyValue" ? node.parent : node;
    const isListed = whole.parent?.type === "TOMLArray" || whole.parent?.type === "TOMLInlineTable";
    return isListed ? removeListed(rest, ...whole.range) : removeLines(rest, ...whole.range);
  }, text);
}

function removeLines(text: string, start: number, end: number): string {
  const after = lineEnd(text, end);
  if (after === text.length) return text.slice(0, lineStart(text, start)).trimEnd();
  return splice(text, lineStart(text, start), after + (text[after] === "\r" ? 2 : 1));
}

function removeListed(text: string, start: number, end: number): string {
  const comma = /^\s*,[ \t]*/.exec(text.slice(end))?.[0].length ?? 0;
  const [before, after] = [text.slice(0, start), text.slice(end + comma)];
  if (/\n[ \t]*$/.test(before) && /^[ \t]*(#|\r?\n)/.test(after))
    return removeLines(text, start, end + comma);
  return (comma ? before : before.replace(/,[ \t]*$/, "")) + after;
}

/** A level that stands alone, with a header, so that it can be one of several. */
export function withHeader(text: string): string {
  const { body } = parse(text).body[0];
  const start = body.length > 0 ? lineStart(text, body[0].range[0]) : text.length;
  const tables = body.filter((it) => it.type === "TOMLTable");
  const nested = tables.reduceRight(
    (rest, { key }) => splice(rest, key.range[0], key.range[0], "level."),
    text,
  );
  return splice(nested, start, start, "[[level]]\n");
}
