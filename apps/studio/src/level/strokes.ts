// What a gesture does to a sheet.
import { floodFill, type Point, type Pos } from "tilefall";
import type { Brush } from "./brushes";
import {
  type Contents,
  cells,
  cellText,
  contains,
  contentsAt,
  erased,
  isSame,
  line,
  painted,
  rectangle,
  type Sheet,
  valueAt,
  withoutFixtures,
} from "./sheet";

export type Tool = "brush" | "rectangle" | "fill" | "eraser" | "select";
export type Mirror = "none" | "sides" | "quarters";

export interface Stroke {
  readonly tool: Tool;
  readonly brush: Brush;
  readonly hits: number;
  readonly mirror: Mirror;
  /** Where the pointer has been, in columns and rows. */
  readonly points: readonly Point[];
}

export interface Clipping {
  /** That of its sheet. */
  readonly blank: string;
  readonly marks: readonly (readonly [offset: Pos, contents: Contents])[];
}

export const cellAt = ({ x, y }: Point): Pos => ({ x: Math.round(x), y: Math.round(y) });

const TURNED: Record<string, string>[] = [
  { "<": ">", ">": "<" },
  { "^": "v", v: "^" },
];

/** A quick pointer skips cells. */
function trail(points: readonly Point[]): Pos[] {
  const visited = points.map(cellAt);
  return visited.flatMap((at, index) =>
    index === 0 ? [at] : line(visited[index - 1], at).slice(1),
  );
}

/** The connected cells that hold just what this one does. */
function region(sheet: Sheet, seed: Pos): Pos[] {
  const all = cells(sheet);
  const look = (at: Pos) =>
    JSON.stringify({ ...contentsAt(sheet, at), gravity: "", right: "", down: "" });
  const wanted = look(seed);
  const data = Uint8Array.from(all, (at) => Number(contains(sheet, at) && look(at) === wanted));
  if (contains(sheet, seed)) floodFill({ data, width: sheet.width, height: sheet.height }, seed, 2);
  return all.filter((_, index) => data[index] === 2);
}

/** The stroke itself, and its images in the mirror. Each says along which axes it is turned. */
function images(sheet: Sheet, { mirror, points }: Stroke): [Point[], boolean[]][] {
  const turns = { none: 1, sides: 2, quarters: 4 }[mirror];
  const last = (y: number) =>
    sheet.width - (sheet.hex && Math.round(y) % 2 === sheet.hex.shifted ? 2 : 1);
  return Array.from({ length: turns }, (_, turn) => {
    const axes = [turn % 2 === 1, turn > 1];
    return [
      points.map(({ x, y }) => ({
        x: axes[0] ? last(y) - x : x,
        y: axes[1] ? sheet.height - 1 - y : y,
      })),
      axes,
    ];
  });
}

/** The wall on the side of a cell that a point is nearest to. Near a corner or the centre, there is none. */
function wallAt(point: Point, value: string): [Pos, Contents][] {
  const at = cellAt(point);
  const [dx, dy] = [point.x - at.x, point.y - at.y];
  if (Math.abs(Math.abs(dx) - Math.abs(dy)) < 0.12) return [];
  if (Math.abs(dx) > Math.abs(dy))
    return [[{ x: at.x - Number(dx < 0), y: at.y }, { right: value }]];
  return [[{ x: at.x, y: at.y - Number(dy < 0) }, { down: value }]];
}

function withFixture(sheet: Sheet, gesture: "portal" | "belt", points: Point[]): Sheet {
  const path = trail(points).filter((at) => contains(sheet, at));
  const [from, to] = [path[0], path.at(-1)];
  if (!from || !to || path.length < 2 || (gesture === "portal" && isSame(from, to))) return sheet;
  if (gesture === "portal") {
    const others = sheet.portals.filter((it) => !isSame(it[0], from) && !isSame(it[1], to));
    return { ...sheet, portals: [...others, [from, to]] };
  }
  const isCorner = (_: Pos, at: number) =>
    !path[at - 1] ||
    !path[at + 1] ||
    (path[at - 1].x !== path[at + 1].x && path[at - 1].y !== path[at + 1].y);
  const { belts } = withoutFixtures(sheet, (at) => path.some((it) => isSame(it, at)));
  return { ...sheet, belts: [...belts, { path: path.filter(isCorner) }] };
}

