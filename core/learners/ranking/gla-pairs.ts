import * as z from "zod";
import type { Warning } from "../../base/errors.ts";
import type { Candidates } from "../../constraints/candidates.ts";
import { type ConstraintSet, isFaithfulness } from "../../constraints/constraint.ts";
import { Gen } from "../../constraints/gen.ts";
import { declaredSegments, parseConstraints, printConstraints } from "../../constraints/sets.ts";
import { type Cells, sameSegments, wordAt } from "../../segments/cells.ts";
import { type Pair, type PairCorpus, pairCorpus, rowOf } from "../../segments/corpus.ts";
import type { Learned, ModelBody, Task } from "../entry.ts";
import { readingOf } from "../report.ts";
import type { Miss } from "../rules/findings.ts";
import { GeneratorPredictor, type SavedRanking } from "./generator-model.ts";
import { Noise } from "./noise.ts";
import { findingsOf } from "./outcome.ts";
import { glaOptions, RankingValues } from "./stochastic.ts";

/** The candidates of words that come again are kept, up to this many cells of the words. */
const KEPT_CELLS = 20_000;
const SAMPLES = 1000;
const MOST_MISSES = 200;
const MOST_TABLEAUX = 6;

/** A pair, with what is remembered of it. */
export interface Datum {
  ur: Cells;
  sr: Cells;
  seen?: boolean;
  candidates?: Candidates;
  /** The ways of reaching `sr`; null if there is none. */
  parses?: Candidates | null;
}

export const pairOptions = z.strictObject({
  ...glaOptions,
  noisy: z
    .boolean()
    .default(false)
    .describe("From pairs: predict each word with evaluation noise, as a speaker would say it"),
});

export type PairOptions = z.output<typeof pairOptions>;

/** The Gradual Learning Algorithm, with the generator supplying the learner's own form. */
export class PairGla {
  readonly #task: Task<PairOptions>;
  readonly #set: ConstraintSet;
  readonly #ranking: RankingValues;
  readonly #noise: Noise;
  readonly #order: Int32Array;
  readonly #heights: Float64Array;
  #gen: Gen | undefined;
  #kept = 0;

  constructor(task: Task<PairOptions>) {
    const { initialFaithfulness, initialMarkedness, noise } = task.options;
    this.#task = task;
    this.#set = parseConstraints(task.constraints ?? "");
    const initial = this.#set.constraints.map((c) =>
      isFaithfulness(c) ? initialFaithfulness : initialMarkedness,
    );
    this.#ranking = new RankingValues(initial);
    this.#noise = new Noise(noise, task.random);
    this.#order = Int32Array.from(initial.keys());
    this.#heights = new Float64Array(initial.length);
  }

  corpusOf(pairs: Pair[], mayBeEmpty = false): PairCorpus {
    return pairCorpus(pairs, { ...this.#task, segments: declaredSegments(this.#set), mayBeEmpty });
  }

  /** Compiles the constraints for the segments of these pairs. Earlier data are void. */
  read(pairs: Pair[]): PairCorpus {
    const corpus = this.corpusOf(pairs);
    this.#gen = new Gen(this.#set, corpus.transcription.alphabet, this.#task.budget);
    this.#kept = 0;
    return corpus;
  }

  hear(datum: Datum, plasticity: number): void {
    const gen = this.#gen as Gen;
    const { ur, sr } = datum;
    const order = this.#order;
    this.#task.budget.spend(20 + 4 * order.length);
    this.#noise.rank(this.#ranking.values, order, this.#heights);
    const candidates = datum.candidates ?? gen.candidates(ur);
    if (datum.seen && !datum.candidates && this.#kept < KEPT_CELLS) {
      datum.candidates = candidates;
      this.#kept += ur.length;
    }
    datum.seen = true;
    const { output, violations } = candidates.optimum(order);
    if (datum.parses === null || sameSegments(output, 0, output.length, sr, 0, sr.length)) return;
    // Of the ways to reach the form it heard, the learner assumes the one that it likes best.
    const parses = datum.parses ?? candidates.only(sr) ?? null;
    if (parses) this.#ranking.correct(parses.optimum(order).violations, violations, plasticity);
    if (datum.candidates || !parses) datum.parses = parses;
  }

  learned(corpus: PairCorpus, pairs: Pair[]): Learned {
    const { budget, options } = this.#task;
    const evaluator = { values: this.#ranking.rounded(), noise: options.noise, samples: SAMPLES };
    const model: ModelBody<SavedRanking> = {
      kind: "constraints",
      transcription: corpus.transcription.saved,
      constraints: printConstraints(this.#set),
      evaluator,
      ...(options.noisy && { noisy: true }),
    };
    const predictor = new GeneratorPredictor(model);
    const { gen, strata, transcription } = predictor;
    const unexplained: Miss[] = [];
    const unreachable: Miss[] = [];
    /** A pair for each combination of changes that the grammar makes. */
    const telling = new Map<string, Pair>();
    let correct = 0;
    for (const [i, first] of corpus.firsts.entries()) {
      const [ur, sr] = [wordAt(corpus.ur, i), wordAt(corpus.sr, i)];
      const { output, violations } = gen.optimum(ur, strata, budget);
      if (sameSegments(output, 0, output.length, sr, 0, sr.length)) {
        correct++;
        const changes = violations
          .map((count, c) => Number(count > 0 && gen.faithfulness[c]))
          .join("");
        if (changes.includes("1") && !telling.has(changes)) telling.set(changes, pairs[first]);
        continue;
      }
      const { freq, ...pair } = pairs[first];
      const miss = { ...pair, row: rowOf(pairs, first), predicted: transcription.write(output) };
      if (unexplained.length < MOST_MISSES) unexplained.push(miss);
      if (!gen.candidates(ur, budget).only(sr)) unreachable.push(miss);
    }
    const shown = [...telling.values(), ...unexplained.slice(0, 1)].slice(0, MOST_TABLEAUX);
    const report = {
      reading: readingOf(corpus, (row) => pairs[row].ur),
      ...findingsOf(evaluator, gen.names, gen.faithfulness, budget),
      errors: this.#ranking.errors,
      fit: { correct, total: corpus.size },
      unexplained,
      tableaux: shown.map(({ ur, sr }) => predictor.tableau(ur, 4, budget, sr)),
      warnings: [...corpus.warnings, ...outOfReach(unreachable)],
    };
    return { model, report };
  }
}

function outOfReach([first, ...others]: Miss[]): Warning[] {
  if (!first) return [];
  const { ur, sr, row } = first;
  const more = others.length > 0 ? ` The same goes for ${others.length} more.` : "";
  const message = `Row ${row}: the constraints allow no way from ${ur} to ${sr}, so nothing was learned from it.${more} Add a faithfulness constraint for each change.`;
  return [{ message, row }];
}
