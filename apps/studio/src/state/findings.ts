// What the checker and the bots find out about the levels. It follows each edit.
import { effect, signal } from "@preact/signals";
import type { Plan, Pos, Report, Warning } from "tilefall";
import { Lane } from "../bots/lane";
import type { Campaign, StudioKind } from "../files/campaign";
import { asFile } from "../files/syntax";
import { campaign, kind, source, work } from "./work";

export interface Findings {
  /** Why no game can start. */
  readonly fault?: { readonly message: string; readonly at?: Pos | null };
  readonly warnings?: readonly Warning[];
  readonly report?: Report;
  readonly plan?: Plan;
  /** How much of the bots' work is done, from 0 to 1. */
  readonly share: number;
}

const TYPING_MS = 60;
const SOLVER_MS = 20_000;
const CURVE_GAMES = 100;

export const findings = signal<Findings>({ share: 0 });
export const dealtColours = signal<readonly string[]>([]);
/** For each level of the campaign: its win rate, `null` if it has none, or nothing until that is known. */
export const curve = signal<readonly (number | null | undefined)[]>([]);

const [first, second] = [new Lane(), new Lane()];
let rates = new Map<string, number | null>();

function found(more: Partial<Findings>): void {
  findings.value = { ...findings.peek(), ...more };
}

async function examine(game: StudioKind, level: string, stop: AbortSignal): Promise<void> {
  found({ warnings: await first.run(stop, "check", [game, level, false]) });
  if (game === "sokoban") {
    found({
      plan: await first.run(stop, "solve", [level, SOLVER_MS], (share) => found({ share })),
      share: 1,
    });
    return;
  }
  const dealt = await first.run(stop, "colours", [game, level]);
  if (dealt.join() !== dealtColours.peek().join()) dealtColours.value = dealt;
  function show(share: number, report: Report): void {
    found({ share, report });
    if (report.games < CURVE_GAMES) return;
    // The curve keeps the surer figure.
    rates.set(game + level, report.winRate);
    const { index } = work.peek();
    if (index < curve.peek().length) curve.value = curve.peek().with(index, report.winRate);
  }
  show(0.99, await first.run(stop, "rate", [game, level, {}], show));
  found({ warnings: await first.run(stop, "check", [game, level, true]), share: 1 });
}

/** The levels nearest to the shown one come first. */
async function rateAll({ kind: game, syntax, levels }: Campaign, stop: AbortSignal): Promise<void> {
  const keys = levels.map((it) => game + asFile(it.text, syntax));
  const before = rates;
  rates = new Map(keys.flatMap((key) => (before.has(key) ? [[key, before.get(key) ?? null]] : [])));
  curve.value = keys.map((key) => rates.get(key));
  if (game === "sokoban" || levels.length === 1) return;
  const { index: shown } = work.peek();
  for (const index of [...levels.keys()].sort(
    (a, b) => Math.abs(a - shown) - Math.abs(b - shown),
  )) {
    if (!rates.has(keys[index])) {
      const level = asFile(levels[index].text, syntax);
      const report = await second
        .run(stop, "rate", [game, level, { games: CURVE_GAMES, ladder: 0 }])
        .catch(() => null);
      if (stop.aborted) return;
      if (!rates.has(keys[index])) rates.set(keys[index], report?.winRate ?? null);
    }
    if (curve.peek()[index] === undefined)
      curve.value = curve.peek().with(index, rates.get(keys[index]));
  }
}

export function startFinding(): void {
  effect(() => {
    const [game, level, control] = [kind.value, source.value, new AbortController()];
    findings.value = { share: 0 };
    const fail = (fault: Error) => control.signal.aborted || found({ fault, share: 1 });
    const timer = setTimeout(() => examine(game, level, control.signal).catch(fail), TYPING_MS);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  });
  effect(() => {
    const [all, control] = [campaign.value, new AbortController()];
    queueMicrotask(() => rateAll(all, control.signal));
    return () => control.abort();
  });
}
