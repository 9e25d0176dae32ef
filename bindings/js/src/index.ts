import type { Game as AnyGame } from "./game.js";
import type { Kind } from "./generated/data.js";
import { type GameClass, gameClass } from "./starting.js";
import { engine } from "./whole.js";

export * from "./checking.js";
export type {
  Advice,
  Aim,
  Answer,
  BotName,
  BotOptions,
  Certainty,
  CheckOptions,
  ElementName,
  FeatureName,
  Fit,
  GenerateOptions,
  GoalReport,
  LossReport,
  Plan,
  Playtest,
  RateOptions,
  Report,
  ScreenReport,
  Summary,
  TuneOptions,
  Tuning,
  Vary,
  Verdict,
  Warning,
  Wins,
} from "./generated/data.js";
export * from "./playing.js";
export * from "./region.js";
export type { Running } from "./slices.js";
export * from "./tools.js";

export type Game = AnyGame;
/** Starts and loads any of the seven games. */
export const Game: GameClass<Kind> = /* @__PURE__ */ gameClass(engine);
