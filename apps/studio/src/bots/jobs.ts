// What a worker can be asked for.

import type * as engine from "tilefall";
import {
  botMoves,
  check,
  Game,
  generate,
  type Running,
  rate,
  solve,
  type TunableKind,
  tune,
} from "tilefall";
import type { StudioKind } from "../files/campaign";

export const JOBS = {
  check: (kind: StudioKind, level: string, trials: boolean) => check(kind, level, { trials }),
  colours: (kind: StudioKind, level: string) => Game.start(kind, level).view().colours,
  botMoves: (kind: StudioKind, level: string, seed: number | bigint) =>
    botMoves(kind, level, { seed }),
  rate(
    this: Running<engine.Report>,
    kind: TunableKind,
    level: string,
    options: engine.RateOptions,
  ) {
    return rate(kind, level, { ...options, ...this });
  },
  tune(this: Running<never>, kind: TunableKind, level: string, options: engine.TuneOptions) {
    return tune(kind, level, { ...options, ...this });
  },
  generate(this: Running<unknown>, kind: StudioKind, options: engine.GenerateOptions) {
    return generate(kind, { ...options, ...this });
  },
  solve(this: Running<engine.Plan>, level: string, ms: number) {
    return solve(Game.start("sokoban", level), { ms, ...this });
  },
};

export type Jobs = typeof JOBS;

/** `null` stops the job that is running. */
export type Request = { job: keyof Jobs; args: unknown[] } | null;

export type Reply =
  | { share: number; soFar?: unknown }
  | { result: unknown }
  | { fault: { message: string; at: engine.Pos | null } };
