// Draws a board as it is painted, whether or not a game can start from it.
import type { Point, Pos } from "tilefall";
import type { Element } from "../level/elements";
import { beltCells, cells, contains, type Sheet, valueAt } from "../level/sheet";
import { drawBelt, drawPortal, drawWall } from "./fixtures";
import type { Look } from "./looks";
import type { Extent, Stage } from "./stage";
import { gravityArrow } from "./tiles";

/** What the symbols of a board stand for. */
export interface Legend {
  readonly elements: readonly Element[];
  /** For bubbles: the letter of each role. */
  readonly roles: Readonly<Record<string, string>>;
}

const SYMBOLS: Record<string, string> = { "?": "random", "#": "wall", "*": "item", ".": "empty" };
const SOKOBAN: Record<string, string[]> = {
  "#": ["wall"],
  $: ["box"],
  ".": ["goal"],
  "*": ["box_on_goal"],
  "@": ["player"],
  "+": ["goal", "player"],
};
const DEPTHS = ["floor", "under", "in", "over"];

function extentOf({ width, height, hex }: Sheet): Extent {
  return { width: width + (hex && !hex.hasShortRows ? 0.5 : 0), height, isHex: !!hex };
}

export function centreOf({ hex }: Sheet, { x, y }: Pos): Point {
  return { x: x + (y % 2 === hex?.shifted ? 0.5 : 0), y };
}

/** The inverse, with the half column of a row that is set in taken away. */
export function unshifted({ hex }: Sheet, { x, y }: Point): Point {
  return { x: x - (Math.abs(Math.round(y)) % 2 === hex?.shifted ? 0.5 : 0), y };
}

function lookOf(
  { name, layer, colour, hitPoints, footprint }: Element,
  part = 0,
  points = hitPoints,
): Look {
  return { name, layer, sort: "blocker", colour, hitPoints: points, footprint, part };
}

/** What a cell holds, from the lowest up. */
export function looksAt(sheet: Sheet, { elements, roles }: Legend, at: Pos): Look[] {
  const has = (plane: string, place = at) => valueAt(sheet, plane, place);
  const board = has("board");
  if (sheet.blank === " ") return (SOKOBAN[board] ?? []).map((name) => ({ name }));
  const colour = /^[0-9a-z]$/i.test(board) ? board.toUpperCase() : null;
  if (sheet.hex) {
    const name = Object.keys(roles).find((role) => roles[role] === colour);
    return name
      ? [{ name, sort: name === "stone" ? "blocker" : "special" }]
      : colour
        ? [{ name: "plain", colour }]
        : [];
  }
  const own = (name: string, layer: string, points: string): Look[] =>
    points ? [{ name, layer, sort: "blocker", hitPoints: Number(points) }] : [];
  const blockers = [...own("jelly", "under", has("jelly")), ...own("cover", "over", has("covers"))];
  if (board === "=") blockers.push(...own("crate", "in", has("crates") || "1"));
  for (const element of elements) {
    const { symbol, index, footprint } = element;
    const part = footprint.findIndex(({ x, y }) =>
      has(`at:${index}`, { x: at.x - x, y: at.y - y }),
    );
    const points = Number(has(`points:${index}`)) || undefined;
    const continues =
      footprint.length > 1 &&
      [
        { x: at.x - 1, y: at.y },
        { x: at.x, y: at.y - 1 },
      ].some((it) => has("board", it) === symbol);
    if (part >= 0 || points || board === symbol)
      blockers.push(lookOf(element, part >= 0 ? part : Number(continues), points));
  }
  const special = has("special");
  const tile: Look = special
    ? { name: special, sort: "special", colour }
    : colour
      ? { name: "plain", colour }
      : { name: SYMBOLS[board] ?? "random" };
  const isFilled = board === "_" || blockers.some((it) => it.layer === "in");
  const depth = (look: Look) => DEPTHS.indexOf(look.layer ?? "in");
  return [...blockers, ...(isFilled ? [] : [tile])].sort((a, b) => depth(a) - depth(b));
}

export function drawSheet(stage: Stage, sheet: Sheet, legend: Legend): void {
  const all = cells(sheet).filter((at) => contains(sheet, at));
  const open = all.filter((at) => valueAt(sheet, "board", at) !== "_");
  stage.begin(extentOf(sheet));
  for (const at of open)
    stage.stamp({ name: "floor" }, centreOf(sheet, at), 1, sheet.hex ? 0.86 : 1);
  for (const path of sheet.belts.map(beltCells)) {
    for (const [index, at] of path.entries()) {
      const [from, to] = path[index + 1] ? [at, path[index + 1]] : [path[index - 1] ?? at, at];
      drawBelt(stage, at, to.x - from.x, to.y - from.y);
    }
  }
  const isBent = sheet.planes.gravity?.some((arrow) => arrow && arrow !== "v");
  for (const at of open) {
    for (const look of looksAt(sheet, legend, at)) stage.stamp(look, centreOf(sheet, at));
    const [spawner, arrow] = ["spawner", "gravity"].map((plane) => valueAt(sheet, plane, at));
    if (spawner) stage.stamp({ name: "spawner", count: Number(spawner) + 1 }, at);
    if (valueAt(sheet, "exit", at)) stage.stamp({ name: "exit" }, at);
    if (isBent && arrow) gravityArrow(stage.at(at), arrow, "#e6e9ff");
  }
  for (const side of ["right", "down"] as const) {
    for (const at of all.filter((it) => valueAt(sheet, side, it)))
      drawWall(stage, at, side, Number(valueAt(sheet, side, at)) || null);
  }
  for (const [index, ends] of sheet.portals.entries()) drawPortal(stage, ends, index);
}
