// Between cells and the text of moves.
import * as expect from "./expect.js";
import type { Move } from "./game.js";
import type { Pos } from "./generated/data.js";

function cell(at: Pos, path: string): string {
  const { x, y } = expect.object(at, path);
  const whole = (value: unknown, name: string) =>
    expect.integer(value, name, -(2 ** 31), 2 ** 31 - 1);
  return `${whole(x, `${path}.x`)},${whole(y, `${path}.y`)}`;
}

/** A swap of two cells, for match-3. */
export function swap(from: Pos, to: Pos): Move {
  return `${cell(from, "from")}-${cell(to, "to")}`;
}

/** A tap on a cell, for collapse and SameGame. After `hammer:` it is where that booster strikes. */
export function tap(at: Pos): Move {
  return cell(at, "at");
}

/** The cells that a move names, as for showing a hint. */
export function cellsOf(move: Move): Pos[] {
  const pairs = expect.text(move, "move").matchAll(/(?<!\d)(\d+),(\d+)/g);
  return Array.from(pairs, ([, x, y]) => ({ x: Number(x), y: Number(y) }));
}

/**
 * In match-3, collapse or link with a time limit: a move that is made `ms` after the start. With no
 * move, only time passes. Play that once, when the time is up.
 */
export function timed(move: Move | null, ms: number): Move {
  return `${move === null ? "" : expect.text(move, "move")}@${expect.moment(ms, "ms")}`;
}
