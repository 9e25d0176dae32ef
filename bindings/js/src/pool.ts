// Keeps WebAssembly's memory level, whether or not games are freed.
//
// The garbage collector cannot see into that memory, and finalizers do not run inside a loop. So only
// the games that were used last stay there. Any other is parked: it becomes a few bytes in its own
// object, which the collector frees as usual. It is replayed from them if it is used again.

/** At first there is room for 512 boards of 8 by 8, and at most for 16,384. */
const LEAST_ROOM = 1 << 15;
const MOST_ROOM = 1 << 20;
const LEAST_WEIGHT = 64;
/** This many stay, however large they are. */
const FEWEST_GAMES = 4;
/** The room shrinks by this share of each game that is parked. */
const SHRINKING = 1 / 16;

export interface Tenant {
  park(): void;
}

export class Pool {
  /** Each with its weight, from the one that was used longest ago. */
  readonly #tenants = new Map<Tenant, number>();
  #newest: Tenant | undefined;
  #weight = 0;
  #room = LEAST_ROOM;

  /**
   * A game that `isBack` from being parked was not dropped after all, so the room grows. Otherwise
   * games that are used in turn, one more than there is room for, would each be replayed every time.
   */
  add(tenant: Tenant, cells: number, isBack: boolean): void {
    const weight = Math.max(cells, LEAST_WEIGHT);
    if (isBack) this.#room = Math.min(MOST_ROOM, Math.max(this.#room, this.#weight + weight));
    for (const [oldest, its] of this.#tenants) {
      if (this.#weight + weight <= this.#room || this.#tenants.size < FEWEST_GAMES) break;
      if (!isBack) this.#room = Math.max(LEAST_ROOM, this.#room - its * SHRINKING);
      this.remove(oldest);
      oldest.park();
    }
    this.#tenants.set(tenant, weight);
    this.#weight += weight;
    this.#newest = tenant;
  }

  touch(tenant: Tenant): void {
    if (tenant === this.#newest) return;
    const weight = this.#tenants.get(tenant);
    if (weight === undefined) return;
    this.#tenants.delete(tenant);
    this.#tenants.set(tenant, weight);
    this.#newest = tenant;
  }

  remove(tenant: Tenant): void {
    this.#weight -= this.#tenants.get(tenant) ?? 0;
    this.#tenants.delete(tenant);
  }

  clear(): void {
    this.#tenants.clear();
    this.#weight = 0;
  }
}
