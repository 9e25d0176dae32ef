// Starting and loading games, for each build of the engine.
import type { Engine } from "./engine.js";
import * as expect from "./expect.js";
import { Game } from "./game.js";
import { writeAttempt } from "./generated/codecs.js";
import type { Attempt, Kind } from "./generated/data.js";
import type * as levels from "./generated/levels.js";
import { Handle } from "./handle.js";
import { encode } from "./wire/writer.js";

/** A level of each game, as an object. Its fields are named as in a level file. */
export interface Levels {
  match3: levels.Level;
  collapse: levels.Level;
  link: levels.Level;
  bubble: levels.BubbleLevel;
  samegame: levels.SamegameLevel;
  diamond_dash: levels.DiamondDashLevel;
  sokoban: levels.SokobanLevel;
}

/** The text of a file, or its bytes in UTF-8 or UTF-16. */
export type FileContents = string | Uint8Array | ArrayBuffer;

/** A level as an object, or a file of levels. With `undefined`, the game is the standard one. */
export type LevelSource<K extends Kind = Kind> = Levels[K] | FileContents | undefined;

/** What `Game.save` gives, or that parsed as JSON. */
export type Save = FileContents | object;

/** How to load a save. */
export interface LoadOptions {
  /** Replay it however long that takes. By default the work is bounded, so it may come from anyone. */
  readonly trusted?: boolean | undefined;
}

/** Starts and loads the games `K`. */
export interface GameClass<K extends Kind> {
  /**
   * Starts a game.
   *
   * @example
   * const game = Game.start("match3", { board: "?????\n".repeat(5), moves: 20 }, { seed: 7 });
   *
   * @throws TilefallError with the code `level` and the place of the fault, if the level has one.
   */
  start<Own extends K>(kind: Own, level?: LevelSource<Own>, attempt?: Attempt): Game;

  /**
   * Resumes a save, by replaying it.
   *
   * @throws TilefallError with the code `save` or `over_budget`, if it does not replay.
   */
  load(save: Save, options?: LoadOptions): Game;

  [Symbol.hasInstance](value: unknown): value is Game;
}

/** @internal */
export function isTrusted(trusted: unknown): boolean {
  return expect.flag(trusted ?? false, "options.trusted");
}

/** @internal */
export function gameClass<K extends Kind>(engine: Engine): GameClass<K> {
  class Started extends Game {
    /** The games of all builds are alike. */
    static override [Symbol.hasInstance](value: unknown): boolean {
      return value instanceof Game;
    }

    static start(kind: K, level?: LevelSource<K>, attempt?: Attempt): Game {
      const [name, source] = [expect.text(kind, "kind"), engine.level(level)];
      const brought = encode(writeAttempt, attempt, "options");
      const core = engine.call((it) => it.Game.start(name, source.text, brought), source);
      return new Started(new Handle(engine, core));
    }

    static load(save: Save, options?: LoadOptions): Game {
      const trusted = isTrusted(expect.options(options, "options", ["trusted"]).trusted);
      const { text } = engine.source(save, "save");
      return new Started(
        new Handle(
          engine,
          engine.call((it) => it.Game.load(text, trusted)),
        ),
      );
    }
  }
  return Object.defineProperty(Started, "name", { value: "Game" }) as unknown as GameClass<K>;
}
