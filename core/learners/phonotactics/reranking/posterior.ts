import { logSum, sum } from "../numbers.ts";

/** Some strings: their weight in the data, and their share of random strings. */
export interface Part {
  evidence: number;
  share: number;
}

/** Counts are negative binomial with this shape: slips cluster, and so do real words. */
const SHAPE = 3;

/** A grid of values, each with its log prior. */
function prior(values: number[], weightOf: (value: number) => number): [number, number][] {
  const whole = sum(values.map(weightOf));
  return values.map((value) => [value, Math.log(weightOf(value) / whole)]);
}

const powers = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, k) => Math.exp((from + k) * Math.LN2));

/**
 * For each layer, the probability that the language ends with it: that the layers up to it are
 * legal and the rest is noise. Noise has one rate, unknown, over all illegal strings. Each legal
 * layer has a rate of its own, so with enough data any rate above that of noise is found legal.
 */
export function lastLegalLayer(layers: Part[], words: number, trials: number): number[] {
  // A pattern's rate, against that of the language as a whole: near 1, with long tails.
  const rates = prior(powers(-12, 8), (rate) => Math.sqrt(Math.min(rate, 1 / rate)));
  // The share of slips among the words: often none, and otherwise anything up to a half.
  const noises = prior([0, ...powers(-12, -1)], (noise) => (noise === 0 ? 4 : 1));
  const rest = {
    evidence: Math.max(0, words - sum(layers.map(({ evidence }) => evidence))),
    share: Math.max(0, 1 - sum(layers.map(({ share }) => share))),
  };
  const parts = [...layers, rest].map(({ evidence, share }) => ({
    evidence: evidence < 1e-6 ? 0 : evidence,
    share: share + 0.5 / trials,
  }));
  const shareOf = (some: Part[]): number => sum(some.map(({ share }) => share));
  const logs = layers.map((_, last) => {
    const [legal, illegal] = [parts.slice(0, last + 1), parts.slice(last + 1)];
    const [inside, outside] = [words / shareOf(legal), words / shareOf(illegal)];
    const asLegal = legal.map(({ evidence, share }) =>
      logSum(rates.map(([rate, log]) => log + logChance(evidence, rate * inside * share))),
    );
    const asNoise = noises.map(
      ([noise, log]) =>
        log +
        sum(illegal.map(({ evidence, share }) => logChance(evidence, noise * outside * share))),
    );
    return sum(asLegal) + logSum(asNoise);
  });
  const whole = logSum(logs);
  return logs.map((log) => Math.exp(log - whole));
}

/** The log probability of a count given its mean, less a term that no hypothesis changes. */
function logChance(count: number, mean: number): number {
  return -SHAPE * Math.log1p(mean / SHAPE) - (count > 0 ? count * Math.log1p(SHAPE / mean) : 0);
}
