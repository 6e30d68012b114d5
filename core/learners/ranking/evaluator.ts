import type { Budget } from "../../base/budget.ts";
import { Random } from "../../base/random.ts";
import { compareScores, scoreOf } from "../../constraints/rivals.ts";
import { Contest } from "./contest.ts";
import type { Tableau } from "./data.ts";
import { strataOf } from "./edcd.ts";
import { Noise } from "./noise.ts";

/** The three ways of choosing among candidates: strict ranking, Stochastic OT and MaxEnt. */
export type Evaluator =
  | { strata: number[][] }
  | { values: number[]; noise: number; samples: number }
  | { weights: number[] };

/** A candidate that wins this many evaluations running is taken to win always. */
const UNANIMOUS = 10_000;

/** The constraints from the top. Equal values or weights share a stratum. */
export function orderOf(evaluator: Evaluator): number[][] {
  if ("strata" in evaluator) return evaluator.strata;
  return strataOf("values" in evaluator ? evaluator.values : evaluator.weights);
}

/** One line for each stratum, or for each constraint with its number. */
export function grammarOf(evaluator: Evaluator, names: string[]): string[] {
  if ("strata" in evaluator)
    return evaluator.strata.map((stratum) => stratum.map((c) => names[c]).join(", "));
  const numbers = "values" in evaluator ? evaluator.values : evaluator.weights;
  return orderOf(evaluator).flatMap((stratum) =>
    stratum.map((c) => `${names[c]}: ${numbers[c].toFixed(3)}`),
  );
}

/** By candidate. Under strata, those that some order within the strata picks share equally. */
export function probabilitiesOf(evaluator: Evaluator, tableau: Tableau, budget: Budget): number[] {
  const rows = tableau.candidates.map(({ violations }) => violations);
  budget.spend(rows.length * (8 + rows[0].length));
  if ("weights" in evaluator) {
    const penalties = rows.map((row) => penaltyOf(row, evaluator.weights));
    const least = penalties.reduce((a, b) => Math.min(a, b));
    return shares(penalties.map((penalty) => Math.exp(least - penalty)));
  }
  if ("strata" in evaluator) {
    const best = rows[bestOf(rows, evaluator.strata)];
    const wins = (row: number[]): boolean =>
      row === best ||
      (canWin(row, [best], evaluator.strata, budget) &&
        canWin(row, rows, evaluator.strata, budget));
    return shares(rows.map((row) => Number(wins(row))));
  }
  const contest = new Contest(tableau);
  const noise = new Noise(evaluator.noise, new Random(0));
  const values = Float64Array.from(evaluator.values);
  const wins = rows.map(() => 0);
  for (let sample = 0; sample < evaluator.samples; sample++) {
    if (sample === UNANIMOUS && wins.includes(sample)) break;
    wins[contest.winner(values, noise)]++;
    budget.spend(contest.steps);
    contest.steps = 0;
  }
  return shares(wins);
}

/** The weighted sum of the violations. */
export function penaltyOf(violations: number[], weights: number[]): number {
  return violations.reduce((sum, count, c) => sum + count * weights[c], 0);
}

/** The first row that wins when the constraints of each stratum are taken as listed. */
function bestOf(rows: number[][], strata: number[][]): number {
  const order = strata.flat();
  const scores = rows.map((row) => scoreOf(row, order));
  return scores.reduce((best, score, k) => (compareScores(score, scores[best]) < 0 ? k : best), 0);
}

/** Whether some order within the strata lets `row` do at least as well as all its rivals. */
function canWin(row: number[], rivals: number[][], strata: number[][], budget: Budget): boolean {
  let left = rivals;
  for (const stratum of strata) {
    for (let waiting = stratum; waiting.length > 0; ) {
      budget.spend(4 + waiting.length * left.length);
      const blocked = waiting.filter((c) => left.some((rival) => rival[c] < row[c]));
      if (blocked.length === waiting.length) return false;
      const placed = waiting.filter((c) => !blocked.includes(c));
      left = left.filter((rival) => placed.every((c) => rival[c] === row[c]));
      waiting = blocked;
    }
  }
  return true;
}

function shares(amounts: number[]): number[] {
  const total = amounts.reduce((a, b) => a + b);
  return amounts.map((amount) => Number((amount / total).toPrecision(6)));
}
