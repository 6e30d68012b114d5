import type { Budget } from "../../../base/budget.ts";
import { locate } from "../../../base/errors.ts";
import { Grammar } from "../../../rules/grammar.ts";
import { sameSegments } from "../../../segments/cells.ts";
import { type Pair, pairCorpus } from "../../../segments/corpus.ts";
import { Transcription } from "../../../segments/transcription.ts";
import type { Incremental, Learned, Task } from "../../entry.ts";
import { type FoundRule, learnedRules } from "../evidence.ts";
import { learnPlp } from "./batch.ts";

/** After a revision that did not help, the next waits for the vocabulary to grow by this much. */
const PATIENCE = 1.02;

/**
 * PLP one word at a time (section 2.4). The grammar stands until it under- or overextends on a new
 * word; then its generalizations are built again from the vocabulary so far.
 */
export class IncrementalPlp implements Incremental {
  readonly #task: Task<{ maxContext: number }>;
  readonly #budget: Budget;
  readonly #vocabulary: Required<Pick<Pair, "ur" | "sr" | "freq" | "row">>[] = [];
  readonly #types = new Map<string, number>();
  #rules: FoundRule[] = [];
  #transcription = new Transcription();
  #grammar = new Grammar([], this.#transcription.alphabet);
  #tokens = 0;
  #stale = false;
  #nextRevision = 0;

  constructor(task: Task<{ maxContext: number }>) {
    this.#task = task;
    this.#budget = task.budget;
  }

  add(pair: Pair): void {
    const { ur, sr, freq = 1, row = this.#tokens + 1 } = pair;
    const key = `${ur.length} ${ur}${sr}`;
    const known = this.#vocabulary[this.#types.get(key) ?? -1];
    if (known) known.freq += freq;
    else {
      // Reading comes first, so that a bad pair leaves the learner as it was.
      this.#stale = !this.#predicts(pair, row) || this.#stale;
      this.#types.set(key, this.#vocabulary.push({ ...pair, freq, row }) - 1);
      if (this.#stale && this.#vocabulary.length >= this.#nextRevision) this.#revise(pair, row);
    }
    this.#tokens++;
  }

  learned(): Learned {
    const pairs = this.#vocabulary.map((pair) => ({ ...pair }));
    const corpus = pairCorpus(pairs, { ...this.#task, mayBeEmpty: true });
    const rules = this.#stale
      ? learnPlp(corpus, this.#task.options.maxContext, this.#budget)
      : this.#rules;
    return learnedRules(rules, corpus, pairs, this.#budget);
  }

  #revise(pair: Pair, row: number): void {
    const corpus = pairCorpus(this.#vocabulary, this.#task);
    this.#rules = learnPlp(corpus, this.#task.options.maxContext, this.#budget);
    this.#transcription = corpus.transcription;
    this.#grammar = new Grammar(
      this.#rules.map(({ rule }) => rule),
      corpus.transcription.alphabet,
    );
    this.#stale = false;
    // Noise would otherwise cost a whole revision for each noisy word.
    if (!this.#predicts(pair, row))
      this.#nextRevision = Math.floor(PATIENCE * this.#vocabulary.length);
  }

  #predicts(pair: Pair, row: number): boolean {
    const [ur, sr] = (["ur", "sr"] as const).map((field) => {
      try {
        return this.#transcription.cells(pair[field]);
      } catch (error) {
        throw locate(error, `Row ${row}, ${field}`, { field, row });
      }
    });
    const { cells, length } = this.#grammar.derive(ur, 0, ur.length, this.#budget) ?? {
      cells: ur,
      length: ur.length,
    };
    return sameSegments(cells, 0, length, sr, 0, sr.length);
  }
}
