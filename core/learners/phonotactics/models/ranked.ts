import * as z from "zod";
import { Budget } from "../../../base/budget.ts";
import { Gen } from "../../../constraints/gen.ts";
import { parseConstraints } from "../../../constraints/sets.ts";
import { ensure } from "../../../models/header.ts";
import type { ExplainOptions, Predictor, SavedModel, WordRecord } from "../../../models/model.ts";
import type { SavedTranscription, Transcription } from "../../../segments/transcription.ts";
import { strangersIn } from "../../../segments/unknown.ts";
import { type ModelKind, parseWith } from "../../entry.ts";
import { grammarOf } from "../../ranking/evaluator.ts";
import { violationsByName } from "../../ranking/ranked.ts";
import { rivalOf, type Strata } from "../acceptance.ts";
import { rounded, sum } from "../numbers.ts";
import { Reader } from "./reader.ts";

export interface WeightedRanking {
  strata: Strata;
  weight: number;
}

/** Given constraints, and the rankings that the data leave open. The first is the grammar. */
export interface SavedRanked extends SavedModel {
  kind: "phonotactic-rankings";
  transcription: SavedTranscription;
  constraints: string[];
  rankings: WeightedRanking[];
  /** Training words or constraints have syllable boundaries. */
  syllables: boolean;
}

const schema = z.object({
  constraints: z.array(z.string()),
  rankings: z
    .array(
      z.object({ strata: z.array(z.array(z.int().min(0))), weight: z.number().min(0).max(1e9) }),
    )
    .min(1)
    .max(10_001),
  syllables: z.boolean(),
});

export const rankedKind: ModelKind<SavedRanked> = {
  kind: "phonotactic-rankings",
  check(header, budget) {
    ensure(header.transcription, "transcription", "present");
    const { constraints, rankings } = parseWith(schema, header);
    const size = parseConstraints(constraints.join("\n")).constraints.length;
    budget.check("rules", size, { field: "constraints" });
    const isWhole = (all: number[]): boolean =>
      all.length === size && new Set(all).size === size && all.every((c) => c < size);
    ensure(
      rankings.every(({ strata }) => isWhole(strata.flat()) && strata.length <= size),
      "rankings",
      "strata that hold each constraint once",
    );
    ensure(
      rankings.some(({ weight }) => weight > 0),
      "rankings",
      "weighted",
    );
    return header as SavedRanked;
  },
  open: (saved) => new RankedPredictor(saved),
};

/** A word is as acceptable as the share of rankings that map it to itself and to nothing else. */
class RankedPredictor implements Predictor {
  readonly grammar: string[];
  readonly transcription: Transcription;
  readonly #reader: Reader;
  readonly #gen: Gen;
  readonly #rankings: WeightedRanking[];

  constructor({ transcription, constraints, rankings, syllables }: SavedRanked) {
    this.#reader = new Reader(transcription, syllables);
    this.transcription = this.#reader.transcription;
    const set = parseConstraints(constraints.join("\n"));
    this.#gen = new Gen(set, this.transcription.alphabet, new Budget());
    const whole = sum(rankings.map(({ weight }) => weight));
    this.#rankings = rankings.map(({ strata, weight }) => ({ strata, weight: weight / whole }));
    this.grammar = grammarOf({ strata: rankings[0].strata }, this.#gen.names);
  }

  score(word: string, budget: Budget): number {
    const { cells } = this.#reader.read(word, budget);
    const candidates = this.#gen.candidates(cells, budget);
    const faithful = this.#gen.faithful(cells, budget);
    let score = 0;
    for (const { strata, weight } of this.#rankings) {
      if (!rivalOf(cells, faithful, candidates, strata)) score += weight;
    }
    return rounded(score);
  }

  explain(word: string, { trace, budget }: Required<ExplainOptions>): WordRecord {
    const { cells, style } = this.#reader.read(word, budget);
    const { names } = this.#gen;
    const candidates = this.#gen.candidates(cells, budget);
    const faithful = this.#gen.faithful(cells, budget);
    const warnings = strangersIn(this.transcription, cells) ?? [];
    const outcomes = new Map<string, { probability: number; step?: string }>();
    let score = 0;
    for (const { strata, weight } of this.#rankings) {
      const rival = rivalOf(cells, faithful, candidates, strata);
      const best = rival ?? { output: cells, violations: faithful };
      if (!rival) score += weight;
      const sr = this.transcription.write(best.output, style);
      const fatal = strata.flat().find((c) => faithful[c] > best.violations[c]);
      const outcome = outcomes.get(sr) ?? { probability: 0, step: names[fatal ?? -1] };
      outcome.probability += weight;
      outcomes.set(sr, outcome);
    }
    const likeliest = [...outcomes].sort(([, a], [, b]) => b.probability - a.probability);
    const [[sr, { step }]] = likeliest;
    const variants = likeliest
      .filter(([, { probability }]) => probability > 0)
      .map(([form, { probability }]) => ({ sr: form, probability: rounded(probability) }));
    return {
      ur: word,
      sr,
      score: rounded(score),
      ...(variants.length > 1 && { variants }),
      violations: violationsByName(faithful, names),
      ...(trace && { trace: step ? [{ rule: step, form: sr }] : [] }),
      ...(warnings.length > 0 && { warnings }),
    };
  }
}
