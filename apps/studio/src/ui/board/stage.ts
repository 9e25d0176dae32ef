// What painting and play share: a canvas that fills its place, and a cursor for the keyboard.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pos } from "tilefall";
import { Stage } from "../../art/stage";

export const ARROW_KEYS: Record<string, Pos> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export function clamped({ x, y }: Pos, { width, height }: { width: number; height: number }): Pos {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

/** `draw` is called after each render, and when the canvas changes its size. */
export function useStage(
  draw: (stage: Stage) => void,
): [RefObject<HTMLCanvasElement | null>, () => Stage] {
  const [canvas, stage, latest] = [
    useRef<HTMLCanvasElement>(null),
    useRef<Stage>(null),
    useRef(draw),
  ];
  latest.current = draw;
  useLayoutEffect(() => {
    const own = new Stage(canvas.current as HTMLCanvasElement);
    const observer = new ResizeObserver(() => latest.current(own));
    stage.current = own;
    observer.observe(own.canvas);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => draw(stage.current as Stage));
  return [canvas, () => stage.current as Stage];
}
