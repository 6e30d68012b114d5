import type { Place, Progress } from "../../core/index.ts";
import type { Jobs } from "./worker/main.ts";

/** What went wrong, in words fit to show, and where. */
export interface Fault {
  message: string;
  place: Place;
}

export type Reply = { id: number } & (
  | { result: unknown }
  | { fault: Fault }
  | { progress: Progress }
);

export const STOPPED: Fault = { message: "Stopped.", place: {} };

interface Waiting {
  resolve(result: never): void;
  reject(fault: Fault): void;
}

/** Runs core in a Web Worker. Jobs are answered in order, and reject with a `Fault`. */
export class Engine {
  onProgress: ((progress: Progress) => void) | undefined;
  readonly #waiting = new Map<number, Waiting>();
  #worker: Worker | undefined;
  #next = 0;

  call<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const id = this.#next++;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ id, job, args });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** A learner never yields, so the only way to stop one is to end its worker. */
  stop(fault = STOPPED): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(fault);
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const waiting = this.#waiting.get(data.id);
      if (!waiting) return;
      if ("progress" in data) return this.onProgress?.(data.progress);
      this.#waiting.delete(data.id);
      if ("fault" in data) waiting.reject(data.fault);
      else waiting.resolve(data.result as never);
    };
    worker.onerror = () =>
      this.stop({
        message: "The learner could not run. Check your connection and reload the page.",
        place: {},
      });
    return worker;
  }
}
