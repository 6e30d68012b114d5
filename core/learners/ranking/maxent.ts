import * as z from "zod";
import type { Budget } from "../../base/budget.ts";
import { minimise } from "../../base/minimise.ts";
import type { LearnerEntry } from "../entry.ts";
import type { Tableau, TableauData } from "./data.ts";
import { learnedFromTableaux } from "./outcome.ts";
import { attested, finder, tableOf } from "./table.ts";

const mu = z.number().min(-1e6).max(1e6);
const sigma2 = z.number().min(1e-12).max(1e15);

const options = z.strictObject({
  mu: mu.default(0).describe("The mean of the Gaussian prior on each weight"),
  sigma2: sigma2.default(100_000).describe("Its variance"),
  priors: z
    .array(z.strictObject({ constraint: z.string(), mu: mu.optional(), sigma2: sigma2.optional() }))
    .default([])
    .describe("Other priors for single constraints"),
  negative: z.boolean().default(false).describe("Allow weights below zero"),
});

export const maxent: LearnerEntry<z.output<typeof options>> = {
  name: "maxent",
  summary: "Maximum Entropy grammar: the constraint weights under which the data are likeliest.",
  citation: "Goldwater & Johnson (2003)",
  data: ["tableaux"],
  options,
  containsTrainingWords: true,
  learn({ tableaux, options: { mu, sigma2, priors, negative }, budget }) {
    const table = tableOf(tableaux as TableauData, budget);
    const means = table.names.map(() => mu);
    const variances = table.names.map(() => sigma2);
    const find = finder(table.constraints);
    for (const prior of priors) {
      const c = find(prior.constraint, "options.priors");
      [means[c], variances[c]] = [prior.mu ?? mu, prior.sigma2 ?? sigma2];
    }
    const data = new Likelihood(attested(table), means.length, budget);
    const objective = (weights: Float64Array, gradient: Float64Array): number => {
      let cost = data.cost(weights, gradient);
      for (const [c, weight] of weights.entries()) {
        cost += (weight - means[c]) ** 2 / (2 * variances[c]);
        gradient[c] += (weight - means[c]) / variances[c];
      }
      return cost;
    };
    const { point } = minimise(objective, means, {
      lower: negative ? undefined : means.map(() => 0),
      curvature: data.spread.map((spread, c) => spread + 1 / variances[c]),
      tolerance: 1e-14 * data.total,
      iterations: 5000,
    });
    const logLikelihood =
      Number((-data.cost(point, new Float64Array(point.length))).toPrecision(10)) + 0;
    const weights = Array.from(point, (weight) => Number(weight.toPrecision(7)) + 0);
    const warnings =
      table.fixed.length > 0 ? [{ message: "maxent has no use for the fixed rankings." }] : [];
    return learnedFromTableaux(table, { weights }, { logLikelihood, warnings }, budget);
  },
};

/** The data as a sparse matrix. Marks that all candidates share cancel, and are left out. */
class Likelihood {
  /** By constraint, how much its violations vary within tableaux: the curvature at zero weights. */
  readonly spread: number[];
  total = 0;
  readonly #budget: Budget;
  readonly #tableaux: { start: number; end: number; total: number }[] = [];
  readonly #freqs: number[] = [];
  /** Candidate k has the entries from `starts[k]` up to `starts[k + 1]`. */
  readonly #starts = [0];
  readonly #constraints: number[] = [];
  readonly #counts: number[] = [];
  readonly #scores: Float64Array;

  constructor(inputs: Tableau[], size: number, budget: Budget) {
    this.#budget = budget;
    this.spread = Array.from({ length: size }, () => 0);
    for (const { candidates } of inputs) {
      const total = candidates.reduce((sum, { freq = 0 }) => sum + freq, 0);
      const start = this.#freqs.length;
      const shared = this.spread.map((_, c) =>
        candidates.reduce((least, k) => Math.min(least, k.violations[c]), Infinity),
      );
      for (const { freq = 0, violations } of candidates) {
        for (let c = 0; c < size; c++) {
          const count = violations[c] - shared[c];
          if (count === 0) continue;
          this.#constraints.push(c);
          this.#counts.push(count);
          this.spread[c] += (total * count ** 2) / (2 * candidates.length);
        }
        this.#freqs.push(freq);
        this.#starts.push(this.#counts.length);
      }
      this.#tableaux.push({ start, end: this.#freqs.length, total });
      this.total += total;
    }
    this.#scores = new Float64Array(this.#freqs.length);
  }

  /** Minus the log likelihood; its gradient is written in `gradient`. */
  cost(weights: Float64Array, gradient: Float64Array): number {
    const [starts, constraints, counts, freqs, scores] = [
      this.#starts,
      this.#constraints,
      this.#counts,
      this.#freqs,
      this.#scores,
    ];
    this.#budget.spend((counts.length >> 1) + 3 * freqs.length + 100 * weights.length);
    gradient.fill(0);
    let cost = 0;
    for (const { start, end, total } of this.#tableaux) {
      let least = Infinity;
      for (let k = start; k < end; k++) {
        let penalty = 0;
        for (let e = starts[k]; e < starts[k + 1]; e++)
          penalty += weights[constraints[e]] * counts[e];
        scores[k] = penalty;
        if (penalty < least) least = penalty;
      }
      // Measured from the best candidate, no exponential can overflow, and their sum is at least 1.
      let sum = 0;
      for (let k = start; k < end; k++) {
        cost += freqs[k] * (scores[k] - least);
        scores[k] = Math.exp(least - scores[k]);
        sum += scores[k];
      }
      cost += total * Math.log(sum);
      for (let k = start; k < end; k++) {
        const excess = freqs[k] - (total * scores[k]) / sum;
        for (let e = starts[k]; e < starts[k + 1]; e++)
          gradient[constraints[e]] += excess * counts[e];
      }
    }
    return cost;
  }
}
