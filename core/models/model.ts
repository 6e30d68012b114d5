import type { Budget } from "../base/budget.ts";
import { PhonolearnError } from "../base/errors.ts";
import { UNLIMITED } from "../base/unlimited.ts";
import type { SavedTranscription, Transcription } from "../segments/transcription.ts";

export const FORMAT_VERSION = 1;

/** A model as JSON. Each kind adds its own fields. */
export interface SavedModel {
  format: "phonolearn";
  version: number;
  kind: string;
  learner: string;
  transcription?: SavedTranscription;
}

export interface Step {
  /** The rule, or for other kinds of model whatever made this step. */
  rule: string;
  /** The form after it. */
  form: string;
  note?: string;
}

export interface Variant {
  sr: string;
  probability: number;
}

/** What any kind of model says about one word. */
export interface WordRecord {
  ur: string;
  sr?: string;
  /** Acceptability, from 0 to 1. */
  score?: number;
  /** The likeliest first. */
  variants?: Variant[];
  /** Counts, by constraint. */
  violations?: Record<string, number>;
  trace?: Step[];
  warnings?: string[];
  error?: string;
}

export interface ExplainOptions {
  /** Include the derivation. On by default. */
  trace?: boolean;
  /** Shared by a batch, to bound its work. */
  budget?: Budget;
}

/** What a kind of model implements. Each method throws a `PhonolearnError` on a bad word. */
export interface Predictor {
  grammar: string[];
  transcription?: Transcription;
  explain(word: string, options: Required<ExplainOptions>): WordRecord;
  /** A quicker way to `explain(word).sr`. */
  predict?(word: string, budget: Budget): string;
  /** A quicker way to `explain(word).score`. */
  score?(word: string, budget: Budget): number;
}

/** Once words have brought this many symbols from outside the inventory, a model starts afresh. */
const STRANGERS = 4096;

export class Model<Report = unknown> {
  /** One line per rule or stratum, in order. */
  readonly grammar: string[];
  /** The evidence behind the grammar. It quotes training words, so it is not saved. */
  readonly report: Report;
  readonly #saved: SavedModel;
  readonly #open: () => Predictor;
  #predictor: Predictor;

  constructor(saved: SavedModel, open: () => Predictor, report: Report) {
    this.#saved = saved;
    this.#open = open;
    this.#predictor = open();
    this.grammar = this.#predictor.grammar;
    this.report = report;
  }

  /** The surface form of a word. Throws if the word cannot be read. */
  predict(word: string, budget: Budget = UNLIMITED): string {
    const predictor = this.#current();
    const sr =
      predictor.predict?.(word, budget) ?? predictor.explain(word, { trace: false, budget }).sr;
    return sr ?? this.#refuse("predicts no surface form for this word");
  }

  /** How acceptable a word is, from 0 to 1. Only phonotactic models give scores. */
  score(word: string, budget: Budget = UNLIMITED): number {
    const predictor = this.#current();
    const score =
      predictor.score?.(word, budget) ?? predictor.explain(word, { trace: false, budget }).score;
    return score ?? this.#refuse("gives no scores. Learn from words, not pairs, to score words");
  }

  /** The full record for a word. A bad word gets `error`; only a spent budget throws. */
  explain(word: string, { trace = true, budget = UNLIMITED }: ExplainOptions = {}): WordRecord {
    try {
      return this.#current().explain(word, { trace, budget });
    } catch (error) {
      if (!(error instanceof PhonolearnError) || error.code === "budget") throw error;
      return { ur: word, error: error.message };
    }
  }

  toJSON(): SavedModel {
    return this.#saved;
  }

  #current(): Predictor {
    const alphabet = this.#predictor.transcription?.alphabet;
    if (alphabet && alphabet.size - alphabet.inventorySize > STRANGERS)
      this.#predictor = this.#open();
    return this.#predictor;
  }

  #refuse(reason: string): never {
    throw new PhonolearnError(`This ${this.#saved.learner} model ${reason}.`);
  }
}
