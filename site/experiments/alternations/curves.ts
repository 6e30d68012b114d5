import { type EvaluateRequest, type Mistake, mean, type Result } from "../../../core/index.ts";
import type { Glance } from "../../reports/experiment.ts";

type Entrant = NonNullable<EvaluateRequest["learners"]>[number];

/** Every experiment's first run has this seed, its second the next, and so on. */
export const SEED = 1;

/** The learners that need no constraints, under the names that the paper gives them. */
export const PLP = { learner: "plp", label: "PLP" };
export const PLUS = { learner: "plp-plus", label: "PLP-plus" };
export const MGL = { learner: "mgl", label: "MGL" };
export const OSTIA = { learner: "ostia", label: "OSTIA" };
export const ID = { learner: "identity", label: "ID" };

/** The Gradual Learning Algorithm, with one update for each token that it hears, and noise at test. */
export function ranking(label: string, constraints: string): Entrant {
  return { learner: "gla", label, constraints, options: { noisy: true }, incremental: true };
}

/** What is kept of a result: a point on a learning curve. */
export interface Point
  extends Pick<Result, "learner" | "size" | "accuracy" | "sd" | "changed" | "changedSd"> {
  /** The accuracy of each run. */
  runs: number[];
}

export function pointOf({
  learner,
  size,
  accuracy,
  sd,
  changed,
  changedSd,
  trials,
}: Result): Point {
  return { learner, size, accuracy, sd, changed, changedSd, runs: trials.map((it) => it.accuracy) };
}

/** A learner's point at a size; by default, at its largest. */
export function at<T extends { learner: string; size: number }>(
  points: T[],
  learner: string,
  size?: number,
): T {
  const point = points.findLast((it) => it.learner === learner && it.size === (size ?? it.size));
  if (!point) throw new Error(`There is no result for ${learner} at ${size}.`);
  return point;
}

/** The smallest size from which a learner's mean stays at `level` or above. */
export function settlesAt(points: Point[], learner: string, level: number): number | undefined {
  const own = points.filter((point) => point.learner === learner);
  return own[own.findLastIndex(({ accuracy }) => accuracy < level) + 1]?.size;
}

/** The mean height of a learner's curve. */
export function height(points: Point[], learner: string): number {
  return mean(points.flatMap((point) => (point.learner === learner ? point.accuracy : [])));
}

/** A row of the home page's table: each learner's accuracy at its largest size. */
export function glanceAt(label: string, points: Point[]): Glance {
  const learners = [...new Set(points.map(({ learner }) => learner))];
  const scores = learners.map((learner) => [learner, at(points, learner).accuracy]);
  return { label, size: at(points, learners[0]).size, scores: Object.fromEntries(scores) };
}

/** A learner's grammar in its first run, and a few of its errors. */
export interface Sample {
  learner: string;
  size: number;
  grammar: string[];
  lines: number;
  errors: Omit<Mistake, "row">[];
}

const MOST_LINES = 16;

export function sampleOf({ learner, size, grammar, errors }: Result): Sample {
  return {
    learner,
    size,
    // A longer grammar is MGL's or OSTIA's, and would amount to a word list.
    grammar: grammar.length > MOST_LINES ? [] : grammar,
    lines: grammar.length,
    errors: errors.slice(0, 3).map(({ row, ...error }) => error),
  };
}

export function csvRows(
  points: Point[],
  extra: Record<string, string> = {},
): Record<string, string | number | null>[] {
  return points.map(({ runs, changed, changedSd, ...point }) => ({
    ...extra,
    ...point,
    changed_accuracy: changed,
    changed_sd: changedSd,
    runs: runs.length,
  }));
}
