// Keeps WebAssembly's memory level, whether or not games are freed.
//
// The garbage collector cannot see into that memory, and finalizers do not run inside a loop. So only
// the games that were used last stay there. Any other is parked: it becomes a few bytes in its own
// object, which the collector frees as usual. It is replayed from them if it is used again.

/** That is 512 boards of 8 by 8. */
const MOST_CELLS = 1 << 15;
const LEAST_WEIGHT = 64;
/** This many stay, however large they are. */
const FEWEST_GAMES = 4;

export interface Tenant {
  park(): void;
}

export class Pool {
  /** Each with its weight, from the one that was used longest ago. */
  readonly #tenants = new Map<Tenant, number>();
  #newest: Tenant | undefined;
  #weight = 0;

  add(tenant: Tenant, cells: number): void {
    const weight = Math.max(cells, LEAST_WEIGHT);
    for (const oldest of this.#tenants.keys()) {
      if (this.#weight + weight <= MOST_CELLS || this.#tenants.size < FEWEST_GAMES) break;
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
