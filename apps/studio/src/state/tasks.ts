// Long work that the designer asks for.
import { signal } from "@preact/signals";
import type { GenerateOptions, levels, TunableKind, Vary } from "tilefall";
import { Lane } from "../bots/lane";
import type { Fields } from "../files/changes";
import { openText } from "../files/open";
import { fieldsOf, withFields, written } from "../files/syntax";
import { withRule } from "../level/rows";
import { withTuning } from "../level/tuning";

import { complain, tell } from "./notice";
import { session } from "./view";
import {
  addLevels,
  campaign,
  editText,
  kind,
  level as shownLevel,
  source,
  syntax,
  work,
} from "./work";

export const task = signal<{ name: string; share: number; control: AbortController } | null>(null);

const lane = new Lane();

async function perform(
  name: string,
  job: (stop: AbortSignal, onProgress: (share: number) => void) => Promise<void>,
): Promise<void> {
  task.value?.control.abort();
  const control = new AbortController();
  const onProgress = (share: number): void => {
    task.value = { name, share, control };
  };
  onProgress(0);
  try {
    await job(control.signal, onProgress);
  } catch (error) {
    if (!control.signal.aborted) complain(error, `${name} failed: `);
  }
  if (task.value?.control === control) task.value = null;
}

export function tuneTo(winRate: number, vary: Vary): Promise<void> {
  const [game, before, own] = [kind.value as TunableKind, source.value, shownLevel.value];
  return perform("Tuning", async (stop, onProgress) => {
    const { level, tuning } = await lane.run(
      stop,
      "tune",
      [game, before, { winRate, vary }],
      onProgress,
    );
    const index = campaign.value.levels.indexOf(own);
    if (index < 0 || kind.value !== game) throw new Error("the level was changed meanwhile.");
    const { shots, goals = [] } = (level as levels.BubbleLevel).rules ?? {};
    const asBubbles = (old: string) =>
      vary === "moves"
        ? withRule(old, "shots", `${shots}`)
        : withRule(old, "goals", goals.join(", "));
    const asFields = (old: string) =>
      withFields(
        old,
        syntax.value,
        withTuning(fieldsOf(old, syntax.value), level as unknown as Fields, vary),
      );
    const tuned = (game === "bubble" ? asBubbles : asFields)(own.text);
    editText(() => tuned, "", index);
    const set =
      vary === "moves" ? `a limit of ${tuning.limit}` : `goals of ${tuning.goalCounts.join(", ")}`;
    const stars = game === "bubble" ? "" : ", and new scores for its stars";
    const nearness = tuning.fit === "beyond" ? ", which is as near as it gets" : "";
    tell(
      `Tuned: level ${index + 1} has ${set}${stars}. The casual bot wins ${Math.round(100 * tuning.winRate)}%${nearness}.`,
    );
  });
}

export function generateLevels(options: GenerateOptions): Promise<void> {
  const [game, { id }] = [kind.value, work.value];
  return perform("Generating", async (stop, onProgress) => {
    const { text } = await lane.run(stop, "generate", [game, options], onProgress);
    if (work.value.id !== id || kind.value !== game)
      throw new Error("other work was opened meanwhile.");
    addLevelsOf(text);
  });
}

/** Adds the levels of a file in TOML or rows, written as the campaign's are. */
export function addLevelsOf(file: string): void {
  const texts = openText("", file, kind.value).levels.map((it) => it.text);
  const own = syntax.value;
  addLevels(
    own === "toml" || own === "rows"
      ? texts
      : texts.map((it) => written(fieldsOf(it, "toml"), own)),
  );
}

export function watchBot(seed: number | bigint): Promise<void> {
  const level = source.value;
  return perform("The bot's game", async (stop) => {
    const moves = await lane.run(stop, "botMoves", [kind.value, level, seed]);
    if (source.value === level) session.value = { seed, moves };
  });
}
