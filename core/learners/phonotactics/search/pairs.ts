import { FIRST_SEGMENT } from "../../../segments/cells.ts";
import type { Space } from "./space.ts";
import { Weights } from "./weights.ts";

const VARIANCE = 0.4;
/** Past this many basic terms, a pair needs a class or a boundary on both sides. */
const MOST_TERMS = 130;

/**
 * A cost for each pair of neighbouring symbols, as a table. Every simple constraint of one or two
 * terms has a small weight here, with none chosen over the rest. That ranks unseen sequences more
 * evenly than a short list of constraints can. `space` must have windows of two.
 */
export function pairCosts(space: Space): Float64Array {
  const basic = space.terms.filter((term) => term.basic);
  const paired = basic.filter(
    ({ members }) => basic.length <= MOST_TERMS || members.length > 1 || members[0] < FIRST_SEGMENT,
  );
  const sequences = [
    ...basic.filter(({ members }) => members[0] >= FIRST_SEGMENT).map((term) => [term]),
    ...paired.flatMap((first) => paired.map((second) => [first, second])),
  ];
  const cells = paired.reduce((sum, { members }) => sum + members.length, 0) ** 2;
  space.budget.reserve(4 * cells + 600 * sequences.length);
  const weights = new Weights(space, VARIANCE);
  weights.constraints = sequences.map((sequence) => weights.candidate(sequence));
  weights.fit(1e-5);
  const costs = new Float64Array(space.windows.size);
  for (const { covered, weight } of weights.constraints) {
    for (const window of covered) costs[window] += weight;
  }
  return costs;
}
