import { Engine } from "../engine.js";
import type { Game as AnyGame } from "../game.js";
import * as glue from "../generated/diamond_dash.js";
import * as bytes from "../generated/diamond_dash_bytes.js";
import { type GameClass, gameClass } from "../starting.js";

export * from "../playing.js";

export type Game = AnyGame;
/** Starts and loads games. This small build plays only `diamond_dash`. */
export const Game: GameClass<"diamond_dash"> = gameClass(new Engine(glue, bytes));
