import { parentPort } from "node:worker_threads";
import { corpora, isOnDisk } from "./corpora.ts";
import type { Experiment, Outcome } from "./experiment.ts";
import { readSaved } from "./store.ts";

export interface Job {
  id: string;
  /** Run the slow part too. */
  all?: boolean;
  /** Compute only if there are no stored results. */
  stored?: boolean;
}

async function outcomeOf({ id, all, stored }: Job): Promise<Outcome> {
  const saved = readSaved(id);
  if (saved && stored) return { ...saved, stored: true };
  const experiment: Experiment = (await import(`../experiments/${id}.ts`)).default;
  const missing = experiment.corpora.find((file) => !isOnDisk(file));
  if (missing && saved) return { ...saved, stored: true };
  if (missing) throw new Error(`${id} has no stored results, and needs ${missing}: npm run data`);
  const results = experiment.run(corpora);
  const isDue = all || saved?.slow === undefined;
  const slow = isDue ? await experiment.slow?.(corpora) : saved.slow;
  return JSON.parse(JSON.stringify({ results, slow, stored: false }, rounded));
}

// The last bits of a logarithm differ between machines, and stored results must not.
function rounded(_key: string, value: unknown): unknown {
  if (typeof value !== "number" || Number.isInteger(value)) return value;
  return Number(value.toFixed(6));
}

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await outcomeOf(job)));
