// What every build of the games exports, besides its own `Game`.
export { TilefallError } from "./error.js";
export type { Move } from "./game.js";
export type {
  Attempt,
  Belt,
  Cause,
  Cell,
  Colour,
  Direction,
  Easing,
  ErrorCode,
  GameEvent,
  Kind,
  Launcher,
  Layer,
  Layout,
  Loss,
  Motion,
  NewSpecial,
  Pace,
  Pacing,
  Parity,
  Phase,
  Placed,
  Point,
  Pos,
  Preview,
  Progress,
  Seed,
  Shape,
  Sort,
  Stage,
  State,
  Status,
  Stock,
  Tile,
  View,
  Wall,
} from "./generated/data.js";
export type * as levels from "./generated/levels.js";
export type {
  BubbleLevel,
  DiamondDashLevel,
  Level,
  SamegameLevel,
  SokobanLevel,
} from "./generated/levels.js";
export { cellsOf, swap, tap, timed } from "./moves.js";
export type {
  FileContents,
  GameClass,
  LevelSource,
  Levels,
  LoadOptions,
  Save,
} from "./starting.js";
export { LAYERS, MOTIONS, SPRITE_LENGTH, type Sprite, Timeline } from "./timeline.js";
