import * as z from "zod";
import { Budget } from "../../../base/budget.ts";
import { type Constraint, isFaithfulness } from "../../../constraints/constraint.ts";
import { parseConstraint } from "../../../constraints/notation.ts";
import { ensure } from "../../../models/header.ts";
import type { ExplainOptions, Predictor, SavedModel, WordRecord } from "../../../models/model.ts";
import { type Cells, ID } from "../../../segments/cells.ts";
import type { SavedTranscription, Transcription } from "../../../segments/transcription.ts";
import { strangersIn } from "../../../segments/unknown.ts";
import { type ModelKind, parseWith } from "../../entry.ts";
import { violationsByName } from "../../ranking/ranked.ts";
import { rivalOf } from "../acceptance.ts";
import {
  type Compiled,
  compile,
  type Hierarchy,
  LEVELS,
  mapLevels,
  strataOf,
} from "../hierarchy.ts";
import { rounded } from "../numbers.ts";
import { Reader } from "./reader.ts";
import { naturalised } from "./strangers.ts";

/** A word's penalty is its weighted violations and the costs of its pairs. */
export interface Grading {
  /** Constraints that are not in the hierarchy are tendencies. */
  weights: [constraint: string, weight: number][];
  /** By first symbol, then second: 0 is `#`, 1 is `.`, and the inventory follows. */
  pairs: number[][];
  /** The penalty that brings a word 1 − 1/e of the way down its half of the scale. */
  scale: number;
}

/** A grammar made up from the words alone. It allows only the segments of its inventory. */
export interface SavedInduced extends SavedModel {
  kind: "phonotactic-grammar";
  transcription: SavedTranscription;
  hierarchy: Hierarchy<string>;
  /** Without it, a word scores 0 or 1. */
  grading?: Grading;
  /** Training words have syllable boundaries. */
  syllables: boolean;
}

const lines = z.array(z.string());
const schema = z.object({
  hierarchy: z.strictObject(Object.fromEntries(LEVELS.map((level) => [level, lines]))),
  grading: z
    .object({
      weights: z.array(z.tuple([z.string(), z.number().min(0).max(1e6)])),
      pairs: z.array(z.array(z.number().min(0).max(1e6))),
      scale: z.number().min(1e-6),
    })
    .optional(),
  syllables: z.boolean(),
});

export const inducedKind: ModelKind<SavedInduced> = {
  kind: "phonotactic-grammar",
  check(header, budget) {
    ensure(header.transcription, "transcription", "present");
    const { hierarchy, grading } = parseWith(schema, header);
    const ranked = Object.values(hierarchy).flat();
    const isRanked = new Set(ranked);
    const tendencies = grading?.weights.filter(([text]) => !isRanked.has(text)) ?? [];
    budget.check("rules", ranked.length + tendencies.length, { field: "hierarchy" });
    ensure(
      [...hierarchy.bans, ...tendencies.map(([text]) => text)].every(
        (text) => !isFaithfulness(parseConstraint(text)),
      ),
      "hierarchy.bans and grading.weights",
      "markedness constraints",
    );
    return header as SavedInduced;
  },
  open: (saved) => new InducedPredictor(saved),
};

const STRANGER = "*segment outside the inventory";

class InducedPredictor implements Predictor {
  readonly grammar: string[];
  readonly transcription: Transcription;
  readonly #reader: Reader;
  readonly #hierarchy: Hierarchy;
  /** Counts violations and tries only the changes that restrictions can force, so it is quick. */
  readonly #judge: Compiled;
  readonly #repairer: Compiled;
  readonly #weights: number[];
  readonly #grading: Grading | undefined;

