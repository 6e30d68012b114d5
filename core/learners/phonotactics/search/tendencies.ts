import { Finder } from "./finder.ts";
import type { Space } from "./space.ts";
import { type Weighted, Weights } from "./weights.ts";
import { bitsOf, type Sequence } from "./windows.ts";

/** The saving from a constraint is linear in its windows at any one weight: these are tried. */
const TRIAL_WEIGHTS = [0.7, 2.5];
const BITS_OF_A_WEIGHT = 3;
/** Constraints added between one fit and the next. */
const BATCH = 6;
const NEGLIGIBLE = 0.01;

export interface WeighOptions {
  /** The cost of a bit, in nats. */
  price: number;
  most: number;
  variance: number;
}

/**
 * Weighs the bans, and adds up to `most` tendencies: constraints that words may break, but break
 * seldom enough to shorten the description of the data. The bans come first in the result.
 */
export function weigh(
  space: Space,
  bans: Sequence[],
  { price, most, variance }: WeighOptions,
): Weighted[] {
  const weights = new Weights(space, variance);
  const finder = new Finder(space.windows, space.terms, space.budget);
  const { observed, expected } = weights;
  weights.constraints = bans.map((ban) => weights.candidate(ban));
  for (let left = most, before = Infinity; left > 0 && left < before; ) {
    before = left;
    space.budget.progress("weighing constraints", most - left, most);
    weights.fit(1e-4);
    let pool = TRIAL_WEIGHTS.flatMap((weight) => {
      const saved = -Math.expm1(-weight);
      const values = expected.map((count, w) => saved * count - weight * observed[w]);
      return finder.find(values, price).map(({ sequence }) => weights.candidate(sequence));
    });
    for (let least = 0; left > 0 && before - left < BATCH; left--) {
      pool = pool.filter((one) => !weights.constraints.some((known) => repeats(one, known)));
      const bits = pool.map(({ sequence }) => bitsOf(sequence) + BITS_OF_A_WEIGHT);
      // The best value for its bits, so that simple constraints come first.
      const rates = pool.map((candidate, i) => weights.tryOut(candidate) / bits[i]);
      const best = Math.max(...rates);
      if (best <= Math.max(price, least)) break;
      least ||= best / 2;
      weights.add(pool[rates.indexOf(best)]);
    }
  }
  weights.fit(1e-6);
  return weights.constraints.filter(({ weight }, k) => k < bans.length || weight > NEGLIGIBLE);
}

/** Whether one is the other with terms added that change little: *f and *f []. */
function repeats(one: Weighted, other: Weighted): boolean {
  const [short, long] = one.sequence.length < other.sequence.length ? [one, other] : [other, one];
  const startsAt = (start: number): boolean =>
    short.sequence.every((term, i) => term === long.sequence[start + i]);
  return long.observed >= 0.7 * short.observed && [0, 1, 2].some(startsAt);
}
