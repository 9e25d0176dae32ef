import { Engine } from "../engine.js";
import type { Game as AnyGame } from "../game.js";
import * as glue from "../generated/collapse.js";
import * as bytes from "../generated/collapse_bytes.js";
import { type GameClass, gameClass } from "../starting.js";

export * from "../playing.js";

export type Game = AnyGame;
/** Starts and loads games. This small build plays only `collapse`. */
export const Game: GameClass<"collapse"> = gameClass(new Engine(glue, bytes));
