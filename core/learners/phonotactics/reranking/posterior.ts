import { logSum, sum } from "../numbers.ts";

/** Some strings: their weight in the data, and their share of random strings. */
interface Part {
  evidence: number;
  share: number;
}

/** Counts are negative binomial with these shapes: real words cluster, and slips cluster more. */
const LEGAL_SHAPE = 4;
const NOISE_SHAPE = 2;
/** The log prior of each further loosening. */
const LOOSENING = -1;

/** The powers of two from one exponent to another, each with its log prior. */
function grid(from: number, to: number, logWeight: (log: number) => number): [number, number][] {
  const logs = Array.from({ length: to - from + 1 }, (_, k) => (from + k) * Math.LN2);
  const whole = logSum(logs.map(logWeight));
  return logs.map((log) => [Math.exp(log), logWeight(log) - whole]);
}

/**
 * For each layer, the probability that the language ends with it: that the layers up to it are
 * legal and the rest is noise. Noise has one rate, unknown, over all illegal strings. Each legal
 * layer may have a rate of its own, so with enough data any rate above that of noise is found legal.
 */
export function lastLegalLayer(layers: Part[], words: number, trials: number): number[] {
  // A pattern's rate, against that of the language as a whole: near 1, with long tails.
  const rates = grid(-12, 8, (log) => (log < 0 ? 1.5 * log : -log));
  // The share of slips among the words: often none, and otherwise low.
  const noises = grid(-12, -3, (log) => 0.3 * log).map(([noise, log]) => [
    noise,
    log + Math.log(0.7),
  ]);
  noises.push([0, Math.log(0.3)]);
  const rest = {
    evidence: Math.max(0, words - sum(layers.map(({ evidence }) => evidence))),
    share: Math.max(0, 1 - sum(layers.map(({ share }) => share))),
  };
  const parts = [...layers, rest].map(({ evidence, share }) => ({
    evidence: evidence < 1e-6 ? 0 : evidence,
    share: share + 0.5 / trials,
  }));
  const logs = layers.map((_, last) => {
    const legal = parts.slice(0, last + 1);
    // Slips are near misses, so small layers get more than their share of them.
    const illegal = parts
      .slice(last + 1)
      .map((part) => ({ ...part, share: Math.sqrt(part.share) }));
    const [inside, outside] = [legal, illegal].map(
      (some) => words / sum(some.map(({ share }) => share)),
    );
    // By the rate of the latest layer. One pattern can take several loosenings, so each layer
    // keeps the rate of the one before with even odds.
    let asLegal = rates.map(([, log]) => log);
    for (const { evidence, share } of legal) {
      const [before, whole] = [asLegal, logSum(asLegal)];
      asLegal = rates.map(
        ([rate, log], r) =>
          logSum([before[r], whole + log]) -
          Math.LN2 +
          logChance(evidence, rate * inside * share, LEGAL_SHAPE),
      );
    }
    const asNoise = noises.map(
      ([noise, log]) =>
        log +
        sum(
          illegal.map(({ evidence, share }) =>
            logChance(evidence, noise * outside * share, NOISE_SHAPE),
          ),
        ),
    );
    return last * LOOSENING + logSum(asLegal) + logSum(asNoise);
  });
  const whole = logSum(logs);
  return logs.map((log) => Math.exp(log - whole));
}

/** The log probability of a count, negative binomial with this mean and a whole-number shape. */
function logChance(count: number, mean: number, shape: number): number {
  let log = -shape * Math.log1p(mean / shape) - (count > 0 ? count * Math.log1p(shape / mean) : 0);
  for (let k = 1; k < shape; k++) log += Math.log1p(count / k);
  return log;
}
