import type { Tableau, TableauConstraint } from "./data.ts";
import { type Evaluator, orderOf, penaltyOf } from "./evaluator.ts";

export interface RankedCandidate {
  output: string;
  /** In the order of the columns. */
  violations: number[];
  /** The grammar gives it the highest probability. */
  optimal: boolean;
  /** The violation that puts it out: the column, and which of the marks there, from 1. */
  fatal?: { column: number; mark: number };
  /** Its share of the data, if its input has any. */
  observed?: number;
  /** For stochastic and weighted grammars. */
  probability?: number;
  /** The weighted sum of its violations. */
  penalty?: number;
}

export interface Column {
  name: string;
  short?: string;
  /** From 0 at the top. */
  stratum: number;
  /** Its ranking value or its weight. */
  value?: number;
}

/** A tableau as a grammar sees it, ready to be drawn. */
export interface RankedTableau {
  input: string;
  columns: Column[];
  candidates: RankedCandidate[];
}

export function columnsOf(
  evaluator: Evaluator,
  constraints: TableauConstraint[],
): { columns: Column[]; order: number[] } {
  const strata = orderOf(evaluator);
  const numbers =
    "values" in evaluator
      ? evaluator.values
      : "weights" in evaluator
        ? evaluator.weights
        : undefined;
  const columns = strata.flatMap((members, stratum) =>
    members.map((c) => {
      const { name, short = name } = constraints[c];
      return {
        name,
        ...(short !== name && { short }),
        stratum,
        ...(numbers && { value: numbers[c] }),
      };
    }),
  );
  return { columns, order: strata.flat() };
}

/** `winners` are the optimal candidates, when those are not simply the most probable. */
export function rankedTableau(
  { input, candidates }: Tableau,
  evaluator: Evaluator,
  { columns, order }: ReturnType<typeof columnsOf>,
  probabilities: number[],
  winners?: boolean[],
): RankedTableau {
  const total = candidates.reduce((sum, { freq = 0 }) => sum + freq, 0);
  const highest = probabilities.reduce((a, b) => Math.max(a, b));
  const optimal = winners ?? probabilities.map((probability) => probability === highest);
  const rows = candidates.map(({ violations }) => order.map((c) => violations[c]));
  const best = rows[optimal.indexOf(true)];
  return {
    input,
    columns,
    candidates: candidates.map(({ output, freq = 0, violations }, k) => {
      const candidate: RankedCandidate = { output, violations: rows[k], optimal: optimal[k] };
      if ("weights" in evaluator) {
        candidate.penalty = Number(penaltyOf(violations, evaluator.weights).toFixed(6));
      } else if (!optimal[k]) {
        const column = rows[k].findIndex((count, i) => count > best[i]);
        if (column >= 0) candidate.fatal = { column, mark: Math.floor(best[column]) + 1 };
      }
      if (total > 0) candidate.observed = Number((freq / total).toPrecision(6));
      if (!("strata" in evaluator)) candidate.probability = probabilities[k];
      return candidate;
    }),
  };
}

/** The counts above zero, by name. */
export function violationsByName(violations: number[], names: string[]): Record<string, number> {
  return Object.fromEntries(
    names.map((name, c) => [name, violations[c]] as const).filter(([, count]) => count > 0),
  );
}
