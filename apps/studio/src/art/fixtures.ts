// Draws what is built into a board, for painting and for play.
import type { Pos } from "tilefall";
import type { Stage } from "./stage";
import { badge, disc, drawLook, polyline } from "./tiles";

export function drawBelt(stage: Stage, at: Pos, dx: number, dy: number): void {
  const pen = stage.at(at);
  pen.rotate(Math.atan2(dy, dx));
  drawLook(pen, { name: "belt" });
}

/** `points` are those of a rope. */
export function drawWall(
  stage: Stage,
  at: Pos,
  side: "right" | "down",
  points: string | number | null,
): void {
  const middle = side === "right" ? { x: at.x + 0.5, y: at.y } : { x: at.x, y: at.y + 0.5 };
  const ends = [-0.46, 0.46].map((along) => (side === "right" ? [0, along] : [along, 0]));
  polyline(stage.at(middle), ends, points ? "#e0a86b" : "#f4f5ff", points ? 0.08 : 0.12);
  if (points) badge(stage.pen, `${points}`, 0, 0, "#e0a86b");
}

/** Both ends have one letter. Tiles leave at the one with a solid ring. */
export function drawPortal(stage: Stage, ends: readonly Pos[], index: number): void {
  for (const [end, at] of ends.entries()) {
    const pen = stage.at(at);
    pen.setLineDash(end === 0 ? [] : [0.1, 0.1]);
    disc(pen, 0.46, null, "#ff8ad8");
    pen.setLineDash([]);
    badge(pen, String.fromCharCode(65 + (index % 26)), -0.3, end === 0 ? 0.32 : -0.32, "#ff8ad8");
  }
}
