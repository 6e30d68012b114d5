import type { Budget } from "../../base/budget.ts";
import type { Learned, ModelBody } from "../entry.ts";
import type { Findings } from "../report.ts";
import { type Evaluator, orderOf, probabilitiesOf } from "./evaluator.ts";
import { edgesOf } from "./hasse.ts";
import { columnsOf, rankedTableau } from "./ranked.ts";
import { type Table, winnerOf } from "./table.ts";
import type { SavedTableaux } from "./tableaux-model.ts";

/** Constraints this many deviations of the noise apart keep their order 95 times in 100. */
const RELIABLE = 1.645 * Math.SQRT2;

/** What any grammar of constraints reports about itself. */
export function findingsOf(
  evaluator: Evaluator,
  names: string[],
  faithfulness: boolean[],
  budget: Budget,
): Findings {
  const strata = orderOf(evaluator);
  const byName = (numbers: number[]) =>
    Object.fromEntries(strata.flat().map((c) => [names[c], numbers[c]]));
  const findings: Findings = { strata: strata.map((stratum) => stratum.map((c) => names[c])) };
  if ("weights" in evaluator) return { ...findings, weights: byName(evaluator.weights) };
  findings.faithfulness = names.filter((_, c) => faithfulness[c]);
  if (!("values" in evaluator)) return findings;
  const { values, noise } = evaluator;
  budget.spend(values.length ** 2);
  const below = values.map((value) =>
    [...values.keys()].filter((c) => value - values[c] > RELIABLE * noise),
  );
  return {
    ...findings,
    values: byName(values),
    hasse: { edges: edgesOf(below, names, budget), disjunctions: [] },
  };
}

/** The model and the report of a grammar learned from tableaux. */
export function learnedFromTableaux(
  table: Table,
  evaluator: Evaluator,
  more: Learned["report"],
  budget: Budget,
): Learned {
  const model: ModelBody<SavedTableaux> = {
    kind: "tableaux",
    constraints: table.constraints.map(({ name, short }) => (short ? { name, short } : { name })),
    evaluator,
    inputs: table.inputs.map(({ input, candidates }) => ({
      input,
      candidates: candidates.map(({ output, violations }) => ({ output, violations })),
    })),
  };
  const layout = columnsOf(evaluator, table.constraints);
  const fit = { correct: 0, total: 0 };
  const tableaux = table.inputs.map((tableau) => {
    const ranked = rankedTableau(
      tableau,
      evaluator,
      layout,
      probabilitiesOf(evaluator, tableau, budget),
    );
    const most = tableau.candidates[winnerOf(tableau)]?.freq;
    if (!most) return ranked;
    fit.total++;
    if (
      ranked.candidates.every(({ optimal }, k) => !optimal || tableau.candidates[k].freq === most)
    )
      fit.correct++;
    return ranked;
  });
  const findings = findingsOf(evaluator, table.names, table.faithfulness, budget);
  return { model, report: { ...findings, fit, ...more, tableaux } };
}
