import type { Alphabet } from "../../../segments/alphabet.ts";
import { FIRST_SEGMENT } from "../../../segments/cells.ts";
import type { Space } from "./space.ts";
import { Weights } from "./weights.ts";

const VARIANCE = 0.1;
/** Past this many basic terms, a pair needs a class or a boundary on both sides. */
const MOST_TERMS = 130;
/** Obstruents, nasals, liquids and glides are 0 to 3. */
const GLIDE = 3;
/** Marks for each step of sonority. More marks let the prior allow the constraint more weight. */
const MARKS = 3;

/**
 * A cost for each pair of neighbouring symbols, as a table. Every simple constraint of one or two
 * terms has a small weight here, with none chosen over the rest. That ranks unseen sequences more
 * evenly than a short list of constraints can. `space` must have windows of two.
 */
export function pairCosts(space: Space, alphabet: Alphabet): Float64Array {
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
  for (const direction of [1, -1])
    weights.constraints.push(weights.candidate([], sonorityMarks(alphabet, direction)));
  weights.fit(1e-5);
  const costs = new Float64Array(space.windows.size);
  for (const { covered, weight } of weights.constraints) {
    for (const window of covered) costs[window] += weight;
  }
  return costs;
}

/**
 * Sonority sequencing: pairs of consonants, each listed in proportion to how far it falls short of
 * the steepest rise, or with a `direction` of −1 the steepest fall. The data decide its weight.
 */
function sonorityMarks(alphabet: Alphabet, direction: number): Int32Array {
  const { inventorySize, features, vectors } = alphabet;
  const value = (id: number, name: string): number => alphabet.value(id, features.column(name));
  const sonority = (id: number): number =>
    value(id, "son") <= 0 ? 0 : value(id, "nas") > 0 ? 1 : value(id, "cons") < 0 ? GLIDE : 2;
  const consonants = [...vectors.keys()]
    .filter((id) => id < inventorySize && vectors[id] && value(id, "syl") <= 0)
    .map((id) => ({ id, level: sonority(id) }));
  const marks: number[] = [];
  for (const first of consonants) {
    for (const second of consonants) {
      const shortfall = GLIDE - direction * (second.level - first.level);
      for (let k = 0; k < MARKS * shortfall; k++) marks.push(first.id * inventorySize + second.id);
    }
  }
  return Int32Array.from(marks);
}
