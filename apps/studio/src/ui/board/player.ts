// Turns a pointer and keys into moves. The engine says which of them are allowed.
import { signal } from "@preact/signals";
import {
  cellsOf,
  type Game,
  type Move,
  type Point,
  type Pos,
  type State,
  swap,
  type Timeline,
  tap,
  type View,
} from "tilefall";
import { isSame } from "../../level/sheet";
import { messageOf } from "../../state/notice";
import { clamped } from "./stage";

const AIM_STEP = 2.5;
const MOST_AIM = 80;

export class Player {
  readonly timeline: Timeline;
  readonly state;
  readonly remark = signal("");
  /** The booster that waits for its cells. */
  readonly booster = signal<{ name: string; cells: number } | null>(null);
  view: View;
  cursor: Pos | null = null;
  /** A tile to swap, or a box to push. */
  picked: Pos | null = null;
  /** A path that is being drawn, a shot that is being aimed, or a hint. */
  intended: Move | null = null;
  #pressed: Point | null = null;

  constructor(readonly game: Game) {
    this.timeline = game.animate();
    this.view = game.view();
    this.state = signal<State>(game.state);
  }

  #refresh(): void {
    this.view = this.game.view();
    this.state.value = this.game.state;
    this.booster.value = null;
    [this.picked, this.#pressed] = [null, null];
    if (this.game.kind !== "bubble") this.intended = null;
  }

  /** Says whether the move was played. If not, `remark` has the engine's reason. */
  play(move: Move | null): boolean {
    if (!move) return false;
    // Tiles that are still falling would land elsewhere than it looks.
    if (this.timeline.misleads(move)) {
      this.timeline.skip();
      this.#refresh();
      return false;
    }
    try {
      this.game.play(move);
      this.remark.value = "";
    } catch (error) {
      this.remark.value = messageOf(error);
    }
    this.#refresh();
    return this.remark.value === "";
  }

  undo(): void {
    this.game.undo();
    this.#refresh();
  }

  get #isSwapping(): boolean {
    return this.booster.value ? this.booster.value.cells === 2 : this.game.kind === "match3";
  }

  #swap(from: Pos, to: Pos): void {
    this.play((this.booster.value ? `${this.booster.value.name}:` : "") + swap(from, to));
  }

  #choose(at: Pos): void {
    const { game, picked } = this;
    const holds = (name: string) =>
      this.view.tiles.some((it) => isSame(it.at, at) && it.tile.name.startsWith(name));
    if (this.#isSwapping) {
      const distance = picked ? Math.abs(picked.x - at.x) + Math.abs(picked.y - at.y) : -1;
      if (picked && distance === 1) this.#swap(picked, at);
      else if (distance === 0 && game.preview(tap(at))) this.play(tap(at));
      else [this.picked, this.intended] = [distance === 0 ? null : at, null];
    } else if (this.booster.value) {
      this.play(`${this.booster.value.name}:${tap(at)}`);
    } else if (game.kind === "link") {
      this.intended = game.follow(null, at);
      if (!this.intended) this.play(tap(at));
    } else if (game.kind !== "sokoban") {
      this.play(tap(at));
    } else if (!picked && holds("box")) {
      this.picked = at;
    } else {
      this.play(game.route(at, picked ?? undefined));
      this.picked = null;
    }
  }

  press(point: Point): void {
    const at = this.timeline.pick(point);
    [this.#pressed, this.cursor] = [point, null];
    if (this.game.kind === "bubble") this.drag(point);
    else if (at) this.#choose(at);
    // What was pressed is about to go, so the player is shown the board as it is.
    else this.timeline.skip();
  }

  drag(point: Point): void {
    const { game, picked } = this;
    if (game.kind === "bubble") this.intended = game.aim(point);
    if (!this.#pressed) return;
    const [dx, dy] = [point.x - this.#pressed.x, point.y - this.#pressed.y];
    const at = this.timeline.pick(point);
    if (this.#isSwapping && picked && Math.hypot(dx, dy) > 0.4) {
      const [x, y] = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
      this.#swap(picked, { x: picked.x + x, y: picked.y + y });
    } else if (
      game.kind === "link" &&
      this.intended &&
      at &&
      Math.hypot(point.x - at.x, point.y - at.y) < 0.45
    ) {
      // Only near its centre, so that a diagonal does not catch the cells beside it.
      this.intended = game.follow(this.intended, at) ?? this.intended;
    }
  }

  release(): void {
    if (this.#pressed && ["link", "bubble"].includes(this.game.kind)) this.play(this.intended);
    this.#pressed = null;
  }

  step({ x, y }: Pos): void {
    const { game, picked } = this;
    if (game.kind === "sokoban") {
      this.play(x === 0 ? (y < 0 ? "u" : "d") : x < 0 ? "l" : "r");
    } else if (game.kind === "bubble") {
      this.intended = `${Math.max(-MOST_AIM, Math.min(MOST_AIM, Number(this.intended) + x * AIM_STEP))}`;
    } else {
      const from = this.cursor ?? picked ?? { x: 0, y: 0 };
      this.cursor = clamped({ x: from.x + x, y: from.y + y }, this.view.layout);
      if (this.#isSwapping && picked) this.#swap(picked, this.cursor);
      else if (game.kind === "link" && this.intended)
        this.intended = game.follow(this.intended, this.cursor) ?? this.intended;
    }
  }

  confirm(): void {
    this.cursor ??= { x: 0, y: 0 };
    if (this.game.kind === "bubble") this.play(this.intended ?? "0");
    else if (this.game.kind === "link" && this.intended) this.play(this.intended);
    else this.#choose(this.cursor);
  }

  /** The cells to outline. */
  marked(): Pos[] {
    const intended =
      this.intended && !["bubble", "sokoban"].includes(this.game.kind)
        ? cellsOf(this.intended)
        : [];
    return [...intended, this.picked, this.cursor].filter((it) => it !== null);
  }
}
