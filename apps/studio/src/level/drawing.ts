// A drawing of a level file: one character for each cell.
import type { Pos } from "tilefall";
import type { Value } from "../files/changes";

/** People also part cells with these, unless a blocker has one for its symbol. */
const SEPARATORS = ",;|";

function lines(drawing: Value | undefined): string[] {
  const text = Array.isArray(drawing)
    ? drawing.join("\n")
    : typeof drawing === "string"
      ? drawing
      : "";
  return text.split(/\r\n?|\n/).filter((row) => row.trim() !== "");
}

export function rowsOf(drawing: Value | undefined, symbols = ""): string[][] {
  const isCell = (it: string) =>
    it.trim() !== "" && (symbols.includes(it) || !SEPARATORS.includes(it));
  return lines(drawing).map((row) => [...row].filter(isCell));
}

/** The cells of a footprint. */
export function markedCells(drawing: Value | undefined): Pos[] {
  return rowsOf(drawing).flatMap((row, y) =>
    row.flatMap((it, x) => (it === "#" ? [{ x, y }] : [])),
  );
}

/** These rows in the style of another drawing: as a list or as one text, with its indent and its separator. */
export function drawn(rows: string[][], model: Value | undefined): Value {
  const typed = lines(model);
  const separator =
    /^[^\s,;|]([\s,;|]+)[^\s,;|](\1[^\s,;|])*$/.exec(typed[0]?.trim() ?? "")?.[1] ?? "";
  const indent = /^\s*/.exec(typed[0] ?? "")?.[0] ?? "";
  const texts = rows.map((row, y) =>
    rowsOf(typed[y])[0]?.join() === row.join() ? typed[y] : indent + row.join(separator),
  );
  return Array.isArray(model) ? texts : texts.map((row) => `${row}\n`).join("");
}
