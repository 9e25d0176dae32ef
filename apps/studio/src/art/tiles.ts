// Draws one tile, in a square from -0.5 to 0.5.
import { gemOf, type Look, paintOf } from "./looks";

type Pen = CanvasRenderingContext2D;

const INK = "#161829";
const PAINTS: Record<string, string> = {
  crate: "#b57b42",
  chocolate: "#6b4027",
  stone: "#8b90a3",
  jam: "#d1356b",
  box: "#c99a5b",
};
const MARKS: Record<string, string> = {
  row: "↔",
  column: "↕",
  bomb: "✸",
  colour: "★",
  rainbow: "★",
  homing: "➤",
};
const ANGLES: Record<string, number> = { ">": 0, v: 0.5, "<": 1, "^": 1.5 };

export function square(
  pen: Pen,
  side: number,
  fill: string | null,
  stroke?: string,
  width = 0.06,
): void {
  pen.beginPath();
  pen.roundRect(-side / 2, -side / 2, side, side, 0.12);
  finish(pen, fill, stroke, width);
}

function finish(pen: Pen, fill: string | null, stroke?: string, width = 0.06): void {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    [pen.strokeStyle, pen.lineWidth] = [stroke, width];
    pen.stroke();
  }
}

export function disc(
  pen: Pen,
  radius: number,
  fill: string | null,
  stroke?: string,
  x = 0,
  y = 0,
): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  finish(pen, fill, stroke);
}

export function polyline(
  pen: Pen,
  points: readonly (readonly number[])[],
  stroke: string,
  width: number,
): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  [pen.lineCap, pen.lineJoin] = ["round", "round"];
  finish(pen, null, stroke, width);
}

export function text(pen: Pen, words: string, size: number, paint: string, x = 0, y = 0): void {
  // Browsers do not lay out a font of less than a pixel well.
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 32, size / 32);
  [pen.font, pen.textAlign, pen.textBaseline, pen.fillStyle] = [
    "700 32px system-ui, sans-serif",
    "center",
    "middle",
    paint,
  ];
  pen.fillText(words, 0, 2);
  pen.restore();
}

export function badge(pen: Pen, label: string, x: number, y: number, paint = "#fff"): void {
  disc(pen, 0.17, INK, undefined, x, y);
  text(pen, label, label.length > 1 ? 0.2 : 0.27, paint, x, y);
}

/** `angle` is in half turns from the right. */
function chevron(pen: Pen, angle: number, paint: string, offset = 0, size = 0.12): void {
  pen.save();
  pen.rotate(angle * Math.PI);
  polyline(
    pen,
    [
      [offset - size, -1.3 * size],
      [offset, 0],
      [offset - size, 1.3 * size],
    ],
    paint,
    0.06,
  );
  pen.restore();
}

export function gravityArrow(pen: Pen, arrow: string, paint: string): void {
  chevron(pen, ANGLES[arrow.toLowerCase()] ?? 0.5, paint, 0.48, 0.09);
}

function gem(pen: Pen, colour: string, radius: number): void {
  const { paint, corners, letter } = gemOf(colour);
  const points = corners === 0 ? 32 : Math.abs(corners) * (corners < 0 ? 2 : 1);
  const [reach, drop] = corners === 3 ? [1.25, 0.2] : [corners === 0 || corners > 5 ? 1 : 1.12, 0];
  pen.beginPath();
  for (let point = 0; point < points; point++) {
    const [angle, length] = [
      (2 * Math.PI * point) / points,
      radius * reach * (corners < 0 && point % 2 ? 0.6 : 1),
    ];
    pen.lineTo(length * Math.sin(angle), radius * drop - length * Math.cos(angle));
  }
  pen.closePath();
  pen.lineJoin = "round";
  finish(pen, paint, paint, 0.07);
  if (letter) text(pen, letter, radius, INK);
  else disc(pen, radius * 0.16, "#ffffff70", undefined, -radius * 0.22, -radius * 0.22);
}

