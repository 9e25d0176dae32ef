// The left of the page: what can be painted.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";

import { brushes } from "../state/level";
import { brush, chosenHits, hits, tab, takeBrush } from "../state/view";
import { Button, NumberInput, Swatch } from "./forms/inputs";

const GROUPS = ["Tiles", "Elements", "Board", "Specials", "Flow"];
const HOW: Record<string, string> = {
  wall: "Click the side of a cell.",

  portal: "Drag from its entrance to its exit.",
  belt: "Drag along its path.",
};

export function Brushes(): JSX.Element {
  const [all, held] = [brushes.value, brush.value];
  return (
    <aside class="brushes" aria-label="Brushes">
      <div class="held">
        <b>{held?.label}</b>
        {held?.gesture && !held.hits && <p>{HOW[held.gesture]}</p>}
        {held?.hits && (
          <p class="hits">
            Hits to break{" "}
            <NumberInput
              label="Hits to break"
              min={1}
              max={9}
              value={hits.value}
              onChange={(it) => {
                chosenHits.value = it;
              }}
            />
          </p>
        )}
      </div>
      {GROUPS.filter((group) => all.some((it) => it.group === group)).map((group) => (
        <section key={group}>
          <h2>{group}</h2>
          <div class="swatches">
            {all
              .filter((it) => it.group === group)
              .map((it) => (
                <button
                  type="button"
                  key={it.id}
                  aria-label={it.label}
                  title={it.label}
                  aria-pressed={it === held}
                  onClick={() => takeBrush(it)}
                >
                  <Swatch look={it.look} />
                </button>
              ))}
            {group === "Elements" && (
              <Button
                label="More elements"
                icon={Plus}
                onClick={() => {
                  tab.value = "Elements";
                }}
              />
            )}
          </div>
        </section>
      ))}
    </aside>
  );
}
