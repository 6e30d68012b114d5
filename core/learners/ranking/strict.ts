import * as z from "zod";
import type { Budget } from "../../base/budget.ts";
import type { Warning } from "../../base/errors.ts";
import type { LearnerEntry } from "../entry.ts";
import { argue } from "./arguments.ts";
import { ensureConsistent } from "./conflict.ts";
import type { TableauData } from "./data.ts";
import { type Bias, bcd, biasedRcd, lfcd, MOST_SUBSETS, rcd } from "./demotion.ts";
import { edcd } from "./edcd.ts";
import type { Erc } from "./erc.ts";
import { learnedFromTableaux } from "./outcome.ts";
import { comparisonsOf, type Overrides, type Table, tableOf } from "./table.ts";
import { MOST_PATTERNS, typologyOf } from "./typology.ts";

const names = z.union([z.string(), z.array(z.string())]).default([]);

export const overrideOptions = {
  faithfulness: names.describe(
    "For tableaux: constraints to take for faithfulness, whatever their names suggest",
  ),
  markedness: names.describe(
    "For tableaux: constraints to take for markedness, whatever their names suggest",
  ),
};

const typology = z
  .boolean()
  .default(false)
  .describe("For tableaux: also list the factorial typology");
const specificity = z
  .boolean()
  .default(false)
  .describe("Prefer a faithfulness constraint to any more general one");

interface Options extends Overrides {
  typology: boolean;
  specificity?: boolean;
}

type Rank = (
  pairs: Erc[],
  table: Table,
  budget: Budget,
  options: Options,
) => { strata: number[][]; errors?: number; warnings?: Warning[] };

function strictLearner(
  description: Pick<LearnerEntry<Options>, "name" | "summary" | "citation" | "options">,
  rank: Rank,
): LearnerEntry<Options> {
  return {
    ...description,
    data: ["tableaux"],
    containsTrainingWords: true,
    learn({ tableaux, options, budget }) {
      const table = tableOf(tableaux as TableauData, budget, options);
      const { pairs, warnings } = comparisonsOf(table, budget);
      ensureConsistent(pairs, table.names, budget);
      const { strata, errors, warnings: doubts = [] } = rank(pairs, table, budget, options);
      const { pruned, ...argued } = argue(pairs, table.names, budget);
      warnings.push(...doubts);
      if (!pruned)
        warnings.push({
          message:
            "There are so many ranking arguments that some which follow from others are still listed.",
        });
      const report = {
        ...(errors !== undefined && { errors }),
        ...argued,
        ...(options.typology && { typology: typologyOf(table, MOST_PATTERNS, budget) }),
        warnings,
      };
      return learnedFromTableaux(table, { strata }, report, budget);
    },
  };
}

/** On tableaux, one constraint is a special case of another if it has violations, and never more. */
function biasOf({ faithfulness, inputs, names }: Table, budget: Budget): Required<Bias> {
  const rows = inputs.flatMap(({ candidates }) => candidates.map(({ violations }) => violations));
  const violating = names.map((_, c) => rows.filter((row) => row[c] > 0));
  const known = new Map<number, boolean>();
  const isMoreSpecific = (specific: number, general: number): boolean => {
    const key = specific * names.length + general;
    if (!known.has(key)) {
      const excess = violating[specific].findIndex((row) => row[specific] > row[general]);
      budget.spend(excess < 0 ? violating[specific].length : excess);
      known.set(key, violating[specific].length > 0 && excess < 0);
    }
    return known.get(key) as boolean;
  };
  return { faithfulness, isMoreSpecific, budget };
}

const rankWithBcd: Rank = (pairs, table, budget, options) => {
  const bias = options.specificity
    ? biasOf(table, budget)
    : { faithfulness: table.faithfulness, budget };
  const { strata, ties, cutShort } = bcd(pairs, bias);
  const list = (set: number[]): string => `{${set.map((c) => table.names[c]).join(", ")}}`;
  const warnings = ties.map(([chosen, ...others]) => ({
    message: `${list(chosen)} was ranked only because it comes first. ${others.slice(0, 5).map(list).join(" or ")} would free as many markedness constraints.`,
  }));
  if (cutShort) {
    warnings.push({
      message: `The search for faithfulness constraints stopped at ${MOST_SUBSETS.toLocaleString("en")} subsets. The ranking fits the data, but a more restrictive one may exist.`,
    });
  }
  return { strata, warnings };
};

/** With no generator, a constraint's permissiveness is the number of typed candidates that violate it. */
const rankWithBiasedRcd: Rank = (pairs, table, budget) => {
  const candidates = table.inputs.flatMap((tableau) => tableau.candidates);
  const permissiveness = table.names.map(
    (_, c) => candidates.filter(({ violations }) => violations[c] > 0).length,
  );
  return biasedRcd(pairs, { ...biasOf(table, budget), permissiveness });
};

export const strictLearners: LearnerEntry<Options>[] = [
  strictLearner(
    {
      name: "rcd",
      summary: "Recursive Constraint Demotion: every constraint as high as the data allow.",
      citation: "Tesar & Smolensky (1993)",
      options: z.strictObject({ typology }),
    },
    (pairs, { names }, budget) => rcd(pairs, names.length, budget),
  ),
  strictLearner(
    {
      name: "edcd",
      summary: "Error-Driven Constraint Demotion: demotes constraints one error at a time.",
      citation: "Tesar & Smolensky (1998)",
      options: z.strictObject({ typology }),
    },
    (pairs, { names }, budget) => edcd(pairs, names.length, budget),
  ),
  strictLearner(
    {
      name: "bcd",
      summary:
        "Biased Constraint Demotion: markedness high, and the faithfulness that frees the most of it.",
      citation: "Prince & Tesar (1999)",
      options: z.strictObject({ specificity, ...overrideOptions, typology }),
    },
    rankWithBcd,
  ),
  strictLearner(
    {
      name: "lfcd",
      summary:
        "Low Faithfulness Constraint Demotion: markedness high, then active, specific and autonomous faithfulness.",
      citation: "Hayes (1999)",
      options: z.strictObject({ ...overrideOptions, typology }),
    },
    (pairs, table, budget) => lfcd(pairs, biasOf(table, budget)),
  ),
  strictLearner(
    {
      name: "biased-rcd",
      summary: "Biased RCD: one constraint at a time, markedness first, then the least permissive.",
      citation: "Albro (2000), appendix B.1",
      options: z.strictObject({ ...overrideOptions, typology }),
    },
    rankWithBiasedRcd,
  ),
];
