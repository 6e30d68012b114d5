import type * as z from "zod";
import type { Budget } from "../base/budget.ts";
import { PhonolearnError, type Warning } from "../base/errors.ts";
import type { Random } from "../base/random.ts";
import type { Predictor, SavedModel } from "../models/model.ts";
import type { Pair, Word } from "../segments/corpus.ts";
import type { FeatureTable } from "../segments/features.ts";
import type { TableauData } from "./ranking/data.ts";
import type { Findings } from "./report.ts";

export type DataKind =
  "pairs" | "pairs and constraints" | "tableaux" | "words and constraints" | "words";

/** A checked request, as a learner sees it. */
export interface Task<Options = unknown> {
  kind: DataKind;
  /** Empty unless `kind` is of pairs; likewise `words`. */
  pairs: Pair[];
  words: Word[];
  tableaux?: TableauData;
  features?: FeatureTable;
  /** Definitions, or the name of a built-in set. */
  constraints?: string;
  options: Options;
  random: Random;
  budget: Budget;
}

/** The fields of a saved model that its kind decides. */
export type ModelBody<Saved extends SavedModel = SavedModel> = Omit<
  Saved,
  "format" | "version" | "learner"
>;

export interface Learned {
  model: ModelBody;
  report: Findings & { warnings: Warning[] };
}

/** A learner that takes its data one item at a time. */
export interface Incremental {
  add(item: Pair | Word): void;
  /** What it has learned so far. Later items do not change the result. */
  learned(): Learned;
}

export interface LearnerEntry<Options = unknown> {
  name: string;
  summary: string;
  citation: string;
  data: DataKind[];
  /** A strict object, each option with a default and a description. */
  options: z.ZodType<Options>;
  /** Its models hold training words, so publishing one makes them public. */
  containsTrainingWords?: boolean;
  learn(task: Task<Options>): Learned;
  /** Starts with no data; `learner()` adds those of the request. */
  incremental?(task: Task<Options>): Incremental;
}

/** One way of storing a model and running it. */
export interface ModelKind<Saved extends SavedModel = SavedModel> {
  kind: string;
  /** Checks this kind's own fields, and their sizes against the limits. */
  check(header: SavedModel, budget: Budget): Saved;
  open(saved: Saved): Predictor;
}

// Otherwise 100,000 bad rows make 100,000 issues. zod's own `validate` passes this flag.
const FIRST_ISSUE_ONLY: object = { abortEarly: true };

/** Parses with zod, and turns the first issue into an error that names the field. */
export function parseWith<T>(schema: z.ZodType<T>, value: unknown, root?: string): T {
  const result = schema.safeParse(value, FIRST_ISSUE_ONLY);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const field = [...(root ? [root] : []), ...path].join(".");
  const index = path.find((key) => typeof key === "number");
  const place = { ...(field && { field }), ...(index !== undefined && { row: index + 1 }) };
  throw new PhonolearnError(`${field ? `${field}: ` : ""}${message.replace(/\.?$/, ".")}`, place);
}
