// A file of levels, cut so that joining the pieces gives it back exactly.
import { type Kind, readLevels } from "tilefall";
import { asFile, type Syntax } from "./syntax";
import { withHeader } from "./toml";

export type StudioKind = Exclude<Kind, "samegame" | "diamond_dash">;
export type LevelKind = Exclude<StudioKind, "bubble" | "sokoban">;

export const GAME_NAMES: Record<StudioKind, string> = {
  match3: "Match-3",
  collapse: "Collapse",
  link: "Link",
  bubble: "Bubble shooter",
  sokoban: "Sokoban",
};

export interface Entry {
  readonly text: string;
  /** As the text has it, or had it when it could last be read. */
  readonly title: string;
  /** In TOML's `level = [ … ]`, where they are outside its text. */
  readonly comments?: { readonly above: readonly string[]; readonly beside: string };
}

export interface Campaign {
  /** That of its file. */
  readonly name: string;
  readonly kind: StudioKind;
  readonly syntax: Syntax;
  readonly levels: readonly Entry[];
  /** What stands before each level, and after the last. They stay in place when levels are moved. */
  readonly gaps: readonly string[];
  /** Whether the file began with a byte order mark. */
  readonly hasMark: boolean;
  /** How the lines of the file end. Here they end in a line feed. */
  readonly lineEnd: string;
}

export function isLevelKind(kind: StudioKind): kind is LevelKind {
  return kind !== "bubble" && kind !== "sokoban";
}

export function entry(
  { kind, syntax }: Pick<Campaign, "kind" | "syntax">,
  text: string,
  title = "",
): Entry {
  try {
    const [first] = readLevels(kind, asFile(text, syntax));
    return { text, title: first.error ? title : first.title };
  } catch {
    return { text, title };
  }
}

export function fileText({ syntax, levels, gaps, hasMark, lineEnd }: Campaign): string {
  const isSeveral = syntax === "toml" && levels.length > 1;
  const text =
    levels
      .map((it, index) => gaps[index] + (isSeveral ? asOneOfSeveral(it.text) : it.text))
      .join("") + gaps[levels.length];
  return (hasMark ? "\ufeff" : "") + text.replaceAll("\n", lineEnd);
}

export const LEVEL_HEADER = /^[ \t]*\[\[[ \t]*["']?levels?["']?[ \t]*\]\]/im;

/** A level that was the whole file has to say where it starts. */
function asOneOfSeveral(text: string): string {
  if (LEVEL_HEADER.test(text)) return text;
  const table = /^([ \t]*)\[([ \t]*levels?[ \t]*)\]/im;
  try {
    return table.test(text) ? text.replace(table, "$1[[$2]]") : withHeader(text);
  } catch {
    // Its fault then stays its own.
    return `[[level]]\n${text}`;
  }
}

/** The comments of an entry of a list, from the gaps before it and after it. */
export function commentsBetween(before: string, after: string): Entry["comments"] {
  const lines = before
    .slice(before.search(/^[^#\n]*[[,]/m))
    .split("\n")
    .slice(1);
  return {
    above: lines.filter((it) => /^\s*#/.test(it)),
    beside: /^[ \t,]*(#.*)/.exec(after)?.[1] ?? "",
  };
}

/** The gaps of a list with each entry on its own line, between its comments. */
function gapsWithComments({ gaps }: Campaign, levels: readonly Entry[]): string[] {
  const head = /^(.*\n)*?[^#\n]*\[.*/.exec(gaps[0])?.[0] ?? gaps[0];
  const tail = (gaps.at(-1) ?? "").replace(/^[ \t,]*(#.*)?\n?/, "");
  const before = (it?: Entry) => (it ? [...(it.comments?.above ?? []), "  "].join("\n") : tail);
  const after = ({ comments }: Entry) => `, ${comments?.beside ?? ""}`.trimEnd();
  return [
    `${head.trimEnd()}\n${before(levels[0])}`,
    ...levels.map((it, index) => `${after(it)}\n${before(levels[index + 1])}`),
  ];
}

/** The same file with other levels, or with the same in another order. */
export function withLevels(campaign: Campaign, levels: readonly Entry[]): Campaign {
  const { syntax } = campaign;
  if (syntax === "listed") return { ...campaign, levels, gaps: gapsWithComments(campaign, levels) };
  let [head, tail] = [campaign.gaps[0], campaign.gaps.at(-1) ?? ""];
  const between = campaign.gaps.slice(1, -1);
  const isList = syntax === "json" && (head.includes("[") || between.length === 0);
  if (isList && !head.includes("[")) [head, tail] = [`${head}[`, `]${tail}`];
  // Boards that only a title parted need a blank line once they are moved.
  const gap = (index: number) =>
    syntax === "rows" ? "\n\n" : (between[index] ?? between.at(-1) ?? (isList ? ",\n" : "\n\n"));
  return {
    ...campaign,
    levels,
    gaps: [head, ...levels.slice(1).map((_, index) => gap(index)), tail],
  };
}
