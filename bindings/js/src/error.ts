import type { ErrorCode, Fault, Pos } from "./generated/data.js";

/**
 * Why the engine refuses a call. Nothing has then changed, and the next call works. An argument of the
 * wrong type or range throws a `TypeError` or a `RangeError` instead.
 */
export class TilefallError extends Error {
  override readonly name = "TilefallError";
  /**
   * What is at fault. Besides the engine's codes, `freed` is for a game that you have freed, and
   * `engine` for one that was lost when WebAssembly ran out of memory.
   */
  readonly code: ErrorCode | "freed" | "engine";
  /** The cause, without the place. */
  readonly reason: string;
  /** In a level that is text: the line, from 1. */
  readonly line: number | null;
  /** The column in that line, from 1. */
  readonly column: number | null;
  /** In a level that is an object: the field, such as `level.goals[0].collect`. */
  readonly path: string | null;
  /** The cell of the board. */
  readonly at: Pos | null;

  /** @internal */
  constructor(fault: Partial<Omit<Fault, "code">> & Refusal, path: string | null = null) {
    const { code, reason, at = null } = fault;
    const { line = null, column = null } = path === null ? fault : {};
    const place = path ?? (line && `line ${line}${column ? `, column ${column}` : ""}`);
    super(place ? `${place}: ${reason}` : reason);
    [this.code, this.reason, this.at] = [code, reason, at];
    [this.line, this.column, this.path] = [line, column, path];
  }
}

interface Refusal {
  code: TilefallError["code"];
  reason: string;
}
