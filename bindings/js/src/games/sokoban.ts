import { Engine } from "../engine.js";
import type { Game as AnyGame } from "../game.js";
import * as glue from "../generated/sokoban.js";
import * as bytes from "../generated/sokoban_bytes.js";
import { type GameClass, gameClass } from "../starting.js";

export * from "../playing.js";

export type Game = AnyGame;
/** Starts and loads games. This small build plays only `sokoban`. */
export const Game: GameClass<"sokoban"> = gameClass(new Engine(glue, bytes));
