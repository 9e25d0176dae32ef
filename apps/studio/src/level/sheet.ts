// A board as it is painted: planes of cells, each with one thing that a cell can have.
import type { Pos } from "tilefall";

/** The most columns and rows that the studio paints. */
export const MOST_SIDE = 128;

export interface Belt {
  /** Its ends and corners. */
  readonly path: readonly Pos[];
  /** Which of the level's conveyors it is, unless it is new. */
  readonly index?: number;
}

export interface Sheet {
  readonly width: number;
  readonly height: number;
  /**
   * Each has a text for each cell in reading order, which is empty where the cell has nothing. They are
   * `board`, `jelly`, `covers`, `crates`, `special`, `gravity`, `exit`, `spawner`, the walls `right`
   * and `down`, and for each blocker `at:N` and `points:N`.
   */
  readonly planes: Readonly<Record<string, readonly string[]>>;
  readonly portals: readonly (readonly [from: Pos, to: Pos])[];
  readonly belts: readonly Belt[];
  /** What an erased cell has in `board`. */
  readonly blank: string;
  /** For bubbles: which rows are set in by half a cell, and whether those lack their last cell. */
  readonly hex?: { readonly shifted: 0 | 1; readonly hasShortRows: boolean };
}

/** What one cell has in each plane. */
export type Contents = Readonly<Record<string, string>>;

export const cellText = ({ x, y }: Pos): string => `${x},${y}`;
export const isSame = (a: Pos, b: Pos): boolean => a.x === b.x && a.y === b.y;

export function parseCell(text: unknown): Pos {
  const [x = 0, y = 0] = `${text}`.split(",").map(Number);
  return { x, y };
}

export function contains({ width, height, hex }: Sheet, { x, y }: Pos): boolean {
  const lacking = hex?.hasShortRows && y % 2 === hex.shifted ? 1 : 0;
  return x >= 0 && y >= 0 && x < width - lacking && y < height;
}

export function cells({ width, height }: Pick<Sheet, "width" | "height">): Pos[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: at % width,
    y: Math.floor(at / width),
  }));
}

export function valueAt(sheet: Sheet, plane: string, at: Pos): string {
  return (contains(sheet, at) && sheet.planes[plane]?.[at.y * sheet.width + at.x]) || "";
}

export function contentsAt(sheet: Sheet, at: Pos): Contents {
  return Object.fromEntries(
    Object.keys(sheet.planes).map((plane) => [plane, valueAt(sheet, plane, at)]),
  );
}

export function erased(sheet: Sheet): Contents {
  return {
    ...Object.fromEntries(Object.keys(sheet.planes).map((plane) => [plane, ""])),
    board: sheet.blank,
  };
}

/** A copy with these contents put into these cells. Those outside it are passed over. */
export function painted(sheet: Sheet, marks: Iterable<readonly [Pos, Contents]>): Sheet {
  const changed: Record<string, string[]> = {};
  for (const [at, contents] of marks) {
    if (!contains(sheet, at)) continue;
    for (const [plane, value] of Object.entries(contents)) {
      changed[plane] ??= [...(sheet.planes[plane] ?? Array(sheet.width * sheet.height).fill(""))];
      changed[plane][at.y * sheet.width + at.x] = value;
    }
  }
  return { ...sheet, planes: { ...sheet.planes, ...changed } };
}

/** The cells from one to another in a straight line, or as near to that as steps along edges get. */
export function line(from: Pos, to: Pos): Pos[] {
  const all = [from];
  for (
    let { x, y } = from;
    (x !== to.x || y !== to.y) && all.length < 2 * MOST_SIDE;
    all.push({ x, y })
  ) {
    if (Math.abs(to.x - x) >= Math.abs(to.y - y)) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
  }
  return all;
}

export function beltCells({ path }: Belt): Pos[] {
  return path.flatMap((at, index) => (index === 0 ? [at] : line(path[index - 1], at).slice(1)));
}

export function rectangle(a: Pos, b: Pos): Pos[] {
  const size = { width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
  return cells(size).map(({ x, y }) => ({ x: x + Math.min(a.x, b.x), y: y + Math.min(a.y, b.y) }));
}

/** Without the portals and conveyors that touch such a cell. */
export function withoutFixtures(sheet: Sheet, isGone: (at: Pos) => boolean): Sheet {
  const portals = sheet.portals.filter((ends) => !ends.some(isGone));
  return { ...sheet, portals, belts: sheet.belts.filter((belt) => !beltCells(belt).some(isGone)) };
}

/** Cells are added and taken away at the right and at the bottom. */
export function resized(sheet: Sheet, width: number, height: number): Sheet {
  const empty = { ...sheet, width, height, planes: {} };
  const marks = cells(empty).map(
    (at) => [at, contains(sheet, at) ? contentsAt(sheet, at) : erased(sheet)] as const,
  );
  return withoutFixtures(painted(empty, marks), (at) => !contains(empty, at));
}
