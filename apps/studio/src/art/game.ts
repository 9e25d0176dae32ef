// Draws a game as its timeline has it.
import type { Layout, Point, Pos, Sprite, Timeline, View } from "tilefall";
import { drawBelt, drawPortal, drawWall } from "./fixtures";
import type { Stage } from "./stage";
import { gravityArrow, polyline } from "./tiles";

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;
const ARROWS = { up: "^", right: ">", down: "v", left: "<" };

export function centreIn({ parity }: Layout, { x, y }: Pos): Point {
  return { x: x + (parity && y % 2 === Number(parity === "odd") ? 0.5 : 0), y };
}

function drawSprite(stage: Stage, sprite: Sprite): void {
  const { motion, progress, tile, y } = sprite;
  const size = motion === "popping" ? 1 - progress : motion === "appearing" ? progress : 1;
  const squash = motion === "landing" ? 0.12 * Math.sin(Math.PI * progress) : 0;
  // New tiles fall in from beyond the board.
  stage.pen.globalAlpha = motion === "dropping" ? 1 - progress : Math.max(0, Math.min(1, y + 1));
  stage.stamp({ ...tile, layer: sprite.layer }, sprite, size * (1 + squash), size * (1 - squash));
  stage.pen.globalAlpha = 1;
}

export function drawPath(stage: Stage, points: readonly Point[]): void {
  polyline(
    stage.at({ x: 0, y: 0 }),
    points.map((it) => stage.offset(it)),
    "#ffffffb0",
    0.1,
  );
}

export function drawGame(stage: Stage, timeline: Timeline, { cells, launcher }: View): void {
  const { layout, ceiling } = timeline.stage;
  const width = layout.width + (layout.parity && !layout.hasShortRows ? 0.5 : 0);
  stage.begin({
    width,
    height: launcher ? Math.max(layout.height, launcher.at.y + 2) : layout.height,
    isHex: !!layout.parity,
  });
  const open = cells.filter((cell) => !cell.isHole);
  if (launcher) {
    for (const y of [ceiling - 0.6, launcher.losingRow - 0.5])
      drawPath(stage, [
        { x: -0.5, y },
        { x: width - 0.5, y },
      ]);
    for (const x of [-0.55, width - 0.45])
      drawPath(stage, [
        { x, y: ceiling - 0.6 },
        { x, y: launcher.losingRow - 0.5 },
      ]);
  }
  for (const { at, belt } of launcher ? [] : open) {
    stage.stamp({ name: "floor" }, at);
    if (belt) drawBelt(stage, at, STEPS[belt.direction][0], STEPS[belt.direction][1]);
  }
  // The floor is drawn already, under the conveyors.
  for (const sprite of timeline.sprites())
    if (sprite.tile.name !== "floor") drawSprite(stage, sprite);
  for (const { at, walls, gravity } of open) {
    if (gravity !== "down" && !launcher) gravityArrow(stage.at(at), ARROWS[gravity], "#e6e9ff");
    for (const { side, hitPoints } of walls) {
      if (side === "right" || side === "down") drawWall(stage, at, side, hitPoints);
    }
  }
  const portals = open.flatMap(({ at, portalTo }) => (portalTo ? [[at, portalTo]] : []));
  for (const [index, ends] of portals.entries()) drawPortal(stage, ends, index);
}
