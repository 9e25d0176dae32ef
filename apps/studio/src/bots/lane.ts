// A worker, as the page sees it.
import type { Jobs, Reply, Request } from "./jobs";

/** A job that has not stopped by then is in a long slice, and a new worker is sooner ready. */
const PATIENCE_MS = 250;

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

export class Lane {
  #worker: Worker | undefined;
  #hasAnswered = false;
  #queue: Promise<unknown> = Promise.resolve();

  /** It waits for earlier jobs. Once `signal` is aborted, the promise is rejected and no progress is told. */
  run<Name extends keyof Jobs>(
    signal: AbortSignal,
    job: Name,
    args: Parameters<Jobs[Name]>,
    onProgress?: (share: number, soFar: Result<Name>) => void,
  ): Promise<Result<Name>> {
    const done = this.#queue.then(async () => {
      signal.throwIfAborted();
      const reply = await this.#ask({ job, args }, signal, (share, soFar) =>
        onProgress?.(share, soFar as Result<Name>),
      );
      signal.throwIfAborted();
      if ("fault" in reply) throw Object.assign(new Error(), reply.fault);
      return (reply as { result: Result<Name> }).result;
    });
    this.#queue = done.catch(() => undefined);
    return done as Promise<Result<Name>>;
  }

  #ask(
    request: Request,
    signal: AbortSignal,
    onProgress: (share: number, soFar: unknown) => void,
  ): Promise<Reply> {
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve) => {
      let timer: number | undefined;
      const end = (reply: Reply): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
        resolve(reply);
      };
      const discard = (): void => {
        worker.terminate();
        [this.#worker, this.#hasAnswered] = [undefined, false];
        end({ fault: { message: "The bots could not be started. Reload the page.", at: null } });
      };
      const stop = (): void => {
        worker.postMessage(null);
        // One that is still starting would only be started again.
        timer = setTimeout(discard, this.#hasAnswered ? PATIENCE_MS : 8 * PATIENCE_MS);
      };
      worker.onerror = discard;
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.#hasAnswered = true;
        if (!("share" in data)) end(data);
        else if (!signal.aborted) onProgress(data.share, data.soFar);
      };
      signal.addEventListener("abort", stop);
      worker.postMessage(request);
    });
  }
}
