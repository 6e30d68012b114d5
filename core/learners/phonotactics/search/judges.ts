import { EDGE } from "../../../segments/cells.ts";
import { softplus, sum } from "../numbers.ts";
import type { Judge } from "./bans.ts";
import { type Distribution, evenLengths, type Lengths } from "./distribution.ts";
import type { Space } from "./space.ts";

/** More than any ban can gain. */
const FORBIDDEN = 1e6;
/** Added to the counts of a segment, so that one found only in rejected words keeps some chance. */
const SMOOTHING = 0.1;

/** Sets each window's factor to that of its last symbol, or to 0 if it is banned, and sums. */
function restrict(
  distribution: Distribution,
  bySymbol: Float64Array,
  cover: Uint16Array,
  lengths: Lengths,
): { lengthWeights: Float64Array; expected: Float64Array } {
  const { factors, room } = distribution;
  const symbols = bySymbol.length;
  for (let w = 0; w < factors.length; w++) factors[w] = cover[w] ? 0 : bySymbol[w % symbols];
  const lengthWeights = lengths(distribution.forward());
  distribution.backward(lengthWeights);
  return { lengthWeights, expected: room.map((count, w) => count * bySymbol[w % symbols]) };
}

/**
 * Desirability for clean data (Albro 2000, C.3): the fewer strings of up to `longest` segments get
 * through, the better, and no word may be rejected. A gain is a share of the strings that are left.
 */
export function byStrings(space: Space, longest: number): Judge {
  const distribution = space.distribution(longest);
  const ones = space.even.map(Math.sign);
  const losses = new Float64Array(space.words.length).fill(FORBIDDEN);
  return (cover) => ({ gains: restrict(distribution, ones, cover, evenLengths).expected, losses });
}

/**
 * Desirability through noise (D.2), in nats. A legal word is coded within the language, by the
 * frequencies of its segments. Any word can instead be spelled out as a slip, which costs more the
 * rarer slips are, and is paid each time the word occurs. So a ban gains on every legal word, and loses on those that it rejects.
 */
export function byCodeLength(space: Space, leastNoise: number): Judge {
  const { words, evidence, even, windows } = space;
  const { symbols } = windows;
  const distribution = space.distribution();
  const frequencies = even.slice();
  const all = sum(evidence);
  const slipLengths = restrict(
    distribution,
    even,
    new Uint16Array(windows.size),
    space.lengths(evidence),
  ).lengthWeights;
  const logProbability = (
    word: Int32Array,
    bySymbol: Float64Array,
    lengths: Float64Array,
  ): number =>
    word.reduce(
      (log, w) => log + Math.log(bySymbol[w % symbols]),
      Math.log(lengths[word.length - 1]),
    );
  const asSlips = words.map((word) => logProbability(word, even, slipLengths));
  let rounds = 3;

  return (cover, legal) => {
    const weights = evidence.map((weight, w) => (legal[w] ? weight : 0));
    const kept = sum(weights);
    const observed = new Float64Array(symbols);
    for (const [w, word] of words.entries()) {
      for (const window of word) observed[window % symbols] += weights[w];
    }
    const lengths = space.lengths(weights);
    let fit = restrict(distribution, frequencies, cover, lengths);
    // Iterative scaling, carried on from one ban to the next.
    for (; rounds > 0; rounds--) {
      const reached = new Float64Array(symbols);
      for (let w = 0; w < cover.length; w++) if (!cover[w]) reached[w % symbols] += fit.expected[w];
      for (let c = EDGE + 1; c < symbols; c++) {
        if (reached[c] > 0)
          frequencies[c] *= (observed[c] + SMOOTHING) / (kept * reached[c] + SMOOTHING);
      }
      const scale = sum(frequencies.subarray(1));
      for (let c = EDGE + 1; c < symbols; c++) frequencies[c] /= scale;
      fit = restrict(distribution, frequencies, cover, lengths);
    }
    rounds = 1;
    const noise = Math.max(leastNoise, 1 - kept / all);
    const odds = Math.log((1 - noise) / noise);
    space.budget.spend(30 * words.length);
    const losses = space.tokens.map((weight, w) => {
      const advantage =
        odds + logProbability(words[w], frequencies, fit.lengthWeights) - asSlips[w];
      return weight * softplus(advantage);
    });
    return { gains: fit.expected.map((count) => kept * count), losses };
  };
}
