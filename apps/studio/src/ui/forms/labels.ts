// A designer's words for the fields whose own names say too little.
import { words } from "../../level/fields";
import type { Member, Variant } from "./shapes";

const FIELDS: Record<string, string> = {
  at: "Where",
  like: "Based on",
  if: "Only if there is",
  unless: "Unless there is",
  every: "Every nth time",
  except: "Not on",
  stars: "Scores for stars",
  time_limit_ms: "Time limit (ms)",
  pace_ms: "Bots' pace (ms)",
  max_items: "Most items at once",
  booster_kinds: "Own boosters",
  starters: "Starting specials",
  grants: "Boosters that may be bought",
  offers: "Offers of more moves",
  settings: "Settings for code",
  rules: "Rules of play",
  sizes: "Specials by size",
  recipes: "Specials by shape",
  max_deals: "Most tries at a deal",
  max_waves: "Most waves in a move",
  loop_withholds: "No refill in a loop's colour",
  each_hit: "Each hit counts",
};

/** Each set is known by the name of its first variant. */
const VARIANTS: Record<string, Record<string, string>> = {
  move: {
    move: "A move ends",
    spared: "A move ends without a hit on it",
    settled: "The board comes to rest",
    hit: "It is hit",
    broken: "It breaks",
    clear: "Tiles are cleared",
    swapped: "It is swapped",
    made: "A special is made",
    fired: "A special fires",
  },
  put: {
    put: "Put a tile",
    become: "Turn into",
    release: "Release tiles",
    step: "Take a step",
    paint: "Change colour",
    restart: "Restart its count",
    progress: "Advance an own goal",
    moves: "Give moves",
    points: "Give points",
    note: "Send a cue",
    gravity: "Turn gravity",
  },
  score: {
    score: "Reach a score",
    collect: "Collect a colour",
    jelly: "Clear the jelly",
    covers: "Break the ice",
    crates: "Break the crates",
    items: "Bring down items",
    own: "An own goal",
    blocker: "Remove an element",
    special: "Fire specials",
    fill: "Cover the board with",
  },
  here: {
    here: "Its own cell",
    swept: "The cells of that match or blast",
    same: "The cells of the action before",
    cells: "Certain cells",
    board: "Anywhere",
  },
  under: { under: "Under a tile", in: "In the cell", over: "Over a tile", floor: "On the floor" },
  clear: {
    clear: "A match on it",
    colour: "A match of one colour",
    beside: "A match beside it",
    blast: "A blast",
  },
};

export function labelOf({ name, shape }: Member): string {
  if (name === "on")
    return shape.control === "list" && shape.item.control === "table" ? "Reactions" : "Only on";
  return FIELDS[name] ?? words(name);
}

export function variantLabel(all: readonly Variant[], { name }: Variant): string {
  return VARIANTS[all[0].name]?.[name] ?? words(name);
}
