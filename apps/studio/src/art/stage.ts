// A canvas that is drawn on in columns and rows.
import type { Point } from "tilefall";
import type { Look } from "./looks";
import { drawLook } from "./tiles";

/** How many columns and rows the canvas has to show. */
export interface Extent {
  readonly width: number;
  readonly height: number;
  /** Rows of hexagons lie closer together. */
  readonly isHex: boolean;
}

const MARGIN = 0.25;
const LARGEST_CELL = 76;
const MOST_STAMPS = 2000;

export class Stage {
  readonly pen: CanvasRenderingContext2D;
  #cell = 1;
  #row = 1;
  #origin = { x: 0, y: 0 };
  /** Each look, drawn once at the size of a cell. A large board has thousands of a few. */
  readonly #stamps = new Map<string, HTMLCanvasElement>();

  constructor(readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Clears the canvas, and fits a board to it. */
  begin({ width, height, isHex }: Extent): void {
    const { canvas } = this;
    const [across, down] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== across || canvas.height !== down)
      [canvas.width, canvas.height] = [across, down];
    const pitch = isHex ? Math.sqrt(3) / 2 : 1;
    const fitting = Math.min(
      across / (width + 2 * MARGIN),
      down / ((height - 1) * pitch + 1 + 2 * MARGIN),
    );
    const cell = Math.max(2, Math.floor(Math.min(fitting, LARGEST_CELL * devicePixelRatio)));
    if (cell !== this.#cell || this.#stamps.size > MOST_STAMPS) this.#stamps.clear();
    [this.#cell, this.#row] = [cell, cell * pitch];
    this.#origin = {
      x: (across - (width - 1) * cell) / 2,
      y: (down - (height - 1) * this.#row) / 2,
    };
    // For whoever drives the page by its pixels.
    canvas.dataset.grid = [this.#origin.x, this.#origin.y, cell, this.#row]
      .map((it) => it / devicePixelRatio)
      .join();
    this.pen.resetTransform();
    this.pen.clearRect(0, 0, across, down);
  }

  /** Puts the pen on a place, with a cell as its unit. */
  at({ x, y }: Point, wide = 1, high = wide): CanvasRenderingContext2D {
    this.pen.setTransform(
      this.#cell * wide,
      0,
      0,
      this.#cell * high,
      this.#origin.x + x * this.#cell,
      this.#origin.y + y * this.#row,
    );
    return this.pen;
  }

  /** A place as the pen has it, when it is on the first cell. */
  offset({ x, y }: Point): number[] {
    return [x, (y * this.#row) / this.#cell];
  }

  stamp(look: Look, at: Point, wide = 1, high = wide): void {
    const { name, sort, layer, colour, hitPoints, count, part, footprint, hides } = look;
    const key = [
      name,
      sort,
      layer,
      colour,
      hitPoints,
      count,
      part,
      footprint?.length,
      hides,
    ].join();
    let stamp = this.#stamps.get(key);
    if (!stamp) {
      stamp = Object.assign(document.createElement("canvas"), {
        width: this.#cell,
        height: this.#cell,
      });
      paint(stamp, look);
      this.#stamps.set(key, stamp);
    }
    this.at(at, wide, high).drawImage(stamp, -0.5, -0.5, 1, 1);
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((it) => it * devicePixelRatio);
    return { x: (x - this.#origin.x) / this.#cell, y: (y - this.#origin.y) / this.#row };
  }
}

/** Fills a square canvas with a look. */
export function paint(canvas: HTMLCanvasElement, look: Look): void {
  const [pen, side] = [canvas.getContext("2d") as CanvasRenderingContext2D, canvas.width];
  pen.reset();
  pen.setTransform(side, 0, 0, side, side / 2, side / 2);
  drawLook(pen, look);
}
