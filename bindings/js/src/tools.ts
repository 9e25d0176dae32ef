// Rating, tuning, generating and solving. Each works in slices, and gives a promise.
import * as expect from "./expect.js";
import { Game } from "./game.js";
import * as codecs from "./generated/codecs.js";
import type * as data from "./generated/data.js";
import { Handle } from "./handle.js";
import { type Running, run } from "./slices.js";
import type { LevelSource, Levels } from "./starting.js";
import { engine } from "./whole.js";
import { encode, optional } from "./wire/writer.js";

/** The games whose levels have goals and a limit to tune. */
export type TunableKind = "match3" | "collapse" | "link" | "bubble";

/** A level that was tuned or generated. */
export interface NewLevel<K extends data.Kind> extends Omit<data.NewLevel, "json"> {
  /** The level, ready to be started or stored. */
  readonly level: Levels[K];
}

/** A level with new numbers. */
export interface TunedLevel<K extends TunableKind> extends NewLevel<K> {
  readonly tuning: data.Tuning;
}

/** Generated levels. */
export interface NewLevels<K extends data.Kind> extends Omit<data.NewLevels, "levels"> {
  /** Each of them. */
  readonly levels: NewLevel<K>[];
}

/** How to search. */
export interface SolveOptions {
  /** By default it is the score in SameGame, and a short solution in sokoban. */
  readonly aim?: data.Aim | undefined;
  /** The most time to take; 1,000 ms by default. The best moves so far are then the result. */
  readonly ms?: number | undefined;
}

function parsed<K extends data.Kind>({ json, ...rest }: data.NewLevel): NewLevel<K> {
  return { ...rest, level: JSON.parse(json) };
}

/**
 * Lets bots play a level, and reports how often they win and why they lose. It equals the report of
 * the `tilefall` program. These are bots' rates, and not people's.
 *
 * A slice is at least one whole game, so rate a large board in a worker.
 */
export async function rate<K extends Exclude<data.Kind, "sokoban">>(
  kind: K,
  level: LevelSource<K>,
  options?: data.RateOptions & Running<data.Report>,
): Promise<data.Report> {
  const [name, source] = [expect.text(kind, "kind"), engine.level(level)];
  function start(own: object) {
    const order = encode(codecs.writeRateOptions, own, "options");
    return engine.call((it) => it.Job.rate(name, source.text, order), source);
  }
  return run(options, { start, read: codecs.readReport, source });
}

/**
 * Sets a level's moves or goals so that a bot wins it as often as you want, and sets its stars.
 *
 * @throws TilefallError with the code `out_of_reach`, if no numbers give that rate.
 */
export async function tune<K extends TunableKind>(
  kind: K,
  level: LevelSource<K>,
  options: data.TuneOptions & Running<never>,
): Promise<TunedLevel<K>> {
  const [name, source] = [expect.text(kind, "kind"), engine.level(level)];
  function start(own: object) {
    const order = encode(codecs.writeTuneOptions, own, "options");
    return engine.call((it) => it.Job.tune(name, source.text, order), source);
  }
  return run(options, {
    start,
    read: (it) => parsed(codecs.readNewLevel(it)) as TunedLevel<K>,
    source,
  });
}

/** Makes tuned levels, or sokoban levels with their solutions. */
export async function generate<K extends TunableKind | "sokoban">(
  kind: K,
  options?: data.GenerateOptions & Running<NewLevels<K>>,
): Promise<NewLevels<K>> {
  const name = expect.text(kind, "kind");
  return run(options, {
    start(own) {
      const order = encode(codecs.writeGenerateOptions, own, "options");
      return engine.call((it) => it.Job.generate(name, order));
    },
    read(reader) {
      const { levels, text } = codecs.readNewLevels(reader);
      return { levels: levels.map(parsed<K>), text };
    },
  });
}

/**
 * Searches from a game as it stands. SameGame and sokoban have solvers, which plan the rest of the
 * game. In any other, a Monte Carlo search looks for the next move, without seeing the hidden future.
 */
export async function solve(
  game: Game,
  options?: SolveOptions & Running<data.Plan>,
): Promise<data.Plan> {
  const given = Game.handleOf(game);
  const { ms = 1000, ...rest } = expect.plainObject(options ?? {}, "options");
  function start(own: object) {
    const { aim } = expect.options(own, "options", ["aim", "ms"]);
    const order = encode(optional(codecs.writeAim), aim, "options.aim");
    // A game of a small build is in another module.
    const save = given.engine === engine ? undefined : game.save();
    const handle = save
      ? new Handle(
          engine,
          engine.call((it) => it.Game.load(save, true)),
        )
      : given;
    return handle.call((core) => engine.exports.Job.solve(core, order));
  }
  return run(rest, { start, read: codecs.readPlan, ms: expect.duration(ms, "options.ms") });
}
