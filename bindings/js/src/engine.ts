// One module of games: calling it, and reading what it gives or throws.
import { TilefallError } from "./error.js";
import * as expect from "./expect.js";
import { readFault } from "./generated/codecs.js";
import type * as glue from "./generated/match3.js";
import { Module } from "./module.js";
import { Pool } from "./pool.js";
import { pathOf, type Source, toJson } from "./source.js";
import { Reader } from "./wire/reader.js";

/** A game inside the module. */
export type Core = glue.Game;

export type GameGlue = Pick<typeof glue, "initSync" | "Game" | "decode" | "read_levels">;

export class Engine<G extends GameGlue = GameGlue> extends Module<G> {
  /** A bot's thousand copies must not push out the game on the screen, so each sort has a pool. */
  readonly pools = { plain: new Pool(), animated: new Pool() };

  /** `source` is the level that an error may be about. */
  call<T>(work: (exports: G) => T, source?: Source): T {
    const { exports } = this;
    try {
      return work(exports);
    } catch (thrown) {
      throw this.explain(thrown, source);
    }
  }

  /** The error for what the module has thrown. */
  explain(thrown: unknown, source?: Source): TilefallError {
    if (!(thrown instanceof Uint8Array)) return this.recover(thrown);
    const fault = readFault(new Reader(thrown));
    const json = fault.code === "level" && source?.isObject ? source.text : undefined;
    return new TilefallError(fault, json === undefined ? null : pathOf(fault, json));
  }

  override restart(): void {
    super.restart();
    for (const pool of Object.values(this.pools)) pool.clear();
  }

  /** The text of a level or a save, which may be given as text, as a file's bytes or as an object. */
  source(value: unknown, path: "level" | "save"): Source & { text: string } {
    if (typeof value === "string") return { text: expect.text(value, path), isObject: false };
    if (expect.isPlainObject(value)) return { text: toJson(value, path), isObject: true };
    // They may be from another realm, as under Jest, where `instanceof` would say no.
    const kind = expect.kindOf(value);
    if (kind !== "Uint8Array" && kind !== "ArrayBuffer") {
      throw expect.wrongType(value, path, "an object, or a file's text or bytes");
    }
    const bytes =
      kind === "ArrayBuffer" ? new Uint8Array(value as ArrayBuffer) : (value as Uint8Array);
    if (bytes.length > expect.MOST_TEXT)
      throw new RangeError(`${path} is past the limit of 256 MiB`);
    try {
      return { text: this.call((it) => it.decode(bytes)), isObject: false };
    } catch (error) {
      const isDamaged = error instanceof TilefallError && error.code === "level";
      throw isDamaged ? new TilefallError({ ...error, code: path }) : error;
    }
  }

  /** Without a level, the game is the standard one. */
  level(value: unknown): Source {
    return value === undefined ? { text: undefined, isObject: false } : this.source(value, "level");
  }
}