  constructor({ transcription, hierarchy, grading, syllables }: SavedInduced) {
    this.#reader = new Reader(transcription, syllables);
    this.transcription = this.#reader.transcription;
    const { alphabet } = this.transcription;
    const weights = new Map(grading?.weights);
    const ranked = new Set(strataOf(hierarchy).flat());
    const tendencies = [...weights.keys()].filter((text) => !ranked.has(text));
    const parse = (text: string): Constraint => parseConstraint(text);
    this.#hierarchy = mapLevels(hierarchy, parse);
    const deciding = { ...this.#hierarchy, faithfulness: [] };
    this.#judge = compile(deciding, alphabet, new Budget(), tendencies.map(parse));
    this.#repairer = compile(this.#hierarchy, alphabet, new Budget());
    const counted = [...strataOf({ ...hierarchy, faithfulness: [] }).flat(), ...tendencies];
    this.#weights = counted.map((text) => weights.get(text) ?? 0);
    this.#grading = grading;
    const line = (text: string, role: string): string =>
      `${parse(text).name} (${role}${weights.has(text) ? `, weight ${weights.get(text)?.toFixed(2)}` : ""})`;
    this.grammar = [
      ...hierarchy.bans.map((text) => line(text, "ban")),
      ...strataOf({ ...this.#hierarchy, bans: [] }).map((stratum) =>
        stratum.map(({ name }) => name).join(", "),
      ),
      ...tendencies.map((text) => line(text, "tendency")),
    ];
  }

  score(word: string, budget: Budget): number {
    return this.#assess(this.#reader.read(word, budget).cells, budget).score;
  }

  explain(word: string, { trace, budget }: Required<ExplainOptions>): WordRecord {
    const { cells, style } = this.#reader.read(word, budget);
    const { score, accepted, counts, strangers } = this.#assess(cells, budget);
    const { names } = this.#judge.gen;
    const warnings = strangersIn(this.transcription, cells) ?? [];
    const steps = [];
    let repair = cells;
    if (strangers > 0) {
      repair = naturalised(cells, this.transcription.alphabet, budget);
      steps.push({ rule: STRANGER, form: this.transcription.write(repair, style) });
    }
    if (!accepted) {
      const { gen, strata } = this.#repairer;
      const before = gen.faithful(repair, budget);
      const { output, violations } = gen.optimum(repair, strata, budget);
      const mended = gen.names.filter((_, c) => before[c] > violations[c]);
      repair = output;
      if (mended.length > 0)
        steps.push({ rule: mended.join(", "), form: this.transcription.write(repair, style) });
      if (this.#hierarchy.bans.some((_, c) => violations[c] > 0))
        warnings.push(
          "No repair that the grammar can make is legal. This one breaks the fewest bans.",
        );
    }
    return {
      ur: word,
      sr: this.transcription.write(repair, style),
      score,
      violations: violationsByName([strangers, ...counts], [STRANGER, ...names]),
      ...(trace && { trace: steps }),
      ...(warnings.length > 0 && { warnings }),
    };
  }

  #assess(cells: Cells, budget: Budget) {
    const { gen, strata } = this.#judge;
    const { bans, licences, restrictions } = this.#hierarchy;
    const { inventorySize } = this.transcription.alphabet;
    const counts = gen.faithful(cells, budget);
    const strangers = cells.filter((cell) => (cell & ID) >= inventorySize).length;
    const breaks = (level: Constraint[], first: number): boolean =>
      level.some((_, c) => counts[first + c] > 0);
    const accepted =
      strangers === 0 &&
      !breaks(bans, 0) &&
      !(
        breaks(restrictions, bans.length + licences.length) &&
        rivalOf(cells, counts, gen.candidates(cells, budget), strata)
      );
    let score = Number(accepted);
    if (this.#grading && strangers === 0) {
      const { pairs, scale } = this.#grading;
      let penalty = counts.reduce((sum, count, c) => sum + count * this.#weights[c], 0);
      for (let i = 1; i < cells.length; i++)
        penalty += pairs[cells[i - 1] & ID]?.[cells[i] & ID] ?? 0;
      // Legal words fill the upper half of the scale, and illegal ones stay clear below it.
      const ease = Math.exp(-penalty / scale);
      score = rounded(accepted ? (1 + ease) / 2 : 0.45 * ease);
    }
    return { score, accepted, counts, strangers };
  }
}
