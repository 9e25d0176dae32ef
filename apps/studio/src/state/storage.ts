// Keeps the work in the browser, at each change. Tabs that show the same work follow each other.
import { signal } from "@preact/signals";
import type { Campaign } from "../files/campaign";
import { commit, newId, type Work, work } from "./work";

export interface Kept extends Work {
  readonly savedAt: number;
}

const PREFIX = "tilefall-studio/1/";
/** In the tab's own storage: which work it shows. That also takes the work that the shared one has no room for. */
const SHOWN = "tilefall-studio/shown";

/** Whether some work would be lost with the tab. */
export const isAtRisk = signal(false);
/** What is not in the shared storage as it stands, by its id. */
const unkept = new Map<string, Kept>();

/** What this tab last read or wrote under each id. Anything else there is another tab's change. */
const known = new Map<string, string>();
let stored: Campaign | undefined;

/** Storage throws when it is full, and when the browser's settings forbid it. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function parse(json: string | null): Kept | undefined {
  const kept = attempt(() => JSON.parse(json ?? ""));
  return typeof kept?.campaign?.levels?.[kept.index]?.text === "string" ? kept : undefined;
}

function allIn(storage: () => Storage): Kept[] {
  const keys = attempt(() => Object.keys(storage()).filter((key) => key.startsWith(PREFIX))) ?? [];
  return keys.flatMap((key) => parse(storage().getItem(key)) ?? []);
}

/** The latest first. */
export function keptWork(): Kept[] {
  const shared = allIn(() => localStorage).filter((it) => !unkept.has(it.id));
  return [...shared, ...unkept.values()].sort((a, b) => b.savedAt - a.savedAt);
}

export function forget({ id }: Kept): void {
  unkept.delete(id);
  attempt(() => [localStorage, sessionStorage].map((it) => it.removeItem(PREFIX + id)));
  isAtRisk.value = false;
  for (const kept of [...unkept.values()]) write(kept);
}

function adopt(kept: Kept): Kept {
  known.set(kept.id, attempt(() => localStorage.getItem(PREFIX + kept.id)) ?? "");
  stored = kept.campaign;
  return kept;
}

export function resume(kept: Kept): void {
  commit(adopt(kept));
}

function write(kept: Kept): void {
  const [key, json] = [PREFIX + kept.id, JSON.stringify(kept)];
  attempt(() => sessionStorage.removeItem(key));
  if (attempt(() => localStorage.setItem(key, json) ?? true)) {
    known.set(kept.id, json);
    unkept.delete(kept.id);
  } else {
    attempt(() => sessionStorage.setItem(key, json));
    unkept.set(kept.id, kept);
  }
  isAtRisk.value = unkept.size > 0;
}

function store(current: Work): void {
  const there = attempt(() => localStorage.getItem(PREFIX + current.id));
  if (there && there !== known.get(current.id)) {
    // Both versions are kept.
    work.value = { ...current, id: newId() };
    return;
  }
  stored = current.campaign;
  write({ ...current, savedAt: Date.now() });
}

/** Goes back to what this tab showed, or else to the latest work, and keeps it from then on. */
export function startKeeping(): void {
  stored = work.value.campaign;
  for (const spare of allIn(() => sessionStorage)) unkept.set(spare.id, spare);
  isAtRisk.value = unkept.size > 0;
  const [id, index] = attempt(() => JSON.parse(sessionStorage.getItem(SHOWN) ?? "")) ?? [];
  const all = keptWork();
  const own = all.find((it) => it.id === id);
  const kept = own ?? all[0];
  if (kept)
    work.value = { ...adopt(kept), index: own?.campaign.levels[index] ? index : kept.index };
  work.subscribe((current) => {
    attempt(() => sessionStorage.setItem(SHOWN, JSON.stringify([current.id, current.index])));
    if (current.campaign !== stored) store(current);
  });
  addEventListener("storage", ({ key }) => {
    const kept =
      key === PREFIX + work.value.id &&
      !unkept.has(work.value.id) &&
      parse(localStorage.getItem(key));
    if (kept)
      commit({
        ...adopt(kept),
        index: Math.min(work.value.index, kept.campaign.levels.length - 1),
      });
  });
  addEventListener("beforeunload", (event) => {
    if (isAtRisk.value) event.preventDefault();
  });
}