function blocker(pen: Pen, look: Look): void {
  const { name, colour, hitPoints, count, footprint = [], part = 0 } = look;
  // A goal's icon comes without its layer.
  const layer = look.layer ?? { jelly: "under", cover: "over" }[name];
  const paint = PAINTS[name] ?? paintOf(name, 58);
  const initials = name.slice(0, 1).toUpperCase() + name.slice(1, 3);
  const isFlat = ["under", "floor", "flooring"].includes(layer ?? "");
  pen.save();
  if (isFlat) {
    pen.globalAlpha *= Math.min(0.3 + 0.2 * (hitPoints ?? 1), 0.85);
    square(pen, layer === "under" ? 0.94 : 1, name === "jelly" ? "#ffc2ec" : paint);
  } else if (layer === "over" || layer === "cover") {
    const own = name === "cover" ? "#bfe6ff" : paint;
    square(pen, 0.88, null, own);
    polyline(
      pen,
      [
        [-0.3, -0.08],
        [-0.08, -0.3],
      ],
      own,
      0.06,
    );
    pen.globalAlpha *= look.hides ? 1 : 0.35;
    square(pen, 0.88, own);
  } else {
    square(pen, footprint.length > 1 ? 1 : 0.84, paint, "#00000040");
    if (name === "crate")
      for (const side of [-0.3, 0.3])
        polyline(
          pen,
          [
            [-0.3, side],
            [0.3, -side],
          ],
          "#00000040",
          0.07,
        );
    else if (colour) gem(pen, colour, 0.24);
    else if (part === 0) text(pen, initials, 0.32, name === "chocolate" ? "#fff" : INK);
  }
  pen.restore();
  const isNamed =
    ["jelly", "cover"].includes(name) ||
    (!isFlat && layer !== "over" && layer !== "cover" && !colour);
  if (!isNamed && part === 0) badge(pen, initials.slice(0, 2), -0.3, isFlat ? 0.3 : -0.3);
  if ((hitPoints ?? 0) > 1 && part === 0) badge(pen, `${hitPoints}`, 0.3, isFlat ? -0.3 : 0.3);
  if (count) badge(pen, `${count}`, 0.3, -0.3, "#ffd23f");
}

const PICTURES: Record<string, (pen: Pen, look: Look) => void> = {
  floor: (pen) => square(pen, 0.96, "#2b2f4c"),
  empty: (pen) => square(pen, 0.8, null, "#596089", 0.04),
  hole: (pen) => square(pen, 0.8, "#0c0d17", "#596089", 0.02),
  wall: (pen) => square(pen, 0.96, "#6b7194", "#4b5070"),
  random: (pen) => {
    disc(pen, 0.3, "#454b78");
    text(pen, "?", 0.38, "#c3c8ea");
  },
  item: (pen) => {
    polyline(
      pen,
      [
        [-0.15, 0.1],
        [0.05, -0.32],
        [0.18, 0.1],
      ],
      "#7ddc6a",
      0.06,
    );
    for (const x of [-0.16, 0.18]) disc(pen, 0.17, "#ff4f4f", "#fff", x, 0.16);
  },
  exit: (pen) => {
    for (const offset of [0.34, 0.47]) chevron(pen, 0.5, "#7dffb0", offset, 0.1);
  },
  spawner: (pen, { count }) => {
    polyline(
      pen,
      [
        [-0.34, -0.47],
        [0.34, -0.47],
      ],
      "#ffd23f",
      0.08,
    );
    if (count) badge(pen, `${count}`, -0.3, -0.3, "#ffd23f");
  },
  edge: (pen) =>
    polyline(
      pen,
      [
        [0, -0.4],
        [0, 0.4],
      ],
      "#f4f5ff",
      0.14,
    ),
  rope: (pen) =>
    polyline(
      pen,
      [
        [0, -0.4],
        [0, 0.4],
      ],
      "#e0a86b",
      0.1,
    ),
  portal: (pen) => disc(pen, 0.34, null, "#ff8ad8"),
  belt: (pen) => {
    square(pen, 0.96, "#3c4a5e");
    for (const offset of [-0.2, 0.1, 0.4]) chevron(pen, 0, "#8fb4d9", offset);
  },
  goal: (pen) => disc(pen, 0.2, null, "#44d38a"),
  box: (pen) => blocker(pen, { name: "crate" }),
  box_on_goal: (pen) => {
    square(pen, 0.84, "#44d38a", "#00000040");
    polyline(
      pen,
      [
        [-0.2, 0],
        [-0.05, 0.16],
        [0.22, -0.16],
      ],
      INK,
      0.08,
    );
  },
  player: (pen) => {
    disc(pen, 0.34, "#4aa8ff");
    for (const x of [-0.12, 0.12]) disc(pen, 0.05, INK, undefined, x, -0.05);
  },
};

export function drawLook(pen: Pen, look: Look): void {
  const { name, sort, colour } = look;
  if (sort === "blocker") {
    blocker(pen, look);
  } else if (sort === "special") {
    if (colour) gem(pen, colour, 0.34);
    disc(pen, colour ? 0.2 : 0.34, INK, "#fff");
    text(
      pen,
      Object.hasOwn(MARKS, name) ? MARKS[name] : name.slice(0, 1).toUpperCase(),
      colour ? 0.28 : 0.46,
      "#fff",
    );
  } else if (colour) {
    gem(pen, colour, 0.33);
  } else if (name.startsWith("gravity ")) {
    for (const offset of [0, 0.24]) chevron(pen, ANGLES[name.slice(-1)], "#c3c8ea", offset, 0.2);
  } else {
    PICTURES[name]?.(pen, look);
  }
}
