// What is drawn over a board: the cursor, warnings and the heat map.
import type { Point } from "tilefall";
import type { Stage } from "./stage";
import { badge, square, text } from "./tiles";

export function drawOutline(stage: Stage, at: Point, paint = "#fff"): void {
  square(stage.at(at), 0.96, null, paint, 0.07);
}

export function drawTint(stage: Stage, at: Point, paint: string): void {
  square(stage.at(at), 1, paint);
}

export function drawWarning(stage: Stage, at: Point): void {
  drawOutline(stage, at, "#ffb020");
  badge(stage.pen, "!", 0.3, -0.3, "#ffb020");
}

/** Each cell shows its share of the greatest count, as a brightness and as a number. */
export function drawHeat(
  stage: Stage,
  rows: readonly (readonly number[])[],
  centreOf: (at: Point) => Point,
): void {
  const most = rows.flat().reduce((a, b) => Math.max(a, b), 1);
  for (const [y, row] of rows.entries()) {
    for (const [x, count] of row.entries()) {
      if (count === 0) continue;
      drawTint(
        stage,
        centreOf({ x, y }),
        `hsl(${270 + (135 * count) / most} 85% ${18 + (42 * count) / most}% / 0.85)`,
      );
      if (row.length <= 24)
        text(
          stage.pen,
          `${Math.round((100 * count) / most)}`,
          0.3,
          count > 0.75 * most ? "#161829" : "#fff",
        );
    }
  }
}
