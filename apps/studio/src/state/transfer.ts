// Work that comes and goes: files and links.
import { fileText, GAME_NAMES, type StudioKind } from "../files/campaign";
import { MOST_BYTES, openFile, openText } from "../files/open";
import { fieldsOf, written } from "../files/syntax";
import { fileName } from "../level/samples";
import { complain, tell } from "./notice";
import { campaign, kind, open, source, syntax } from "./work";

export async function openUpload(file: File): Promise<void> {
  try {
    if (file.size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
    open(openFile(file.name, new Uint8Array(await file.arrayBuffer()), kind.value));
    tell(`Opened ${campaign.value.name} for the game ${GAME_NAMES[kind.value]}.`);
  } catch (error) {
    complain(error, `${file.name} was not opened: `);
  }
}

export function download(name = campaign.value.name, contents = fileText(campaign.value)): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** What follows the `#` is sent to no server. */
export function linkToLevel(): string {
  return new URL(
    `#${new URLSearchParams({ game: kind.value, level: source.value })}`,
    location.href,
  ).href;
}

export function followLink(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [game, level] = [fields.get("game") as StudioKind, fields.get("level")];
  if (level === null) return;
  // A reload then shows the work as it has been edited.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    if (!Object.hasOwn(GAME_NAMES, game)) throw new Error("it names no game of the studio");
    const opened = openText(fileName(game), level, game);
    open(opened.syntax === "json" ? { ...opened, name: `my-${game}.json` } : opened);
  } catch (error) {
    complain(error, "The link's level was not opened: ");
  }
}

export function otherFormat(): "toml" | "json" | undefined {
  return syntax.value === "rows" ? undefined : syntax.value === "json" ? "toml" : "json";
}

export function downloadConverted(format: "toml" | "json"): void {
  const { name, levels } = campaign.value;
  try {
    const all = levels.map((it) => fieldsOf(it.text, syntax.value));
    const contents =
      format === "json"
        ? `${JSON.stringify({ level: all }, null, 2)}\n`
        : all.map((it) => written(it, format)).join("\n");
    download(`${name.replace(/\.\w+$/, "")}.${format}`, contents);
  } catch (error) {
    complain(error, "A level's text has a fault: ");
  }
}
