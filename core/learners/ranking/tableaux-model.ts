import * as z from "zod";
import type { Budget } from "../../base/budget.ts";
import { PhonolearnError } from "../../base/errors.ts";
import { ensure } from "../../models/header.ts";
import type { ExplainOptions, Predictor, SavedModel, WordRecord } from "../../models/model.ts";
import { type ModelKind, parseWith } from "../entry.ts";
import { type Tableau, type TableauConstraint, tableauDataSchema } from "./data.ts";
import { type Evaluator, grammarOf, probabilitiesOf } from "./evaluator.ts";
import { violationsByName } from "./ranked.ts";
import { tableOf } from "./table.ts";

/** A ranking or weights, with the typed candidates that it chooses among. */
export interface SavedTableaux extends SavedModel {
  kind: "tableaux";
  constraints: TableauConstraint[];
  evaluator: Evaluator;
  inputs: Tableau[];
}

export const MOST_SAMPLES = 100_000;
const numbers = z.array(z.number().min(-1e100).max(1e100));

export const stochasticSchema = z.strictObject({
  values: numbers,
  noise: z.number().min(0).max(1e6),
  samples: z.int().min(1).max(MOST_SAMPLES),
});

const savedSchema = z.object({
  constraints: z.array(z.strictObject({ name: z.string(), short: z.string().optional() })).min(1),
  inputs: tableauDataSchema.shape.inputs,
  evaluator: z.union([
    z.strictObject({ strata: z.array(z.array(z.int().min(0)).min(1)) }),
    stochasticSchema,
    z.strictObject({ weights: numbers }),
  ]),
});

export const tableauxKind: ModelKind<SavedTableaux> = {
  kind: "tableaux",
  check(header, budget) {
    const { evaluator, ...data } = parseWith(savedSchema, header);
    const size = tableOf(data, budget).names.length;
    if ("strata" in evaluator) {
      const order = evaluator.strata.flat().sort((a, b) => a - b);
      ensure(
        order.length === size && order.every((c, i) => c === i),
        "evaluator.strata",
        "a ranking of all the constraints",
      );
    } else {
      const { length } = "values" in evaluator ? evaluator.values : evaluator.weights;
      ensure(length === size, "evaluator", "a number for each constraint");
    }
    return header as SavedTableaux;
  },
  open: (saved) => new TableauxPredictor(saved),
};

/** Inputs are labels, so they match however they are composed, with or without slashes. */
function keyOf(input: string): string {
  return input
    .trim()
    .replace(/^\/(.*)\/$/s, "$1")
    .normalize("NFC");
}

/** Finds the tableaux of an input. There are several if a file used one label twice. */
export function lookUp(inputs: Tableau[]): (input: string) => Tableau[] {
  const index = new Map<string, Tableau[]>();
  for (const tableau of inputs) {
    const key = keyOf(tableau.input);
    if (!index.get(key)?.push(tableau)) index.set(key, [tableau]);
  }
  return (input) => {
    const found = index.get(keyOf(input));
    if (found) return found;
    const some = inputs
      .slice(0, 8)
      .map((tableau) => tableau.input)
      .join(", ");
    throw new PhonolearnError(
      `This model has no tableau for "${input.slice(0, 80)}". It knows only the inputs that it was given: ${some}${inputs.length > 8 ? ", …" : "."}`,
    );
  };
}

class TableauxPredictor implements Predictor {
  readonly grammar: string[];
  readonly #evaluator: Evaluator;
  readonly #names: string[];
  readonly #lookUp: (input: string) => Tableau[];
  readonly #known = new Map<Tableau, number[]>();

  constructor({ constraints, evaluator, inputs }: SavedTableaux) {
    this.#names = constraints.map(({ name }) => name);
    this.grammar = grammarOf(evaluator, this.#names);
    this.#evaluator = evaluator;
    this.#lookUp = lookUp(inputs);
  }

  explain(word: string, { budget }: Required<ExplainOptions>): WordRecord {
    const [tableau, twin] = this.#lookUp(word);
    const ranked = this.#probabilities(tableau, budget)
      .map((probability, k) => ({ ...tableau.candidates[k], probability }))
      .filter(({ probability }) => probability > 0)
      .sort((a, b) => b.probability - a.probability);
    const record: WordRecord = { ur: word, sr: ranked[0].output };
    if (ranked.length > 1 || !("strata" in this.#evaluator))
      record.variants = ranked.map(({ output, probability }) => ({ sr: output, probability }));
    record.violations = violationsByName(ranked[0].violations, this.#names);
    const warnings = [
      twin && "Several tableaux have this input. This is the first.",
      ranked.length > 1 &&
        "strata" in this.#evaluator &&
        "The ranking does not decide among these outputs.",
    ].filter((warning) => typeof warning === "string");
    return warnings.length > 0 ? { ...record, warnings } : record;
  }

  #probabilities(tableau: Tableau, budget: Budget): number[] {
    budget.spend(20 * tableau.candidates.length + 10 * this.#names.length);
    const probabilities =
      this.#known.get(tableau) ?? probabilitiesOf(this.#evaluator, tableau, budget);
    this.#known.set(tableau, probabilities);
    return probabilities;
  }
}
