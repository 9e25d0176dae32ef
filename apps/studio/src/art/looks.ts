// How things look. No two colours differ by hue alone: each has a shape too.
import type { Pos, Sort } from "tilefall";

/** What it takes to draw a tile, or a brush. The engine's `Tile` is one. */
export interface Look {
  readonly name: string;
  readonly sort?: Sort;
  /** The engine and the level's fields name layers in two ways, and both do. */
  readonly layer?: string;
  readonly colour?: string | null;
  readonly hitPoints?: number | null;
  readonly count?: number | null;
  readonly footprint?: readonly Pos[];
  readonly part?: number;
  readonly hides?: boolean;
}

/** The name, the paint and the number of corners of the colours 0 to 7. */
const HUES = [
  ["Red", "#f2556f", 0],
  ["Yellow", "#ffd23f", 3],
  ["Green", "#44d38a", 4],
  ["Blue", "#4aa8ff", 6],
  ["Purple", "#b980ff", 5],
  ["Orange", "#ff9442", -4],
  ["Cyan", "#5ee6e6", -5],
  ["White", "#eceff7", -8],
] as const;
export const LETTERS = [..."RYGBPOCW"];

function hueOf(colour: string): (typeof HUES)[number] | undefined {
  const symbol = colour.toUpperCase();
  return HUES[/\d/.test(symbol) ? Number(symbol) : LETTERS.indexOf(symbol)];
}

export function colourName(colour: string): string {
  const name = hueOf(colour)?.[0];
  return name ? `${name} (${colour})` : `Colour ${colour}`;
}

/** A negative number of corners is a star. A colour without a hue of its own shows its letter. */
export function gemOf(colour: string): { paint: string; corners: number; letter: string } {
  const [, paint, corners] = hueOf(colour) ?? ["", paintOf(colour, 70), 8];
  return { paint, corners, letter: hueOf(colour) ? "" : colour.toUpperCase() };
}

/** A paint for an element that has no picture of its own, which follows from its name. */
export function paintOf(name: string, lightness: number): string {
  const hue = [...name].reduce((sum, it) => (sum * 47 + (it.codePointAt(0) ?? 0) * 31) % 360, 0);
  return `hsl(${hue} 50% ${lightness}%)`;
}
