import * as expect from "./expect.js";
import * as codecs from "./generated/codecs.js";
import type {
  GameEvent,
  Kind,
  Pacing,
  Point,
  Pos,
  Preview,
  State,
  Status,
  View,
} from "./generated/data.js";
import { deepFreeze, Handle } from "./handle.js";
import { Timeline } from "./timeline.js";
import { readTexts } from "./wire/reader.js";
import { encode, optional } from "./wire/writer.js";

/** A move is its text, such as `3,4-3,5` for a swap, `3,4` for a tap, `-12.5` for a shot or `u` for a step. */
export type Move = string;

/**
 * One game in play, with undo, saves and animation.
 *
 * It need not be freed. Each tile has an id, which it keeps through all events. After a change that
 * comes without events, such as an undo, all tiles have new ones.
 */
export class Game {
  /** Which game it is. */
  readonly kind: Kind;
  readonly #handle: Handle;
  #state: State | undefined;

  /** @internal */
  constructor(handle: Handle) {
    if (!(handle instanceof Handle))
      throw new TypeError("a game comes from Game.start or Game.load");
    this.#handle = handle;
    this.kind = handle.kind;
  }

  /** @internal */
  static handleOf(game: unknown): Handle {
    if (game instanceof Game) return game.#handle;
    throw expect.wrongType(game, "game", "a Game");
  }

  /** With a tag of its own, Vue leaves it unwrapped. Private fields do not work through a proxy. */
  get [Symbol.toStringTag](): string {
    return "Game";
  }

  /** Whether it goes on. */
  get status(): Status {
    return codecs.allStatus[this.#handle.core.status()] as Status;
  }

  /** The score so far. Past 2^53 it is the nearest number. */
  get score(): number {
    return this.#handle.core.score();
  }

  /** All its counters: the goals, the moves that are left, the stars, the boosters and more. */
  get state(): State {
    const handle = this.#handle;
    this.#state ??= deepFreeze(codecs.readState(handle.reader(handle.call((it) => it.state()))));
    return this.#state;
  }

  /** The board at rest. Take it at the start and after an undo, and follow the events in between. */
  view(): View {
    return codecs.readView(this.#handle.reader(this.#handle.call((it) => it.view())));
  }

  /**
   * The moves worth telling apart, in a fixed order. Of several that do the same, such as taps on one
   * group, it has one. Link's is a sample of the paths. Boosters are not listed.
   */
  legalMoves(): Move[] {
    return readTexts(this.#handle.reader(this.#handle.call((it) => it.legal_moves())));
  }

  /** The moves that led to the game as it stands. */
  played(): Move[] {
    return readTexts(this.#handle.reader(this.#handle.call((it) => it.played())));
  }

  /** The move that a player would see as best, found at once. There is none if the game is over or waits. */
  hint(): Move | null {
    return this.#handle.call((it) => it.hint()) ?? null;
  }

  /** What a move would do at first, or `null` if the rules would refuse it. */
  preview(move: Move): Preview | null {
    const text = expect.text(move, "move");
    const reader = this.#handle.reader(this.#handle.call((it) => it.preview(text)));
    return reader.flag() ? codecs.readPreview(reader) : null;
  }

  /**
   * Plays a move, and gives its events. In sokoban the text may have several steps, which are then
   * undone together.
   *
   * @throws TilefallError with the code `move`, if it is refused. Nothing has then changed.
   */
  play(move: Move): GameEvent[] {
    const text = expect.text(move, "move");
    this.#state = undefined;
    return this.#handle.events(this.#handle.call((it) => it.play(text)));
  }

  /** Like `play` without events, which is several times as fast. */
  apply(move: Move): void {
    const text = expect.text(move, "move");
    this.#handle.call((it) => it.apply(text));
    this.#jumped();
  }

  /** Takes back the last turn, and says whether there was one. Playing it again brings the same new tiles. */
  undo(): boolean {
    const isUndone = this.#handle.call((it) => it.undo());
    if (isUndone) this.#jumped();
    return isUndone;
  }

  /** Plays the next undone turn again and gives its events, if there is one. */
  redo(): GameEvent[] | null {
    this.#state = undefined;
    const bytes = this.#handle.call((it) => it.redo());
    return bytes ? this.#handle.events(bytes) : null;
  }

  /** Undoes or redoes until this many moves are played. To watch a save, seek 0 and redo. */
  seek(played: number): void {
    const moves = expect.count(played, "played");
    if (this.#handle.call((it) => it.seek(moves))) this.#jumped();
  }

  /** In the bubble shooter: the shot that goes toward a point. */
  aim(target: Point): Move {
    const [x, y] = expect.point(target, "target");
    return this.#handle.call((it) => it.aim(x, y));
  }

  /**
   * In link: the path after the pointer has come to a cell, or `null` if it cannot go there. Without a
   * path, one begins there. Going back shortens it. A path that is long enough is a move.
   */
  follow(path: Move | null, to: Pos): Move | null {
    const text = path === null ? undefined : expect.text(path, "path");
    const cell = encode(codecs.writePos, to, "to");
    return this.#handle.call((it) => it.follow(text, cell)) ?? null;
  }

  /**
   * In sokoban: the steps that take the player to a cell, or the box that is on `box`. It is `null` if
   * there is no way, or no step is needed.
   */
  route(to: Pos, box?: Pos): Move | null {
    const goal = encode(codecs.writePos, to, "to");
    const pushed = encode(optional(codecs.writePos), box, "box");
    return this.#handle.call((it) => it.route(goal, pushed)) ?? null;
  }

  /**
   * Starts to animate the game. From now on the timeline plays each move that gives events, and jumps
   * after an undo. A game has one timeline, so a second call puts it at rest with another pacing.
   */
  animate(pacing?: Pacing): Timeline {
    this.#handle.animate(encode(codecs.writePacing, pacing, "pacing"));
    return new Timeline(this.#handle);
  }

  /** The level, the seed and the moves, as JSON. Every later release opens it, in any language. */
  save(): string {
    return this.#handle.call((it) => it.save());
  }

  /** Its save, so that `JSON.stringify` keeps a game that is part of a larger object. */
  toJSON(): object {
    return JSON.parse(this.save());
  }

  /** A copy with the same history, which is not animated. */
  clone(): this {
    const core = this.#handle.call((it) => it.copy());
    const Own = this.constructor as new (handle: Handle) => this;
    return new Own(new Handle(this.#handle.engine, core));
  }

  /** Gives back its memory at once. Any further use throws, but for freeing it again. */
  free(): void {
    this.#state = undefined;
    this.#handle.free();
  }

  /** The board has changed without events. */
  #jumped(): void {
    this.#state = undefined;
    if (this.#handle.overdue.length > 0) this.#handle.overdue = [];
  }
}
