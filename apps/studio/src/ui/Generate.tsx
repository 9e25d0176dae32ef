// The form for new levels from the generator.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { ElementName, FeatureName, GenerateOptions } from "tilefall";
import { isLevelKind } from "../files/campaign";
import { READY_MADE } from "../level/elements";
import { words } from "../level/fields";
import { generateLevels } from "../state/tasks";
import { kind } from "../state/work";
import { closeDialog, Dialog } from "./Dialog";
import { NumberInput, Row } from "./forms/inputs";

const FEATURES: FeatureName[] = [
  "holes",
  "jelly",
  "crates",
  "covers",
  "items",
  "edges",
  "portals",
  "conveyors",
];
const BUBBLE_FEATURES: FeatureName[] = ["stones", "bombs", "rainbows", "free_top", "scrolling"];
/** The others are among the features. */
const ELEMENTS = READY_MADE.filter(
  (it) => !["jelly", "cover", "crate"].includes(it),
) as ElementName[];

type Numbers = "count" | "width" | "height" | "colours" | "winRate" | "lastWinRate" | "boxes";

export function Generate(): JSX.Element {
  const game = kind.value;
  const order = useSignal<GenerateOptions>(
    game === "sokoban" ? { count: 5, boxes: 3 } : { count: 5, winRate: 0.8, lastWinRate: 0.5 },
  );
  const change = (more: GenerateOptions): void => {
    order.value = { ...order.value, ...more };
  };

  function number(name: Numbers, label: string, max: number, scale = 1): JSX.Element {
    const value = order.value[name];
    return (
      <Row label={label}>
        <NumberInput
          label={label}
          placeholder="Default"
          min={1}
          max={max}
          value={value && Math.round(value * scale)}
          onChange={(to) => change({ [name]: to && to / scale })}
        />
      </Row>
    );
  }
  function choices(name: "features" | "elements", all: string[]): JSX.Element {
    const chosen: readonly string[] = order.value[name] ?? [];
    return (
      <Row label={words(name)} isWide>
        <div class="chips">
          {all.map((it) => (
            <label key={it}>
              <input
                type="checkbox"
                checked={chosen.includes(it)}
                onChange={() =>
                  change({
                    [name]: chosen.includes(it)
                      ? chosen.filter((other) => other !== it)
                      : [...chosen, it],
                  })
                }
              />{" "}
              {words({ covers: "ice", edges: "walls" }[it] ?? it)}
            </label>
          ))}
        </div>
      </Row>
    );
  }
  function onSubmit(event: Event): void {
    event.preventDefault();
    generateLevels({ ...order.value, seed: Math.floor(Math.random() * 2 ** 32) });
    closeDialog();
  }

  return (
    <Dialog title="Generate levels">
      <form onSubmit={onSubmit}>
        {number("count", "How many", 1000)}
        {game === "sokoban" ? (
          number("boxes", "Boxes", 12)
        ) : (
          <>
            {number("winRate", "First win rate (%)", 99, 100)}
            {number("lastWinRate", "Last win rate (%)", 99, 100)}
            {number("colours", "Colours", 8)}
          </>
        )}
        {number("width", "Columns", 32)}
        {number("height", "Rows", 32)}
        {game !== "sokoban" && choices("features", game === "bubble" ? BUBBLE_FEATURES : FEATURES)}
        {isLevelKind(game) && choices("elements", ELEMENTS)}
        <span class="primary">
          <button type="submit">Make them</button>
        </span>
      </form>
    </Dialog>
  );
}
