import * as z from "zod";
import { Budget } from "../../base/budget.ts";
import { Random } from "../../base/random.ts";
import type { Candidates } from "../../constraints/candidates.ts";
import { Gen } from "../../constraints/gen.ts";
import type { Ranking } from "../../constraints/lattice.ts";
import { parseConstraints } from "../../constraints/sets.ts";
import { ensure } from "../../models/header.ts";
import type {
  ExplainOptions,
  Predictor,
  SavedModel,
  Variant,
  WordRecord,
} from "../../models/model.ts";
import { type Cells, ID, Tape } from "../../segments/cells.ts";
import {
  type SavedTranscription,
  type Style,
  Transcription,
} from "../../segments/transcription.ts";
import { strangersIn } from "../../segments/unknown.ts";
import { type ModelBody, type ModelKind, parseWith } from "../entry.ts";
import { rivalsOf } from "./contenders.ts";
import { grammarOf, orderOf } from "./evaluator.ts";
import { Noise } from "./noise.ts";
import { columnsOf, type RankedTableau, rankedTableau, violationsByName } from "./ranked.ts";
import { stochasticSchema } from "./tableaux-model.ts";

/** Constraint definitions with ranking values. It holds no training words. */
export interface SavedRanking extends SavedModel {
  kind: "constraints";
  transcription: SavedTranscription;
  /** The lines of the constraint set. */
  constraints: string[];
  evaluator: z.output<typeof stochasticSchema>;
  /** Each word is predicted under a noisy ranking of its own. */
  noisy?: boolean;
}

const savedSchema = z.object({
  constraints: z.array(z.string()),
  evaluator: stochasticSchema,
  noisy: z.boolean().optional(),
});

export const generatorKind: ModelKind<SavedRanking> = {
  kind: "constraints",
  check(header, budget) {
    const { constraints, evaluator } = parseWith(savedSchema, header);
    ensure(header.transcription, "transcription", "present");
    const set = parseConstraints(constraints.join("\n"));
    ensure(
      evaluator.values.length === set.constraints.length,
      "evaluator.values",
      "a number for each constraint",
    );
    // `open` has no budget, so the cost of compiling is checked here.
    new Gen(set, new Transcription(header.transcription).alphabet, budget);
    return header as SavedRanking;
  },
  open: (saved) => new GeneratorPredictor(saved),
};

/** A word that comes out the same under this many noisy rankings is taken not to vary. */
const SCREENING_SAMPLES = 40;

export class GeneratorPredictor implements Predictor {
  readonly grammar: string[];
  readonly transcription: Transcription;
  readonly gen: Gen;
  /** The ranking with no noise. */
  readonly strata: number[][];
  readonly #evaluator: SavedRanking["evaluator"];
  readonly #noisy: boolean;
  readonly #word = new Tape();
  readonly #noise: Noise;
  readonly #order: Int32Array;
  readonly #heights: Float64Array;
  /** The same noisy rankings serve every word. */
  readonly #samples: Int32Array[] = [];

  constructor({ transcription, constraints, evaluator, noisy = false }: ModelBody<SavedRanking>) {
    this.transcription = new Transcription(transcription);
    this.gen = new Gen(
      parseConstraints(constraints.join("\n")),
      this.transcription.alphabet,
      new Budget(),
    );
    this.grammar = grammarOf(evaluator, this.gen.names);
    this.strata = orderOf(evaluator);
    this.#evaluator = evaluator;
    this.#noisy = noisy;
    this.#order = Int32Array.from(this.strata.flat());
    this.#heights = new Float64Array(this.#order.length);
    this.#noise = new Noise(evaluator.noise, new Random(0));
  }

