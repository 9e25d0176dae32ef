// Where each field of a level is edited.

/** On the board. */
export const PAINTED = [
  "board",
  "jelly",
  "covers",
  "crates",
  "placed",
  "edges",
  "portals",
  "gravity",
  "gravity_by_cell",
  "exits",
];
/** `palette` is another name for a list of `colours`, and has their control. */
export const LEVEL_TAB = [
  "title",
  "moves",
  "goals",
  "colours",
  "palette",
  "stars",
  "boosters",
  "screens",
];
export const ELEMENTS_TAB = ["blockers", "on"];
const OF_WHOLE_GAME = [
  "time_limit_ms",
  "pace_ms",
  "offers",
  "grants",
  "starters",
  "booster_kinds",
  "rules",
];
export const RULES_TAB = [
  "spawners",
  "conveyors",
  "slides",
  "refill",
  "max_items",
  ...OF_WHOLE_GAME,
  "settings",
];

/** A further screen takes these from its level. */
export const OF_WHOLE_LEVEL = ["title", "moves", "stars", "boosters", "screens", ...OF_WHOLE_GAME];

/** An element's name has a control of its own, and its cells are painted. */
export const OF_ELEMENT_ITSELF = ["name", "at", "drawing"];