function erase(sheet: Sheet, places: Pos[]): Sheet {
  const gone = new Set(places.map(cellText));
  const { gravity: _, ...nothing } = erased(sheet);
  const marks = places.flatMap(({ x, y }): [Pos, Contents][] => [
    [{ x, y }, nothing],
    [{ x: x - 1, y }, sheet.planes.right ? { right: "" } : {}],
    [{ x, y: y - 1 }, sheet.planes.down ? { down: "" } : {}],
  ]);
  return withoutFixtures(painted(sheet, marks), (at) => gone.has(cellText(at)));
}

function dabbed(sheet: Sheet, at: Pos, contents: Contents): Contents {
  const board = valueAt(sheet, "board", at);
  // A special or a cover needs a tile, and all else needs a cell.
  const needsTile = contents.special || contents.covers;
  const isUnfit = needsTile
    ? !/[?0-9A-Za-z]/.test(board) && (contents.special || /[_#=.]/.test(board))
    : /[_#]/.test(board) && !("gravity" in contents);
  if (sheet.blank === "?") return isUnfit ? { board: "?", crates: "", ...contents } : contents;
  const isOnGoal = sheet.blank === " " && /[.*+]/.test(board);
  return isOnGoal ? { board: { "@": "+", $: "*" }[contents.board] ?? contents.board } : contents;
}

export function stroked(sheet: Sheet, stroke: Stroke): Sheet {
  const { tool, brush, hits } = stroke;
  let result = sheet;
  const isPlayer = sheet.blank === " " && tool !== "eraser" && brush.contents?.(hits).board === "@";
  if (isPlayer) {
    const to = cellAt(stroke.points.at(-1) as Point);
    const left = cells(sheet).map(
      (at) =>
        [at, { board: valueAt(sheet, "board", at).replace("@", " ").replace("+", ".") }] as const,
    );
    return contains(sheet, to)
      ? painted(sheet, [...left, [to, dabbed(sheet, to, { board: "@" })]])
      : sheet;
  }
  for (const [points, axes] of images(sheet, stroke)) {
    const [first, last] = [cellAt(points[0]), cellAt(points.at(-1) as Point)];
    const places =
      tool === "fill"
        ? region(sheet, first)
        : tool === "rectangle"
          ? rectangle(first, last)
          : trail(points);
    if (tool === "eraser") {
      result = erase(result, places);
    } else if (brush.gesture === "wall" || brush.gesture === "rope") {
      result = painted(
        result,
        points.flatMap((point) => wallAt(point, brush.gesture === "wall" ? "wall" : `${hits}`)),
      );
    } else if (brush.gesture) {
      result = withFixture(result, brush.gesture, points);
    } else {
      const given = brush.contents?.(hits) ?? {};
      const gravity = axes.reduce(
        (arrow, isTurned, axis) => (isTurned && TURNED[axis][arrow]) || arrow,
        given.gravity,
      );
      const contents = gravity ? { gravity } : given;
      const offsets = brush.footprint ?? [{ x: 0, y: 0 }];
      const covered = (offsets.length > 1 ? [last] : places).flatMap((at) =>
        offsets.map(({ x, y }) => ({ x: at.x + (axes[0] ? -x : x), y: at.y + (axes[1] ? -y : y) })),
      );
      result = painted(
        result,
        covered.map((at) => [at, dabbed(result, at, contents)]),
      );
    }
  }
  return result;
}

export function pasted(sheet: Sheet, { marks }: Clipping, at: Pos): Sheet {
  const { gravity: _, ...nothing } = erased(sheet);
  return painted(
    sheet,
    marks.map(([{ x, y }, contents]) => [
      { x: at.x + x, y: at.y + y },
      { ...nothing, ...contents },
    ]),
  );
}

export function copied(sheet: Sheet, a: Pos, b: Pos): Clipping {
  const places = rectangle(a, b).filter((at) => contains(sheet, at));
  return {
    blank: sheet.blank,
    marks: places.map((at) => [
      { x: at.x - Math.min(a.x, b.x), y: at.y - Math.min(a.y, b.y) },
      contentsAt(sheet, at),
    ]),
  };
}
