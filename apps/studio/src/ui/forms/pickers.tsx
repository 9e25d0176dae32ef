import type { JSX } from "preact";
import { colourName, LETTERS } from "../../art/looks";
import type { Value } from "../../files/changes";
import { markedCells } from "../../level/drawing";
import { orNothing } from "../../level/fields";
import { cells, cellText, parseCell } from "../../level/sheet";
import { palette } from "../../state/level";
import { complain } from "../../state/notice";
import { NumberInput, Swatch } from "./inputs";
import type { Shape } from "./shapes";

export interface Props<S = Shape> {
  shape: S;
  label: string;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  /** Then it cannot be left without a value. */
  isRequired?: boolean;
}

export function CellControl({ label, value, onChange, isRequired }: Props): JSX.Element {
  const at = value ? parseCell(value) : undefined;
  const change = (axis: "x" | "y", to?: number) =>
    to === undefined
      ? isRequired || onChange(undefined)
      : onChange(cellText({ x: 0, y: 0, ...at, [axis]: to }));
  return (
    <span class="pair">
      <NumberInput
        label={`${label}: column`}
        placeholder="column"
        value={at?.x}
        onChange={(to) => change("x", to)}
      />
      <NumberInput
        label={`${label}: row`}
        placeholder="row"
        value={at?.y}
        onChange={(to) => change("y", to)}
      />
    </span>
  );
}

export function Palette({ value, onChange }: Props): JSX.Element {
  const own = Array.isArray(value) ? value.map((it) => `${it}`.toUpperCase()) : palette.value;
  const offered = new Set([...(own.some((it) => /\d/.test(it)) ? "01234567" : LETTERS), ...own]);
  const toggle = (colour: string) =>
    onChange(
      orNothing(
        (own.includes(colour) ? own.filter((it) => it !== colour) : [...own, colour]).map((it) =>
          it.toLowerCase(),
        ),
      ),
    );
  return (
    <div class="swatches">
      {[...offered].map((colour) => (
        <button
          type="button"
          key={colour}
          aria-label={colourName(colour)}
          title={colourName(colour)}
          aria-pressed={own.includes(colour)}
          onClick={() => toggle(colour)}
        >
          <Swatch look={{ name: "plain", colour }} />
        </button>
      ))}
    </div>
  );
}

/** The grid is always one cell larger than the shape. */
export function Footprint({ value, onChange }: Props): JSX.Element {
  const marked = markedCells(value);
  const extent = (all: typeof marked, axis: "x" | "y") =>
    all.reduce((most, at) => Math.max(most, at[axis] + 1), 0);
  const [width, height] = (["x", "y"] as const).map((axis) =>
    Math.min(15, Math.max(3, extent(marked, axis) + 1)),
  );
  const has = (all: typeof marked, x: number, y: number) =>
    all.some((at) => at.x === x && at.y === y);
  function toggle(x: number, y: number): void {
    const all = has(marked, x, y)
      ? marked.filter((at) => at.x !== x || at.y !== y)
      : [...marked, { x, y }];
    const row = (down: number) =>
      Array.from({ length: extent(all, "x") }, (_, across) =>
        has(all, across, down) ? "#" : ".",
      ).join("");
    onChange(orNothing(Array.from({ length: extent(all, "y") }, (_, down) => row(down))));
  }
  return (
    <div class="footprint" style={{ gridTemplateColumns: `repeat(${width}, 22px)` }}>
      {cells({ width, height }).map(({ x, y }) => (
        <input
          type="checkbox"
          key={`${x},${y}`}
          aria-label={`Cell ${x},${y}`}
          checked={has(marked, x, y)}
          onChange={() => toggle(x, y)}
        />
      ))}
    </div>
  );
}

/** Only a programmer's own mechanic reads these. */
export function Json({ label, value, onChange }: Props): JSX.Element {
  function change(typed: string): void {
    try {
      onChange(typed.trim() ? JSON.parse(typed) : undefined);
    } catch (error) {
      complain(error, `${label} must be JSON: `);
    }
  }
  return (
    <input
      aria-label={label}
      key={JSON.stringify(value)}
      defaultValue={JSON.stringify(value) ?? ""}
      onChange={({ currentTarget }) => change(currentTarget.value)}
    />
  );
}
