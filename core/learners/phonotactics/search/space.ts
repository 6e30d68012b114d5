import type { Budget } from "../../../base/budget.ts";
import { EDGE } from "../../../segments/cells.ts";
import type { Transcription } from "../../../segments/transcription.ts";
import { sum } from "../numbers.ts";
import { type Entry, evidenceOf } from "../sample.ts";
import { type Term, termsOf } from "./classes.ts";
import { Distribution, type Lengths, poissonLengths } from "./distribution.ts";
import { Windows } from "./windows.ts";

/** The training words, and the constraints that can be stated about them. */
export class Space {
  readonly windows: Windows;
  readonly terms: Term[];
  /** The windows of each word. */
  readonly words: Int32Array[];
  /** Each word's count, damped. */
  readonly evidence: Float64Array;
  /** A factor for each symbol that makes all strings of one length equally likely. */
  readonly even: Float64Array;
  readonly budget: Budget;
  readonly #shortest: number;
  readonly #longest: number;

  constructor(
    transcription: Transcription,
    entries: Entry[],
    damping: number,
    width: number,
    budget: Budget,
  ) {
    const present = new Set<number>();
    for (const { cells } of entries) for (const id of cells) present.add(id);
    const symbols = [...present].filter((id) => id !== EDGE).sort((a, b) => a - b);
    this.windows = new Windows(transcription.alphabet.inventorySize, width);
    budget.reserve(48 * this.windows.size);
    this.terms = termsOf(transcription, symbols, budget);
    this.words = entries.map(({ cells }) => this.windows.of(cells));
    this.evidence = evidenceOf(entries, damping);
    this.even = new Float64Array(this.windows.symbols);
    this.even[EDGE] = 1;
    for (const id of symbols) this.even[id] = 1 / symbols.length;
    this.budget = budget;
    this.#shortest = this.words.some(({ length }) => length === 1) ? 0 : 1;
    this.#longest = this.words.reduce((most, { length }) => Math.max(most, length - 1), 0);
  }

  /** Over strings up to one segment longer than the longest word, by default. */
  distribution(longest = this.#longest + 1): Distribution {
    return new Distribution(this.windows, longest, this.budget);
  }

  /** The lengths of words that have these weights. */
  lengths(weights: Float64Array): Lengths {
    const segments = sum(this.words.map(({ length }, w) => (length - 1) * weights[w]));
    return poissonLengths(segments / sum(weights), this.#shortest);
  }

  /** For each window, the sum of the weights of its occurrences. */
  tally(weights: Float64Array): Float64Array {
    const table = new Float64Array(this.windows.size);
    for (const [w, word] of this.words.entries()) {
      for (let i = 0; i < word.length; i++) table[word[i]] += weights[w];
    }
    this.budget.spend(4 * this.words.length + table.length / 8);
    return table;
  }
}
