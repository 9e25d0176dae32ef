// How the level is being worked on. None of this is kept, or undone.
import { computed, signal } from "@preact/signals";
import type { Move, Pos } from "tilefall";
import type { Brush } from "../level/brushes";

import type { Mirror, Tool } from "../level/strokes";
import { addBlockers, brushes } from "./level";

export type Tab = "Level" | "Elements" | "Rules" | "Report" | "Text";

/** A game on the board. With `moves`, it plays itself. */
export interface Session {
  readonly seed: number | bigint;
  readonly moves?: readonly Move[];
}

export const session = signal<Session | null>(null);
export const tab = signal<Tab>("Level");
export const tool = signal<Tool>("brush");
export const mirror = signal<Mirror>("none");

export const heat = signal<"none" | "hits" | "left">("none");
/** The cells of the warning or the advice that is being read. */
export const pointedAt = signal<readonly Pos[]>([]);

const brushId = signal("jelly");
export const brush = computed(
  (): Brush | undefined => brushes.value.find((it) => it.id === brushId.value) ?? brushes.value[0],
);

export const chosenHits = signal<number | undefined>(undefined);
export const hits = computed(() =>
  brush.value?.hits ? (chosenHits.value ?? brush.value.hits) : 1,
);

export function takeBrush({ id, adopts }: Pick<Brush, "id" | "adopts">): void {
  if (adopts) addBlockers([{ name: adopts }]);
  if (id !== brushId.value) chosenHits.value = undefined;
  brushId.value = id;
  session.value = null;
  if (tool.value === "eraser" || tool.value === "select") tool.value = "brush";
}
