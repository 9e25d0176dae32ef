// From a file to a campaign. The engine says what the levels are.
import { type ListedLevel, readLevels, textOf } from "tilefall";
import { type Campaign, commentsBetween, isLevelKind, type StudioKind } from "./campaign";
import type { Fields } from "./changes";
import { cut } from "./cut";
import { written } from "./syntax";

export const MOST_BYTES = 8_000_000;
export const MOST_LEVELS = 10_000;

const CONVERTED = " (converted)";

/** `preferred` is the game to take it for, where the file does not tell. It throws a message for the user. */
export function openFile(name: string, bytes: Uint8Array, preferred: StudioKind): Campaign {
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb;
  const text = textOf(bytes);
  const named = (["match3", "collapse", "link", "bubble"] as const).find((kind) =>
    name.toLowerCase().replace("match-3", "match3").includes(kind),
  );
  const levelGame =
    [named, preferred, "match3" as const].find((kind) => kind && isLevelKind(kind)) ?? "match3";
  const isRows =
    !/\.(toml|json)$/i.test(name) &&
    !/^[ \t]*((board|"?levels?"?)[ \t]*[=:]|\[\[|\{\s*")/im.test(text);
  // Boards of colours are levels of several games, but only a bubble board has every other row set in.
  const isBubbles =
    named === "bubble" || (!named && (preferred === "bubble" || /^\S.*\n +\S/m.test(text)));
  const isSokoban = /\.(sok|xsb|slc)$/i.test(name) || /#.*#/.test(text);
  const kind = !isRows ? levelGame : isSokoban ? "sokoban" : isBubbles ? "bubble" : levelGame;
  return { ...openText(name, text, kind), hasMark };
}

export function openText(name: string, file: string, kind: StudioKind): Campaign {
  const lineEnd = /(?<!\r)\n/.test(file) ? "\n" : (/\r\n?/.exec(file)?.[0] ?? "\n");
  const text = file.replaceAll(lineEnd, "\n").replace(/\r(?!\n)/g, "\n");
  const listed = readLevels(kind, text);
  const fault = listed.every((it) => it.error) && listed[0].error;
  if (fault) throw fault;
  if (listed.length > MOST_LEVELS)
    throw new Error(`it has ${listed.length} levels, and the studio takes ${MOST_LEVELS}`);
  const [syntax, ranges] = cut(text, kind, listed) ?? [];
  if (!syntax || ranges?.length !== listed.length) return converted(name, kind, listed);
  const gaps = [
    ...ranges.map(([start], index) => text.slice(ranges[index - 1]?.[1] ?? 0, start)),
    text.slice(ranges.at(-1)?.[1]),
  ];
  return {
    name,
    kind,
    syntax,
    levels: ranges.map((range, index) => ({
      text: text.slice(...range),
      title: listed[index].title,
      comments: syntax === "listed" ? commentsBetween(gaps[index], gaps[index + 1]) : undefined,
    })),
    gaps,
    hasMark: false,
    lineEnd,
  };
}

/** Bare boards and XML cannot be edited in place. They get another name, so the file is not replaced. */
function converted(name: string, kind: StudioKind, listed: ListedLevel[]): Campaign {
  const texts = listed.map(({ level, title, error }) => {
    if (error) throw error;
    if (kind === "bubble" || name.includes(CONVERTED))
      throw new Error("its levels cannot be told apart");
    if ("cells" in level) return `${level.cells.replaceAll("-", " ").trimEnd()}\nTitle: ${title}\n`;

    return written(level as unknown as Fields, "toml");
  });
  const ending = kind === "sokoban" ? "sok" : "toml";
  return openText(`${name.replace(/\.\w+$/, "")}${CONVERTED}.${ending}`, texts.join("\n"), kind);
}
