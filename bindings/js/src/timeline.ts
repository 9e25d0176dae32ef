import * as expect from "./expect.js";
import type { Move } from "./game.js";
import * as codecs from "./generated/codecs.js";
import type { GameEvent, Layer, Motion, Point, Pos, Stage, Tile } from "./generated/data.js";
import type { Handle } from "./handle.js";
import { encode } from "./wire/writer.js";

/** A tile at one moment, ready to be drawn. `x` and `y` are its centre, in columns and rows. */
export interface Sprite extends Point {
  /** Which tile it is, as in the events. */
  readonly id: number;
  /** The tile. Those that look alike are one object, so it can be the key of a picture. */
  readonly tile: Tile;
  /** Its layer. */
  readonly layer: Layer;
  /** What is happening to it. */
  readonly motion: Motion;
  /** How far that has come, from 0 to 1, after easing. */
  readonly progress: number;
}

/** How many numbers each sprite has in a `frame`. */
export const SPRITE_LENGTH = 7;
/** The layers from the lowest up, as a `frame` numbers them. */
export const LAYERS: readonly Layer[] = Object.freeze(codecs.allLayer);
/** The motions, as a `frame` numbers them. */
export const MOTIONS: readonly Motion[] = Object.freeze(codecs.allMotion);

/**
 * Says, for any moment, where each tile is and what is happening to it. `Game.animate` gives one.
 *
 * The player never has to wait: a move may be played while others still show, and those then hurry.
 */
export class Timeline {
  readonly #handle: Handle;
  #numbers = new Float64Array();

  /** @internal */
  constructor(handle: Handle) {
    this.#handle = handle;
  }

  /** With a tag of its own, Vue leaves it unwrapped. Private fields do not work through a proxy. */
  get [Symbol.toStringTag](): string {
    return "Timeline";
  }

  /**
   * Lets some milliseconds pass, and gives the events whose steps have begun meanwhile: the cues for
   * sounds, particles and counters. Each comes once, and `step` never does. A negative time, as a
   * first frame may have, counts as none.
   */
  advance(ms: number): GameEvent[] {
    const elapsed = expect.duration(typeof ms === "number" ? Math.max(ms, 0) : ms, "ms");
    const handle = this.#handle;
    const cues = handle.events(handle.call((it) => it.advance(elapsed)));
    return handle.overdue.splice(0).concat(cues);
  }

  /** Goes to the end, and gives the events that `advance` has not yet. */
  skip(): GameEvent[] {
    return this.advance(Number.POSITIVE_INFINITY);
  }

  /** Whether the tiles have come to rest, and the shape of the board as it is drawn now. */
  get stage(): Stage {
    return codecs.readStage(this.#handle.reader(this.#handle.call((it) => it.stage())));
  }

  /** The tiles as they are now, the lowest layer first. */
  sprites(): Sprite[] {
    const frame = this.frame();
    const sprites: Sprite[] = [];
    const at = (index: number) => frame[index] as number;
    for (let first = 0; first < frame.length; first += SPRITE_LENGTH) {
      sprites.push({
        id: at(first),
        tile: this.#handle.tile(at(first + 1)),
        layer: LAYERS[at(first + 2)] as Layer,
        x: at(first + 3),
        y: at(first + 4),
        motion: MOTIONS[at(first + 5)] as Motion,
        progress: at(first + 6),
      });
    }
    return sprites;
  }

  /**
   * The same without an object for each, in an array that the next call uses again. A sprite is its
   * id, its index for `tile`, its place in `LAYERS`, x, y, its place in `MOTIONS`, and its progress.
   */
  frame(): Float64Array {
    const length = this.#handle.call((it) => it.frame());
    const address = this.#handle.core.frame_address();
    if (this.#numbers.length < length) this.#numbers = new Float64Array(2 * length);
    this.#numbers.set(new Float64Array(this.#handle.engine.memory, address, length));
    return this.#numbers.subarray(0, length);
  }

  /** The tile that an index in the last `frame` stands for. */
  tile(index: number): Tile {
    return this.#handle.tile(expect.count(index, "index"));
  }

  /**
   * The cell to name in a move for the tile that is now drawn at a point. That is where it lands. It is
   * `null` where there is no tile, or only one that is leaving.
   */
  pick(point: Point): Pos | null {
    const [x, y] = expect.point(point, "point");
    const reader = this.#handle.reader(this.#handle.call((it) => it.pick(x, y)));
    return reader.flag() ? codecs.readPos(reader) : null;
  }

  /**
   * Whether a move would do something other than the picture shows, since tiles still fall or change.
   * Ignore such a move, or a double tap will fire the special that its first tap has made.
   */
  misleads(move: Move): boolean {
    const text = expect.text(move, "move");
    return this.#handle.call((it) => it.misleads(text));
  }

  /** In Diamond Dash: a tap on a cell of the board as it is drawn now, `ms` after the start. */
  tap(at: Pos, ms: number): Move {
    const cell = encode(codecs.writePos, at, "at");
    const time = expect.moment(ms, "ms");
    return this.#handle.call((it) => it.tap(cell, time));
  }
}
