// One level of match-3, collapse or link as text, and its fields as they are written there.
import equal from "fast-deep-equal";
import { applyEdits, modify } from "jsonc-parser";
import { changes, type Fields, isFields, type Path, type Value } from "./changes";
import * as toml from "./toml";

/** `listed` is an entry of TOML's `level = [ … ]`. The other games have their `rows`. */
export type Syntax = "toml" | "listed" | "json" | "rows";

const LISTED = "level = ";

/** The level as a file of its own. */
export function asFile(text: string, syntax: Syntax): string {
  return syntax === "listed" ? LISTED + text : text;
}

/** The level's fields, and their path in its text. */
function locate(text: string, syntax: Syntax): [Fields, Path] {
  const document: Fields = syntax === "json" ? JSON.parse(text) : toml.read(asFile(text, syntax));
  const name = Object.keys(document).find((key) => /^levels?$/i.test(key));
  if (name === undefined) return [document, []];
  const held = document[name];
  const [level, path] = Array.isArray(held) ? [held[0], [name, 0]] : [held, [name]];
  if (!isFields(level)) throw new Error("The text holds no level.");
  return [level, path];
}

/** It throws if the text is not sound. */
export function fieldsOf(text: string, syntax: Syntax): Fields {
  return locate(text, syntax)[0];
}

/** The text with these fields. What is not changed stays as it was typed. */
export function withFields(text: string, syntax: Syntax, fields: Fields): string {
  const [old, root] = locate(text, syntax);
  const wanted: Value = JSON.parse(JSON.stringify(fields));
  let file = asFile(text, syntax);
  for (const change of changes(old, wanted, root)) {
    const formattingOptions = file.includes("\n") ? { insertSpaces: true, tabSize: 2 } : undefined;
    const options = { formattingOptions, isArrayInsertion: change.inserts };
    file =
      syntax === "json"
        ? applyEdits(
            file,
            modify(
              file,
              change.path.slice(0, change.swaps ? -1 : undefined),
              change.value,
              options,
            ),
          )
        : toml.change(file, change);
  }
  const edited = file.slice(asFile("", syntax).length);
  if (!equal(fieldsOf(edited, syntax), wanted)) {
    throw new Error(
      "That change does not fit the way that this level is written. Make it in the text.",
    );
  }
  return edited;
}

/** A new level. */
export function written(fields: Fields, syntax: Syntax): string {
  if (syntax === "toml") return toml.write(fields);
  return syntax === "json" ? JSON.stringify(fields, null, 2) : withFields("{}", syntax, fields);
}
