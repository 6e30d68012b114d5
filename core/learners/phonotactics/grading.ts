import { printConstraint } from "../../constraints/notation.ts";
import type { Alphabet } from "../../segments/alphabet.ts";
import type { SegmentSet } from "../../segments/classes.ts";
import type { Grading } from "./models/induced.ts";
import { rounded, sum } from "./numbers.ts";
import { pairCosts } from "./search/pairs.ts";
import type { Space } from "./search/space.ts";
import { type WeighOptions, weigh } from "./search/tendencies.ts";
import { markedness, type Sequence } from "./search/windows.ts";

/** Ranked markedness constraints, and the words as they see them. */
export interface Layer {
  space: Space;
  sequences: Sequence[];
  tier?: SegmentSet;
}

/** Weighs the constraints of each layer, and finds tendencies and, in `pairs`, the cost of each pair. */
export function gradingOf(
  layers: Layer[],
  pairs: Space,
  alphabet: Alphabet,
  options: WeighOptions,
): Grading {
  const weighted = layers.flatMap(({ space, sequences, tier }) =>
    weigh(space, sequences, tier ? { ...options, most: 0 } : options).map((one) => ({
      ...one,
      text: printConstraint(markedness(one.sequence, tier)),
    })),
  );
  const costs = pairCosts(pairs, alphabet);
  const counts = pairs.tally(pairs.evidence);
  const penalty =
    sum(weighted.map(({ weight, observed }) => weight * observed)) +
    sum(costs.map((cost, window) => cost * counts[window]));
  const { symbols } = pairs.windows;
  return {
    weights: weighted.map(({ text, weight }) => [text, rounded(weight, 4)]),
    pairs: Array.from({ length: symbols }, (_, first) =>
      Array.from(costs.subarray(first * symbols, (first + 1) * symbols), (cost) =>
        Number(cost.toFixed(2)),
      ),
    ),
    scale: rounded(2 + (2 * penalty) / sum(pairs.evidence), 4),
  };
}
