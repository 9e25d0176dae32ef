// The open campaign, and its history.
import { batch, computed, signal } from "@preact/signals";
import { type Campaign, type Entry, entry, withLevels } from "../files/campaign";
import { MOST_LEVELS, openText } from "../files/open";
import { asFile } from "../files/syntax";
import { SAMPLE } from "../level/samples";
import { complain } from "./notice";

export interface Work {
  /** Under which the browser keeps it. */
  readonly id: string;
  readonly campaign: Campaign;
  /** The level that is shown. */
  readonly index: number;
}

const MOST_UNDOS = 500;
/** Edits of one control that follow each other this closely are undone together. */
const PAUSE_MS = 1000;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export const work = signal<Work>({
  id: newId(),
  campaign: openText("my-match3.toml", SAMPLE, "match3"),
  index: 0,
});
export const past = signal<readonly Work[]>([]);
export const future = signal<readonly Work[]>([]);

export const campaign = computed(() => work.value.campaign);
export const kind = computed(() => campaign.value.kind);
export const syntax = computed(() => campaign.value.syntax);
export const level = computed(() => campaign.value.levels[work.value.index]);
export const text = computed(() => level.value.text);
/** The shown level, as the engine is given it. */
export const source = computed(() => asFile(text.value, syntax.value));

let last = { control: "", at: 0 };

/** Makes a change that can be undone. `control` names what is being typed into, if anything is. */
export function commit(next: Work, control = ""): void {
  const continues = control !== "" && control === last.control && Date.now() - last.at < PAUSE_MS;
  last = { control, at: Date.now() };
  batch(() => {
    if (!continues) past.value = [...past.value.slice(-MOST_UNDOS), work.value];
    future.value = [];
    work.value = next;
  });
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next) return;
  last = { control: "", at: 0 };
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, work.value];
    work.value = next;
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

export function open(opened: Campaign): void {
  commit({ id: newId(), campaign: opened, index: 0 });
}

export function show(index: number): void {
  last = { control: "", at: 0 };
  if (campaign.value.levels[index]) work.value = { ...work.value, index };
}

/** `change` may throw a message for the user, and then nothing is changed. */
export function editText(
  change: (old: string) => string,
  control = "",
  index = work.value.index,
): void {
  const old = campaign.value.levels[index];
  try {
    const edited = change(old.text);
    if (edited === old.text) return;
    const levels = campaign.value.levels.with(index, {
      ...old,
      ...entry(campaign.value, edited, old.title),
    });
    commit({ ...work.value, campaign: { ...campaign.value, levels } }, control);
  } catch (error) {
    complain(error);
  }
}

export function editLevels(levels: readonly Entry[], index: number): void {
  try {
    if (levels.length > MOST_LEVELS) throw new Error(`A campaign has up to ${MOST_LEVELS} levels.`);
    commit({ ...work.value, campaign: withLevels(campaign.value, levels), index });
  } catch (error) {
    complain(error);
  }
}

/** They go after the shown level. */
export function addLevels(texts: string[]): void {
  const after = work.value.index + 1;
  editLevels(
    campaign.value.levels.toSpliced(after, 0, ...texts.map((it) => entry(campaign.value, it))),
    after,
  );
}
