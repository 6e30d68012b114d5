import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Outcome } from "./experiment.ts";
import { experimentIds } from "./store.ts";
import type { Job } from "./thread.ts";

export interface ComputeOptions extends Omit<Job, "id"> {
  ids?: string[];
  onDone?(id: string, outcome: Outcome, seconds: number): void;
}

/** Runs experiments, a thread to each core. */
export async function computeAll(options: ComputeOptions): Promise<Record<string, Outcome>> {
  const { ids = experimentIds(), onDone, ...job } = options;
  const waiting = [...ids];
  const outcomes: Record<string, Outcome> = {};
  const count = Math.min(ids.length, job.stored ? 1 : availableParallelism());
  const script = new URL("thread.ts", import.meta.url);
  const threads = Array.from({ length: count }, () => new Worker(script));
  async function feed(thread: Worker): Promise<void> {
    for (let id = waiting.shift(); id; id = waiting.shift()) {
      const start = performance.now();
      thread.postMessage({ id, ...job });
      [outcomes[id]] = await once(thread, "message");
      onDone?.(id, outcomes[id], (performance.now() - start) / 1000);
    }
  }
  try {
    await Promise.all(threads.map(feed));
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
  return outcomes;
}
