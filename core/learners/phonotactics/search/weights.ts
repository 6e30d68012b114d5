import { minimise } from "../../../base/minimise.ts";
import { SYLLABLE } from "../../../segments/cells.ts";
import { sum } from "../numbers.ts";
import type { Distribution, Lengths } from "./distribution.ts";
import type { Space } from "./space.ts";
import { type Sequence, total } from "./windows.ts";

export interface Weighted {
  sequence: Sequence;
  /** Each violation makes a word e^weight times less likely. */
  weight: number;
  covered: Int32Array;
  /** Its violations in the data. */
  observed: number;
}

const DOT: Sequence = [
  { members: Int32Array.of(SYLLABLE), set: { symbols: ["."], classes: [] }, bits: 0, basic: true },
];

/** Maximum-entropy weights for constraints (Hayes & Wilson 2008), under a Gaussian prior. */
export class Weights {
  constraints: Weighted[] = [];
  /** For each window, its count in the data, and the count that the last fit predicts. */
  readonly observed: Float64Array;
  readonly expected: Float64Array;
  readonly #space: Space;
  readonly #variance: number;
  readonly #distribution: Distribution;
  readonly #lengths: Lengths;
  readonly #evidence: number;
  readonly #byLength: number[] = [];
  /** Syllable boundaries are as common as they are: that is fitted, but is no constraint. */
  readonly #dot: Weighted;

  constructor(space: Space, variance: number) {
    this.#space = space;
    this.#variance = variance;
    this.#distribution = space.distribution();
    this.#lengths = space.lengths(space.evidence);
    this.#evidence = sum(space.evidence);
    this.observed = space.tally(space.evidence);
    this.expected = new Float64Array(space.windows.size);
    for (const [w, { length }] of space.words.entries()) {
      this.#byLength[length - 1] = (this.#byLength[length - 1] ?? 0) + space.evidence[w];
    }
    this.#dot = this.candidate(DOT);
  }

  /** A window that is listed twice in `covered` is two violations. */
  candidate(sequence: Sequence, covered = this.#space.windows.covered(sequence)): Weighted {
    this.#space.budget.spend(covered.length);
    return { sequence, covered, weight: 0, observed: total(this.observed, covered) };
  }

  /** Sets a candidate's weight with the others held still, and returns the nats that it saves. */
  tryOut(candidate: Weighted): number {
    const { observed, covered } = candidate;
    const expected = total(this.expected, covered);
    const precision = 1 / this.#variance;
    this.#space.budget.spend(200 + covered.length / 4);
    let weight = 0;
    for (let i = 0; i < 20; i++) {
      const left = expected * Math.exp(-weight);
      weight = Math.max(0, weight + (left - observed - weight * precision) / (left + precision));
    }
    candidate.weight = weight;
    return -expected * Math.expm1(-weight) - weight * (observed + (weight * precision) / 2);
  }

  /** Takes in a candidate that has been tried out. `expected` is rough until the next fit. */
  add(candidate: Weighted): void {
    this.constraints.push(candidate);
    const factor = Math.exp(-candidate.weight);
    for (const window of candidate.covered) this.expected[window] *= factor;
  }

  /** Fits all the weights, to within `tolerance` nats for each word. */
  fit(tolerance: number): void {
    const all = [this.#dot, ...this.constraints];
    const cost = (weights: Float64Array, gradient: Float64Array): number =>
      this.#cost(all, weights, gradient);
    const { point } = minimise(
      cost,
      all.map(({ weight }) => weight),
      {
        lower: all.map((one) => (one === this.#dot ? -Infinity : 0)),
        curvature: all.map(({ observed }) => observed + 1 / this.#variance),
        tolerance: tolerance * this.#evidence,
        iterations: 60,
      },
    );
    for (const [k, one] of all.entries()) one.weight = point[k];
    // The last point tried may not be the one that was kept.
    cost(point, new Float64Array(point.length));
  }

  #cost(all: Weighted[], weights: Float64Array, gradient: Float64Array): number {
    const { even, budget } = this.#space;
    const { factors, room } = this.#distribution;
    const { expected } = this;
    for (let row = 0; row < factors.length; row += even.length) factors.set(even, row);
    let cost = 0;
    for (const [k, { covered, observed }] of all.entries()) {
      const factor = Math.exp(-weights[k]);
      for (let i = 0; i < covered.length; i++) factors[covered[i]] *= factor;
      cost += weights[k] * (observed + weights[k] / (2 * this.#variance));
      budget.spend(30 + covered.length / 3);
    }
    const lengthWeights = this.#lengths(this.#distribution.forward());
    this.#distribution.backward(lengthWeights);
    for (let w = 0; w < factors.length; w++) expected[w] = this.#evidence * factors[w] * room[w];
    for (const [k, { covered, observed }] of all.entries()) {
      gradient[k] = observed + weights[k] / this.#variance - total(expected, covered);
    }
    return this.#byLength.reduce(
      (nats, count, n) => nats - count * Math.log(lengthWeights[n]),
      cost,
    );
  }
}
