// The bottom of the page: the campaign's levels, and the curve of their win rates.
import { ArrowLeft, ArrowRight, CopyPlus, Plus, Sparkles, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { NEW_LEVELS } from "../level/samples";
import { curve } from "../state/findings";
import { addLevelsOf } from "../state/tasks";
import { addLevels, campaign, editLevels, kind, show, text, work } from "../state/work";
import { dialog } from "./Dialog";
import { Button, NumberInput } from "./forms/inputs";
import { Generate } from "./Generate";
import { percent } from "./panels/ReportPanel";

/** How many levels on each side of the shown one have a card. */
const REACH = 15;

function move(from: number, to: number): void {
  const { levels } = campaign.value;
  if (levels[from] && levels[to] && from !== to)
    editLevels(levels.toSpliced(from, 1).toSpliced(to, 0, levels[from]), to);
}

function Curve({
  rates,
  index,
}: {
  rates: readonly (number | null | undefined)[];
  index: number;
}): JSX.Element {
  const x = (at: number) => (100 * (at + 0.5)) / rates.length;
  const points = rates.flatMap((rate, at) =>
    typeof rate === "number" ? `${x(at)},${100 - 100 * rate}` : [],
  );
  return (
    <svg
      class="curve"
      viewBox="0 -4 100 108"
      preserveAspectRatio="none"
      onPointerDown={({ currentTarget, offsetX }) =>
        show(Math.floor((offsetX / currentTarget.clientWidth) * rates.length))
      }
    >
      <title>The win rate of each level, from 0% at the bottom to 100% at the top</title>
      <path class="rule" d={`M0 50H100M${x(index)} -4V104`} />
      <polyline points={points.join(" ")} />
      <path class="dots" d={rates.length > 60 ? "" : points.map((it) => `M${it}h0`).join("")} />
    </svg>
  );
}

export function Strip(): JSX.Element {
  const {
    index,
    campaign: { levels },
  } = work.value;
  const rates = curve.value;
  const first = Math.max(0, index - REACH);
  const [row, dragged] = [useRef<HTMLDivElement>(null), useRef(-1)];
  useEffect(() => {
    row.current
      ?.querySelector("[aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [index]);
  const hasRates = kind.value !== "sokoban";
  return (
    <footer>
      <div class="levels">
        <div class="bar">
          Level{" "}
          <NumberInput
            label="Level number"
            min={1}
            max={levels.length}
            value={index + 1}
            onChange={(it) => it && show(it - 1)}
          />{" "}
          of {levels.length}
          <Button
            showsLabel
            label="Add"
            icon={Plus}
            onClick={() => addLevelsOf(NEW_LEVELS[kind.value])}
          />
          <Button showsLabel label="Copy" icon={CopyPlus} onClick={() => addLevels([text.value])} />
          <Button
            showsLabel
            label="Generate"
            icon={Sparkles}
            onClick={() => {
              dialog.value = <Generate />;
            }}
          />
          <Button
            label="Move earlier"
            icon={ArrowLeft}
            disabled={index === 0}
            onClick={() => move(index, index - 1)}
          />
          <Button
            label="Move later"
            icon={ArrowRight}
            disabled={index === levels.length - 1}
            onClick={() => move(index, index + 1)}
          />
          <Button
            label="Delete level"
            icon={Trash2}
            disabled={levels.length === 1}
            onClick={() => editLevels(levels.toSpliced(index, 1), Math.max(0, index - 1))}
          />
        </div>
        <div class="strip" ref={row}>
          {levels.slice(first, index + REACH + 1).map(({ title }, offset) => {
            const at = first + offset;
            return (
              <button
                type="button"
                key={at}
                draggable
                aria-pressed={at === index}
                onClick={() => show(at)}
                onDragStart={() => {
                  dragged.current = at;
                }}
                onDragEnd={() => {
                  dragged.current = -1;
                }}
                onDragOver={(event) => event.preventDefault()}
                onDrop={() => move(dragged.current, at)}
              >
                <span>
                  {at + 1}. {title || "Untitled"}
                </span>
                {hasRates && <b>{rates[at] === null ? "fault" : percent(rates[at])}</b>}
              </button>
            );
          })}
        </div>
      </div>
      {hasRates && levels.length > 1 && (
        <figure>
          <Curve rates={rates} index={index} />
          <figcaption>Win rate by level</figcaption>
        </figure>
      )}
    </footer>
  );
}
