// Stands between a game's object and the game itself, which is in the module or parked.
import type { Core, Engine } from "./engine.js";
import { TilefallError } from "./error.js";
import { allKind, readGameEvent, readTile } from "./generated/codecs.js";
import type { GameEvent, Kind, Tile } from "./generated/data.js";
import type { Pool, Tenant } from "./pool.js";
import { Reader } from "./wire/reader.js";

export class Handle implements Tenant {
  readonly engine: Engine;
  readonly kind: Kind;
  #core: Core | undefined;
  #generation = 0;
  #parked: Uint8Array | undefined;
  /** That of its timeline, if it has one. */
  #pacing: Uint8Array | undefined;
  #tiles: Tile[] = [];
  /** What its timeline had yet to give when it was parked. */
  overdue: GameEvent[] = [];

  constructor(engine: Engine, core: Core) {
    this.engine = engine;
    this.kind = allKind[core.kind()] as Kind;
    this.#hold(core);
  }

  get #pool(): Pool {
    return this.#pacing ? this.engine.pools.animated : this.engine.pools.plain;
  }

  #hold(core: Core, isBack = false): Core {
    // Parking another game may restart the module.
    [this.#core, this.#generation] = [core, this.engine.generation];
    this.#pool.add(this, core.weight(), isBack);
    return core;
  }

  /** The game, ready for a call. Pass what that throws to the engine's `explain`. */
  get core(): Core {
    if (this.#core && this.#generation === this.engine.generation) {
      this.#pool.touch(this);
      return this.#core;
    }
    if (this.#core) {
      const reason = "this game was lost when the engine stopped; load it from a save";
      throw new TilefallError({ code: "engine", reason });
    }
    const parked = this.#parked;
    if (!parked) throw new TilefallError({ code: "freed", reason: "this game has been freed" });
    const core = this.engine.call((it) => it.Game.unpark(this.kind, parked));
    if (this.#pacing) core.animate(this.#pacing);
    [this.#parked, this.#tiles] = [undefined, []];
    return this.#hold(core, true);
  }

  call<T>(work: (core: Core) => T): T {
    const { core } = this;
    try {
      return work(core);
    } catch (thrown) {
      throw this.engine.explain(thrown);
    }
  }

  /** For bytes that this game has just given. */
  reader(bytes: Uint8Array): Reader {
    return new Reader(bytes, this.tile);
  }

  events(bytes: Uint8Array): GameEvent[] {
    return this.reader(bytes).list(readGameEvent);
  }

  readonly tile = (index: number): Tile => {
    this.#tiles[index] ??= shared(readTile(new Reader(this.call((it) => it.tile(index)))));
    return this.#tiles[index];
  };

  animate(pacing: Uint8Array): void {
    this.call((core) => core.animate(pacing));
    const { core } = this;
    this.#pool.remove(this);
    [this.#pacing, this.overdue] = [pacing, []];
    this.#hold(core);
  }

  park(): void {
    if (this.#pacing) {
      const cues = this.events(this.call((it) => it.advance(Number.POSITIVE_INFINITY)));
      this.overdue = this.overdue.concat(cues);
    }
    try {
      this.#parked = this.#core?.park();
      this.#release();
    } catch (thrown) {
      // A game that is too large to save stays where it is.
      const error = this.engine.explain(thrown);
      if (error.code === "engine") throw error;
    }
  }

  free(): void {
    this.#pool.remove(this);
    this.#release();
    this.#parked = undefined;
  }

  #release(): void {
    if (this.#generation === this.engine.generation) this.#core?.free();
    this.#core = undefined;
  }
}

/** Far more than any game has pictures for. A server may see any number of levels. */
const MOST_LOOKS = 10_000;
const looks = /* @__PURE__ */ new Map<string, Tile>();

/** All tiles that look alike are one object, in every game. So it is frozen. */
function shared(tile: Tile): Tile {
  const key = JSON.stringify(tile);
  if (looks.size >= MOST_LOOKS) looks.clear();
  const known = looks.get(key) ?? deepFreeze(tile);
  looks.set(key, known);
  return known;
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}
