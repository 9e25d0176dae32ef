import { Engine } from "../engine.js";
import type { Game as AnyGame } from "../game.js";
import * as glue from "../generated/match3.js";
import * as bytes from "../generated/match3_bytes.js";
import { type GameClass, gameClass } from "../starting.js";

export * from "../playing.js";

export type Game = AnyGame;
/** Starts and loads games. This small build plays only `match3`. */
export const Game: GameClass<"match3"> = gameClass(new Engine(glue, bytes));
