import type { Warning } from "../base/errors.ts";
import type { Random } from "../base/random.ts";
import type { LearnRequest } from "../request.ts";
import type { Pair, Word } from "../segments/corpus.ts";
import type { Testable } from "./request.ts";

/** A held-out item that a model got wrong. */
export interface Mistake {
  ur: string;
  sr: string;
  /** `null` when the model gave no answer. For a word list, the scrambling that did as well. */
  predicted: string | null;
  row: number;
}

export interface Tally {
  correct: number;
  total: number;
  /** The same for the pairs whose surface form differs from the underlying one. */
  changedCorrect: number;
  changedTotal: number;
}

export interface Marks extends Tally {
  errors: Mistake[];
}

export function blankMarks(): Marks {
  return { correct: 0, total: 0, changedCorrect: 0, changedTotal: 0, errors: [] };
}

/**
 * Data, as units that are never split between training and test: an underlying form with all its
 * surface forms, a word, or a tableau.
 */
export interface Material {
  /** What accuracy means for these data. */
  measure: string;
  /** Equal for units that are the same, however they are spelled. */
  keys(): string[];
  /** The frequency of each unit. */
  weights: number[];
  warnings: Warning[];
  /** The units as training data, with their frequencies scaled to `counts` if given. */
  training(units: readonly number[], counts?: readonly number[]): LearnRequest;
  /** One occurrence of a unit, for an incremental learner. */
  token?(unit: number, random: Random): Pair | Word;
  mark(model: Testable, units: readonly number[]): Marks;
}
