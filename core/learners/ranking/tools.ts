import * as z from "zod";
import { type Budget, budgetOf } from "../../base/budget.ts";
import { PhonolearnError } from "../../base/errors.ts";
import type { Model } from "../../models/model.ts";
import { parseWith } from "../entry.ts";
import { type Tableau, type TableauData, tableauDataSchema, tableauSchema } from "./data.ts";
import { probabilitiesOf } from "./evaluator.ts";
import { GeneratorPredictor, type SavedRanking } from "./generator-model.ts";
import { columnsOf, type RankedTableau, rankedTableau } from "./ranked.ts";
import { checkWidth, tableOf } from "./table.ts";
import { lookUp, type SavedTableaux } from "./tableaux-model.ts";
import { MOST_PATTERNS, type Typology, typologyOf } from "./typology.ts";

export const rivalsSchema = z.int().min(0).max(1000).default(5);

/**
 * The tableau of an input under a ranking or weights. A model learned from pairs generates the
 * candidates. One learned from tableaux takes one of its own inputs, or a new typed tableau.
 */
export function tableau(
  model: Pick<Model, "toJSON">,
  input: string | Tableau,
  { rivals, budget: given }: { rivals?: number; budget?: Budget } = {},
): RankedTableau {
  const saved = model.toJSON();
  const budget = budgetOf(given);
  if (saved.kind === "constraints" && typeof input === "string") {
    return new GeneratorPredictor(saved as SavedRanking).tableau(
      input,
      parseWith(rivalsSchema, rivals, "rivals"),
      budget,
    );
  }
  if (saved.kind !== "tableaux")
    throw new PhonolearnError(`This ${saved.learner} model has no such tableau.`);
  const { constraints, evaluator, inputs } = saved as SavedTableaux;
  const typed =
    typeof input === "string" ? lookUp(inputs)(input)[0] : parseWith(tableauSchema, input, "input");
  checkWidth(typed, constraints.length, "input");
  return rankedTableau(
    typed,
    evaluator,
    columnsOf(evaluator, constraints),
    probabilitiesOf(evaluator, typed, budget),
  );
}

/** The factorial typology of some tableaux, up to `most` patterns. Frequencies play no part. */
export function typology(
  tableaux: TableauData,
  { most = MOST_PATTERNS, budget: given }: { most?: number; budget?: Budget } = {},
): Typology {
  const budget = budgetOf(given);
  const table = tableOf(parseWith(tableauDataSchema, tableaux, "tableaux"), budget);
  return typologyOf(table, parseWith(z.int().positive(), most, "most"), budget);
}
