// The left of the page: what can be painted.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import type { Brush } from "../level/brushes";
import { brushes, fields } from "../state/level";
import { brush, hits, tab, takeBrush } from "../state/view";
import { Button, NumberInput, Swatch } from "./forms/inputs";

const HOW: Record<NonNullable<Brush["gesture"]>, string> = {
  wall: "Click the side of a cell.",
  rope: "Click the side of a cell.",
  portal: "Drag from where tiles go in to where they come out.",
  belt: "Drag along its path.",
};

export function Brushes(): JSX.Element {
  const [all, held] = [brushes.value, brush.value];
  return (
    <aside class="brushes" aria-label="Brushes">
      <p class="held">
        <b>{held?.label}</b> {held?.gesture && HOW[held.gesture]}
      </p>
      {[...new Set(all.map((it) => it.group))].map((group) => (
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
      {fields.value && (
        <p class="hits">
          Hits to break{" "}
          <NumberInput
            label="Hits to break"
            min={1}
            max={9}
            value={hits.value}
            onChange={(it) => {
              hits.value = it ?? 1;
            }}
          />
        </p>
      )}
    </aside>
  );
}
