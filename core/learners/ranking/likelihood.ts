import type { Budget } from "../../base/budget.ts";
import type { Tableau } from "./data.ts";

/** The data as a sparse matrix. Marks that all candidates share cancel, and are left out. */
export class Likelihood {
  /** By constraint, how much its violations vary within tableaux: the curvature at zero weights. */
  readonly spread: number[];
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
    }
    this.#scores = new Float64Array(this.#freqs.length);
  }

  /** Minus the log likelihood; it writes the gradient, and the Hessian's lower triangle if asked. */
  cost(weights: Float64Array, gradient: Float64Array, hessian?: Float64Array): number {
    const [starts, constraints, counts, freqs, scores] = [
      this.#starts,
      this.#constraints,
      this.#counts,
      this.#freqs,
      this.#scores,
    ];
    this.#budget.spend((counts.length >> 1) + 3 * freqs.length + 100 * weights.length);
    gradient.fill(0);
    hessian?.fill(0);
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
      if (hessian) this.#addCovariance(start, end, total, sum, hessian);
    }
    return cost;
  }

  /** Adds `total` times the covariance of one tableau's violations, under the scores just worked out. */
  #addCovariance(
    start: number,
    end: number,
    total: number,
    sum: number,
    hessian: Float64Array,
  ): void {
    const [starts, constraints, counts] = [this.#starts, this.#constraints, this.#counts];
    const size = this.spread.length;
    const means = new Map<number, number>();
    for (let k = start; k < end; k++) {
      const probability = this.#scores[k] / sum;
      if (probability < 1e-18) continue;
      this.#budget.spend(4 * (starts[k + 1] - starts[k]) + (starts[k + 1] - starts[k]) ** 2 / 8);
      for (let e = starts[k]; e < starts[k + 1]; e++) {
        const share = probability * counts[e];
        means.set(constraints[e], (means.get(constraints[e]) ?? 0) + share);
        for (let f = starts[k]; f <= e; f++)
          hessian[constraints[e] * size + constraints[f]] += total * share * counts[f];
      }
    }
    const [present, values] = [[...means.keys()], [...means.values()]];
    this.#budget.spend(present.length ** 2 / 4);
    for (let i = 0; i < present.length; i++) {
      for (let j = 0; j <= i; j++) {
        const at = Math.max(present[i], present[j]) * size + Math.min(present[i], present[j]);
        hessian[at] -= total * values[i] * values[j];
      }
    }
  }
}
