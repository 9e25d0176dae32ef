import { Engine } from "../engine.js";
import type { Game as AnyGame } from "../game.js";
import * as glue from "../generated/bubble.js";
import * as bytes from "../generated/bubble_bytes.js";
import { type GameClass, gameClass } from "../starting.js";

export * from "../playing.js";

export type Game = AnyGame;
/** Starts and loads games. This small build plays only `bubble`. */
export const Game: GameClass<"bubble"> = gameClass(new Engine(glue, bytes));
