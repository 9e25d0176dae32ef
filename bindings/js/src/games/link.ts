import { Engine } from "../engine.js";
import type { Game as AnyGame } from "../game.js";
import * as glue from "../generated/link.js";
import * as bytes from "../generated/link_bytes.js";
import { type GameClass, gameClass } from "../starting.js";

export * from "../playing.js";

export type Game = AnyGame;
/** Starts and loads games. This small build plays only `link`. */
export const Game: GameClass<"link"> = gameClass(new Engine(glue, bytes));