  predict(word: string, budget: Budget): string {
    const style = this.#read(word, budget);
    const { cells, length } = this.#word;
    return this.transcription.write(
      this.gen.optimum(cells, this.#ranking(budget), budget, length).output,
      style,
    );
  }

  explain(word: string, { trace, budget }: Required<ExplainOptions>): WordRecord {
    const style = this.#read(word, budget);
    const cells = this.#word.copy();
    const write = (output: Cells): string => this.transcription.write(output, style);
    const candidates = this.gen.candidates(cells, budget);
    const ranking = this.#ranking(budget);
    const { output, violations, tied } = candidates.optimum(ranking);
    const record: WordRecord = { ur: word, sr: write(output) };
    const variants = this.#variants(candidates, write, budget);
    if (variants.some(({ sr }) => sr !== record.sr)) record.variants = variants;
    record.violations = violationsByName(violations, this.gen.names);
    if (trace) {
      const faithful = this.gen.faithful(cells, budget);
      const cause = Array.from(ranking)
        .flat()
        .find((c) => faithful[c] > violations[c]);
      record.trace =
        cause === undefined ? [] : [{ rule: this.gen.names[cause], form: write(output) }];
    }
    const warnings = strangersIn(this.transcription, cells) ?? [];
    if (tied) {
      const optima = candidates.optima(ranking, 6).map((optimum) => write(optimum.output));
      warnings.push(
        `The ranking does not decide among ${optima.slice(0, 5).join(", ")}${optima.length > 5 ? " and others" : ""}.`,
      );
    }
    return warnings.length > 0 ? { ...record, warnings } : record;
  }

  /** The winner and its best rivals. `observed` is a form to include, if the generator can reach it. */
  tableau(word: string, rivals: number, budget: Budget, observed?: string): RankedTableau {
    const style = this.#read(word, budget);
    const cells = this.#word.copy();
    const write = (output: Cells): string => this.transcription.write(output, style);
    const candidates = this.gen.candidates(cells, budget);
    const heard = observed === undefined ? [] : [this.transcription.cells(observed)];
    const rows = rivalsOf(candidates, this.strata, [...heard, cells], rivals);
    const chances = new Map(
      this.#variants(candidates, write, budget).map(({ sr, probability }) => [sr, probability]),
    );
    const typed = rows.map(({ output, violations, wanted }) => ({
      output: write(output),
      violations,
      freq: heard.length > 0 && wanted === 0 ? 1 : 0,
    }));
    return rankedTableau(
      { input: word, candidates: typed },
      this.#evaluator,
      columnsOf(
        this.#evaluator,
        this.gen.names.map((name) => ({ name })),
      ),
      typed.map(({ output }) => chances.get(output) ?? 0),
      rows.map(({ optimal }) => optimal),
    );
  }

  #read(word: string, budget: Budget): Style {
    this.#word.length = 0;
    const style = this.transcription.read(word, this.#word);
    budget.check("wordLength", this.#word.length - 2);
    return style;
  }

  /** The ranking for the word just read. A noisy one depends only on the word, so predictions repeat. */
  #ranking(budget: Budget): Ranking {
    if (!this.#noisy) return this.strata;
    const { cells, length } = this.#word;
    let hash = 0;
    for (let i = 0; i < length; i++) {
      for (const letter of this.transcription.alphabet.symbols[cells[i] & ID])
        hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
    }
    return this.#draw(new Noise(this.#evaluator.noise, new Random(hash)), budget);
  }

  #variants(candidates: Candidates, write: (output: Cells) => string, budget: Budget): Variant[] {
    const totals = new Map<string, number>();
    // Under a total order, the violations of the optimum fix which forms tie for it.
    const winners = new Map<string, string[]>();
    let done = 0;
    for (
      ;
      done < this.#evaluator.samples && (done < SCREENING_SAMPLES || winners.size > 1);
      done++
    ) {
      this.#samples[done] ??= this.#draw(this.#noise, budget);
      const order = this.#samples[done];
      const { output, violations, tied } = candidates.optimum(order);
      const key = String.fromCharCode(...violations);
      const forms =
        winners.get(key) ??
        (tied ? candidates.optima(order).map((c) => c.output) : [output]).map(write);
      winners.set(key, forms);
      budget.spend(40 + 4 * forms.length);
      for (const form of forms) totals.set(form, (totals.get(form) ?? 0) + 1 / forms.length);
    }
    const variants = Array.from(totals, ([sr, total]) => ({
      sr,
      probability: Number((total / done).toPrecision(6)),
    }));
    return variants.sort((a, b) => b.probability - a.probability);
  }

  #draw(noise: Noise, budget: Budget): Int32Array {
    const { values } = this.#evaluator;
    budget.spend(100 + values.length * (4 + (values.length >> 3)));
    const order = this.#order.slice();
    noise.rank(values, order, this.#heights);
    return order;
  }
}
