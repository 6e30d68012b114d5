import { EDGE } from "../../../segments/cells.ts";
import { softplus, sum } from "../numbers.ts";
import { findBans, type Judge } from "./bans.ts";
import { type Distribution, evenLengths, type Lengths } from "./distribution.ts";
import type { Space } from "./space.ts";

/** More than any ban can gain. */
const FORBIDDEN = 1e6;
/** Added to the counts of a segment, so that one found only in rejected words keeps some chance. */
const SMOOTHING = 0.1;

/**
 * Slips would break a ban once in e^advantage chances. One that is broken `SLACK` times as often is
 * better described as a tendency, unless that is still only once in `RARITY` chances, or in
 * fewer when the list is measured to be noisy.
 */
const SLACK = 10;
const RARITY = 30;
const PILOT_NOISE = 0.25;
const PILOT_BANS = 5;
/** So many real words may break several of those bans. */
const BY_CHANCE = 3;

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
 * rarer slips are. So a ban gains on every legal word, and loses on those that it rejects.
 */
export function byCodeLength(space: Space, expected: number, measured = 0): Judge {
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
  const firmness = firmnessOf(space);
  const rarity = Math.min(RARITY, 1 / (SLACK * measured));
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
    const noise = Math.max(expected, measured, 1 - kept / all);
    const odds = Math.log((1 - noise) / noise);
    space.budget.spend(30 * words.length);
    const losses = firmness.map((weight, w) => {
      const advantage =
        odds + logProbability(words[w], frequencies, fit.lengthWeights) - asSlips[w];
      return weight * Math.max(softplus(advantage), Math.min(Math.exp(advantage) / SLACK, rarity));
    });
    return { gains: fit.expected.map((count) => kept * count), losses };
  };
}

/** A word is the less likely a slip, the more it is used beyond what is usual for its length. */
function firmnessOf({ words, evidence }: Space): Float64Array {
  const byLength: number[][] = [];
  for (const [w, { length }] of words.entries()) {
    byLength[length] ??= [];
    byLength[length].push(evidence[w]);
  }
  const medians = byLength.map((weights) => weights.sort((a, b) => a - b)[weights.length >> 1]);
  return evidence.map((weight, w) => weight * Math.max(1, weight / medians[words[w].length]));
}

/**
 * A rough share of slips, from a few bans found as if slips were common. A rare legal word breaks
 * one ban, but about half of all random strings break several.
 */
export function pilotNoise(space: Space, price: number): number {
  const { bans } = findBans(space, byCodeLength(space, PILOT_NOISE), price, PILOT_BANS);
  const banned = space.windows.marked(bans);
  const isWild = (word: Int32Array): boolean => word.filter((window) => banned[window]).length > 1;
  const wild = sum(space.evidence.filter((_, w) => isWild(space.words[w])));
  return Math.min(0.5, (2 * Math.max(0, wild - BY_CHANCE)) / sum(space.evidence));
}
