import { Engine } from "../engine.js";
import type { Game as AnyGame } from "../game.js";
import * as glue from "../generated/samegame.js";
import * as bytes from "../generated/samegame_bytes.js";
import { type GameClass, gameClass } from "../starting.js";

export * from "../playing.js";

export type Game = AnyGame;
/** Starts and loads games. This small build plays only `samegame`. */
export const Game: GameClass<"samegame"> = gameClass(new Engine(glue, bytes));
