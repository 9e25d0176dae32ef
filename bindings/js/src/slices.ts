// Runs long work a slice at a time, and lets the page or the server do its own in between.
import { TilefallError } from "./error.js";
import * as expect from "./expect.js";
import type { Job } from "./generated/whole.js";
import type { Source } from "./source.js";
import { engine } from "./whole.js";
import { Reader } from "./wire/reader.js";

/** Half a frame. */
const SLICE_MS = 8;

/** How to follow and stop long work that finds a `T`. */
export interface Running<T> {
  /** Stops the work. The promise is then rejected with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /**
   * Called after each slice, with the share of the work that is done. Within the call, `soFar` gives
   * what has been found. Only tuning has nothing to give before its end.
   */
  readonly onProgress?: ((share: number, soFar: () => T) => void) | undefined;
}

/** @internal */
interface Work<T> {
  /** It gets the options that are its own. */
  start(options: Record<string, unknown>): Job;
  read(reader: Reader): T;
  source?: Source;
  /** When to stop a job that has not finished. */
  ms?: number;
}

/** A timer would wait 4 ms each time, and a second in a tab that is hidden. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @internal */
export async function run<T>(options: unknown, work: Work<T>): Promise<T> {
  const { signal, onProgress, ...own } = expect.plainObject(options ?? {}, "options");
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw expect.wrongType(signal, "options.signal", "an AbortSignal");
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw expect.wrongType(onProgress, "options.onProgress", "a function");
  }
  signal?.throwIfAborted();
  const job = work.start(own);
  const { generation } = engine;
  let isOver = false;
  function call<R>(step: () => R): R {
    if (isOver) throw new TypeError("soFar works only while the work goes on");
    if (generation === engine.generation) return engine.call(step, work.source);
    throw new TilefallError({
      code: "engine",
      reason: "this work was lost when the engine stopped",
    });
  }
  const outcome = () => work.read(new Reader(call(() => job.outcome())));
  const [start, limit] = [performance.now(), work.ms ?? Number.POSITIVE_INFINITY];
  try {
    for (;;) {
      const end = Math.min(performance.now() + SLICE_MS, start + limit);
      let isFinished = false;
      do isFinished = call(() => job.advance());
      while (!isFinished && performance.now() < end);
      const used = performance.now() - start;
      if (isFinished || used >= limit) {
        const result = outcome();
        onProgress?.(1, () => result);
        return result;
      }
      onProgress?.(
        Math.max(
          call(() => job.progress()),
          used / limit,
        ),
        outcome,
      );
      await nextTask();
      signal?.throwIfAborted();
    }
  } finally {
    isOver = true;
    if (generation === engine.generation) job.free();
  }
}
