// Runs one job at a time, off the page's thread.
import { TilefallError } from "tilefall";
import { JOBS, type Reply, type Request } from "./jobs";

const PROGRESS_MS = 200;

const reply: (message: Reply) => void = postMessage;
let running = new AbortController();

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  running.abort();
  if (!data) return;
  running = new AbortController();
  // The first report waits too, since the rate of one game would mislead.
  let told = performance.now();
  function onProgress(share: number, soFar: () => unknown): void {
    if (performance.now() - told < PROGRESS_MS) return;
    told = performance.now();
    reply({ share, soFar: data?.job === "rate" ? soFar() : undefined });
  }
  try {
    reply({
      result: await Reflect.apply(
        JOBS[data.job],
        { signal: running.signal, onProgress },
        data.args,
      ),
    });
  } catch (error) {
    reply({
      fault: {
        message: (error as Error).message,
        at: error instanceof TilefallError ? error.at : null,
      },
    });
  }
});
