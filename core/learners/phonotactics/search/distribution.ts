import type { Budget } from "../../../base/budget.ts";
import { EDGE } from "../../../segments/cells.ts";
import { logSum } from "../numbers.ts";
import type { Windows } from "./windows.ts";

/**
 * A probability for every string up to some length: the product of a factor for each of its
 * windows and a weight for its length. Sums over all strings are exact, by forward-backward.
 */
export class Distribution {
  /** For each window; 0 bans it. Set these, then call `forward` and `backward`. */
  readonly factors: Float64Array;
  /** For each window, how often a word would be expected to have it if its factor were 1. */
  readonly room: Float64Array;
  readonly #windows: Windows;
  readonly #budget: Budget;
  /** The mass of the strings of each length that end in each context. */
  readonly #prefixes: Float64Array[];

  constructor(windows: Windows, longest: number, budget: Budget) {
    budget.reserve(8 * (2 * windows.size + longest * windows.contexts));
    this.factors = new Float64Array(windows.size);
    this.room = new Float64Array(windows.size);
    this.#windows = windows;
    this.#budget = budget;
    this.#prefixes = Array.from({ length: longest + 1 }, () => new Float64Array(windows.contexts));
    this.#prefixes[0][0] = 1;
  }

  /** The mass of the words of each length. */
  forward(): Float64Array {
    const { symbols, contexts, size } = this.#windows;
    const { factors } = this;
    const masses = new Float64Array(this.#prefixes.length);
    this.#budget.spend((size * masses.length) / 4);
    for (const [length, prefixes] of this.#prefixes.entries()) {
      const next = this.#prefixes[length + 1]?.fill(0);
      for (let context = 0; context < contexts; context++) {
        const mass = prefixes[context];
        if (mass === 0) continue;
        const row = context * symbols;
        const target = row % contexts;
        masses[length] += mass * factors[row + EDGE];
        if (next) for (let c = 1; c < symbols; c++) next[target + c] += mass * factors[row + c];
      }
    }
    return masses;
  }

  /** Fills `room`. The weights of the lengths must make the total mass 1. */
  backward(lengthWeights: Float64Array): void {
    const { symbols, contexts, size } = this.#windows;
    const { factors, room } = this;
    this.#budget.spend((size * lengthWeights.length) / 3);
    room.fill(0);
    let later = new Float64Array(contexts);
    let suffixes = new Float64Array(contexts);
    for (let length = lengthWeights.length - 1; length >= 0; length--) {
      const prefixes = this.#prefixes[length];
      for (let context = 0; context < contexts; context++) {
        const mass = prefixes[context];
        const row = context * symbols;
        const target = row % contexts;
        let rest = factors[row + EDGE] * lengthWeights[length];
        room[row + EDGE] += mass * lengthWeights[length];
        for (let c = 1; c < symbols; c++) {
          rest += factors[row + c] * later[target + c];
          room[row + c] += mass * later[target + c];
        }
        suffixes[context] = rest;
      }
      [later, suffixes] = [suffixes, later];
    }
  }
}

/** Weights for lengths, given the mass of each, such that the total is 1. */
export type Lengths = (masses: Float64Array) => Float64Array;

/** Every string of one or more segments counts alike. */
export const evenLengths: Lengths = (masses) =>
  normalised(
    masses,
    masses.map((_, length) => (length > 0 ? 0 : -Infinity)),
  );

/**
 * Poisson weights that give words their observed mean length. A free weight for each length would
 * hide real bans: in a list of CVCV words, the length alone would rule out a final consonant.
 */
export function poissonLengths(mean: number, shortest: number): Lengths {
  return (masses) => {
    const logFactorials = new Float64Array(masses.length);
    for (let n = 2; n < masses.length; n++) logFactorials[n] = logFactorials[n - 1] + Math.log(n);
    const at = (rate: number): Float64Array =>
      normalised(
        masses,
        logFactorials.map((log, n) => (n < shortest ? -Infinity : n * rate - log)),
      );
    let [low, high] = [-12, 12];
    while (high - low > 1e-9) {
      const rate = (low + high) / 2;
      const reached = at(rate).reduce((sum, weight, n) => sum + n * weight * masses[n], 0);
      if (reached < mean) low = rate;
      else high = rate;
    }
    return at(low);
  };
}

function normalised(masses: Float64Array, logWeights: Float64Array): Float64Array {
  const logTotal = logSum(logWeights.map((log, n) => log + Math.log(masses[n])));
  return logWeights.map((log) => Math.exp(Math.min(log - logTotal, 600)));
}
