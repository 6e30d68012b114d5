import type { Block, Text } from "./blocks.ts";
import type { Corpora } from "./corpora.ts";

/**
 * One report. Each file of site/experiments/ exports one as its default, and its name is the
 * report's address. Results are plain JSON and are kept in the repository: numbers, grammars and a
 * few examples, never a word list. All prose that states a result is a function of them.
 */
export interface Experiment<Results = unknown, Slow = unknown> {
  title: string;
  /** The part of the home page that lists it, and its place there. */
  topic: "Alternations" | "Phonotactics";
  order: number;
  /** What it replicates or extends: "Belth (2023), section 4.3". */
  source: string;
  /** One sentence. */
  question: Text;
  /** The files that `run` reads, under the data folder. Without them, stored results are shown. */
  corpora: string[];
  /** Seeded, so that it gives the same results every time. */
  run(corpora: Corpora): Results;
  /** A part too slow for the build. Only `npm run experiments -- --all` recomputes it. */
  slow?(corpora: Corpora): Promise<Slow>;
  /** One sentence that answers the question. */
  finding(results: Results, slow: Slow): Text;
  page(results: Results, slow: Slow): Block[];
  /** Its rows in the home page's comparison, if it has any. */
  glance?(results: Results, slow: Slow): Glance[];
  /** The CSV download. */
  rows(results: Results, slow: Slow): Record<string, string | number | null>[];
  /** Paragraphs: the protocol and its seeds, then who made the data. */
  method: Text[];
  credit: Text[];
}

/** Held-out accuracy by model, after `size` training words. */
export interface Glance {
  label: string;
  size: number;
  scores: Record<string, number>;
}

export function experiment<Results, Slow = undefined>(
  definition: Experiment<Results, Slow>,
): Experiment<Results, Slow> {
  return definition;
}

/** What site/results/ keeps of an experiment. */
export interface Saved {
  results: unknown;
  slow?: unknown;
}

export interface Outcome extends Saved {
  /** The results were read from site/results/, not computed. */
  stored: boolean;
}
