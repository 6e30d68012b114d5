import type { Warning } from "../base/errors.ts";
import type { Marks, Mistake, Tally } from "./material.ts";
import type { Testable } from "./request.ts";
import { deviation, mean, pairedTTest, type TTest } from "./statistics.ts";

/** One model, and how it did on its held-out words. */
export interface Trial extends Marks {
  learner: string;
  /** Distinct forms in its training data. */
  size: number;
  /** From 0. Its seed is the request's seed plus this. */
  run: number;
  model: Testable;
}

/** One learner at one vocabulary size, over all runs and folds. Counts are summed over them. */
export interface Result extends Tally {
  learner: string;
  /** Distinct forms in the training data; in cross-validation, the mean. */
  size: number;
  accuracy: number;
  /** The standard deviation over `trials`. */
  sd: number;
  /** Accuracy on the pairs that change; `null` if none was tested. */
  changed: number | null;
  changedSd: number | null;
  /** Each run or fold. */
  trials: { accuracy: number; changed: number | null }[];
  /** A paired t-test of this learner against the first, given two trials or more. */
  versus?: TTest & { learner: string };
  /** The grammar of the first trial. */
  grammar: string[];
  /** Distinct errors, up to `maxErrors`. */
  errors: Mistake[];
}

export interface Evaluation {
  protocol: "test set" | "folds" | "sizes";
  /** What accuracy means for these data. */
  measure: string;
  seed: number;
  runs: number;
  folds?: number;
  /** By size, then by learner in the order given. */
  results: Result[];
  warnings: Warning[];
}

/** Gathers the trials of one result, and lets their models go. */
export class Scorecard {
  readonly #trials: (Tally & { size: number })[] = [];
  readonly #errors = new Map<number, Mistake>();
  readonly #learner: string;
  readonly #maxErrors: number;
  #grammar: string[] | undefined;

  constructor(learner: string, maxErrors: number) {
    this.#learner = learner;
    this.#maxErrors = maxErrors;
  }

  /** Returns about how many more bytes it now holds. */
  add({ model, errors, ...tally }: Trial): number {
    const lines = this.#grammar ? [] : (model.grammar ?? []);
    const listed = this.#errors.size;
    this.#grammar ??= lines;
    if (tally.total > 0) this.#trials.push(tally);
    for (const error of errors) {
      if (this.#errors.size >= this.#maxErrors) break;
      if (!this.#errors.has(error.row)) this.#errors.set(error.row, error);
    }
    return 300 * (1 + this.#errors.size - listed) + 2 * String(lines).length;
  }

  result(first?: Result): Result {
    const sum = (key: keyof Tally): number => this.#trials.reduce((n, trial) => n + trial[key], 0);
    const totals = {
      correct: sum("correct"),
      total: sum("total"),
      changedCorrect: sum("changedCorrect"),
      changedTotal: sum("changedTotal"),
    };
    const trials = this.#trials.map(ratesOf);
    const accuracies = trials.map(({ accuracy }) => accuracy);
    const changes = trials.flatMap(({ changed }) => changed ?? []);
    const theirs = first?.trials.map(({ accuracy }) => accuracy) ?? [];
    return {
      learner: this.#learner,
      size: Math.round(mean(this.#trials.map(({ size }) => size))),
      ...ratesOf(totals),
      sd: deviation(accuracies),
      changedSd: changes.length > 0 ? deviation(changes) : null,
      ...totals,
      trials,
      ...(first &&
        trials.length > 1 && {
          versus: { learner: first.learner, ...pairedTTest(accuracies, theirs) },
        }),
      grammar: this.#grammar ?? [],
      errors: [...this.#errors.values()],
    };
  }
}

function ratesOf({ correct, total, changedCorrect, changedTotal }: Tally): Result["trials"][0] {
  return {
    accuracy: correct / total,
    changed: changedTotal > 0 ? changedCorrect / changedTotal : null,
  };
}
