// The board while it is painted.
import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Point, Pos } from "tilefall";
import { colourName } from "../../art/looks";
import { drawHeat, drawOutline, drawTint, drawWarning } from "../../art/marks";
import { centreOf, drawSheet, looksAt, unshifted } from "../../art/sheet";
import { words } from "../../level/fields";
import { cellText, contains, rectangle, type Sheet, valueAt } from "../../level/sheet";
import { cellAt, type Stroke, stroked, type Tool } from "../../level/strokes";
import { cursor, selectedCorners, selection } from "../../state/clipboard";
import { findings } from "../../state/findings";
import { editSheet, legend, screen } from "../../state/level";

import { brush, heat, hits, mirror, pointedAt, tool } from "../../state/view";

import { ARROW_KEYS, clamped, useStage } from "./stage";

// A large board is not drawn again for each report that changes nothing on it.
const warningsFound = computed(() => findings.value.warnings);
export const faultFound = computed(() => findings.value.fault);
const heatCounts = computed(() =>
  heat.value === "none"
    ? undefined
    : findings.value.report?.playtest?.screens[screen.value]?.[heat.value],
);

export function eraseSelection(sheet: Sheet): void {
  for (const stroke of strokeOf("eraser", rectangle(...selectedCorners())))
    editSheet(stroked(sheet, stroke));
}

function strokeOf(chosen: Tool, points: readonly Point[]): Stroke[] {
  const held = brush.value;
  return held && chosen !== "select"
    ? [{ tool: chosen, brush: held, hits: hits.value, mirror: mirror.value, points }]
    : [];
}

export function Painting({ sheet }: { sheet: Sheet }): JSX.Element {
  const draft = useSignal<{ tool: Tool; points: Point[] } | null>(null);
  const showsCursor = useSignal(false);
  const [warnings = [], fault, counts] = [warningsFound.value, faultFound.value, heatCounts.value];
  const concerns = [
    ...warnings.filter((it) => it.screen === screen.value),
    { at: fault?.at, text: fault?.message },
  ];
  const [stroke] = draft.value ? strokeOf(draft.value.tool, draft.value.points) : [];
  const shown = stroke ? stroked(sheet, stroke) : sheet;

  const at = clamped(cursor.value, sheet);
  const selected = selection.value && tool.value === "select" ? rectangle(...selection.value) : [];
  const outlined = [...pointedAt.value, ...(showsCursor.value ? [at] : [])];
  const symbols = legend.value;

  const [canvas, stage] = useStage((it) => {
    const centre = (cell: Pos) => centreOf(sheet, cell);
    drawSheet(it, shown, symbols);
    if (counts) drawHeat(it, counts, centre);
    for (const cell of selected) drawTint(it, centre(cell), "#8fb4ff55");
    for (const concern of concerns) if (concern.at) drawWarning(it, centre(concern.at));
    for (const cell of outlined) drawOutline(it, centre(cell));
  });

  function extend(more: Point[], chosen = draft.value?.tool ?? tool.value): void {
    const points = [...(draft.value?.points ?? []), ...more];
    draft.value = { tool: chosen, points };
    const ends = [points[0], points[points.length - 1]].map((it) => clamped(cellAt(it), sheet));
    selection.value = chosen === "select" ? [ends[0], ends[1]] : null;
  }

  function finish(): void {
    const done = draft.value;
    draft.value = null;
    for (const it of done ? strokeOf(done.tool, done.points) : []) editSheet(stroked(sheet, it));
  }

  function onPointer(event: PointerEvent): void {
    const point = unshifted(sheet, stage().pointOf(event));
    const isOnBoard = contains(sheet, cellAt(point));
    if (isOnBoard && cellText(cellAt(point)) !== cellText(cursor.value))
      cursor.value = cellAt(point);
    showsCursor.value = isOnBoard && event.pointerType === "mouse";
    if (event.type === "pointerdown" && event.isPrimary) {
      stage().canvas.setPointerCapture(event.pointerId);
      draft.value = null;
      extend([point], event.button === 2 ? "eraser" : tool.value);
    } else if (draft.value && event.buttons && event.isPrimary) {
      extend([point]);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROW_KEYS[event.key];
    if (step) {
      const to = clamped({ x: at.x + step.x, y: at.y + step.y }, sheet);
      const isOnSide =
        tool.value !== "eraser" && ["wall", "rope"].includes(brush.value?.gesture ?? "");
      if (event.shiftKey)
        extend([at, ...(isOnSide ? [{ x: at.x + step.x / 2, y: at.y + step.y / 2 }] : []), to]);
      else selection.value = null;
      cursor.value = to;
    } else if (event.key === " " || event.key === "Enter") {
      extend([at]);
      finish();
    } else {
      return;
    }
    showsCursor.value = true;
    event.preventDefault();
  }

  const held = looksAt(sheet, symbols, at).map(({ name, colour }) =>
    name === "plain" && colour ? colourName(colour) : words(name),
  );
  const remarks = concerns
    .filter((it) => it.at && cellText(it.at) === cellText(at))
    .map((it) => it.text);
  return (
    <>
      <canvas
        ref={canvas}
        class="board"
        tabIndex={0}
        aria-label="Board. Arrows move, Space paints, and Shift with arrows drags."
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onPointerUp={finish}
        onPointerCancel={() => {
          draft.value = null;
        }}
        onPointerLeave={() => {
          showsCursor.value = false;
        }}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === "Shift" && finish()}
        onBlur={finish}
      />
      <p class="caption" aria-live="polite">
        {`${cellText(at)}: ${[held.join(", ") || (valueAt(sheet, "board", at) === "_" ? "Hole" : "Empty"), ...remarks].join(". ")}`}
      </p>
    </>
  );
}
