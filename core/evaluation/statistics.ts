export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The sample standard deviation; 0 for a single value. */
export function deviation(values: readonly number[]): number {
  if (values.every((value) => value === values[0])) return 0;
  return Math.sqrt(coMoment(values, values) / (values.length - 1));
}

export interface TTest {
  /** The mean of the first sample less the mean of the second. */
  difference: number;
  /** `null` when every pair differs by the same amount, so that t is undefined. */
  t: number | null;
  df: number;
  /** Two-sided. */
  p: number;
}

/** Student's paired t-test. It needs two pairs or more. */
export function pairedTTest(a: readonly number[], b: readonly number[]): TTest {
  const differences = a.map((value, i) => value - b[i]);
  const difference = mean(differences);
  const df = differences.length - 1;
  const error = deviation(differences) / Math.sqrt(differences.length);
  if (error === 0) return { difference, t: null, df, p: difference === 0 ? 1 : 0 };
  const t = difference / error;
  return { difference, t, df, p: twoTails(t, df) };
}

/** The finite series for whole degrees of freedom (Abramowitz & Stegun 26.7.3 and 26.7.4). */
function twoTails(t: number, df: number): number {
  const angle = Math.atan(Math.abs(t) / Math.sqrt(df));
  const odd = df % 2;
  const cosine = Math.cos(angle);
  let sum = 0;
  for (let power = odd, term = odd ? cosine : 1; power < df; power += 2) {
    if (power < df - odd) sum += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  const series = Math.sin(angle) * sum;
  return Math.max(0, 1 - (odd ? (2 / Math.PI) * (angle + series) : series));
}

/** Pearson's r; 0 when either sample is constant. */
export function pearson(x: readonly number[], y: readonly number[]): number {
  if (deviation(x) === 0 || deviation(y) === 0) return 0;
  return coMoment(x, y) / Math.sqrt(coMoment(x, x) * coMoment(y, y));
}

/** Spearman's ρ, with tied values sharing their mean rank. */
export function spearman(x: readonly number[], y: readonly number[]): number {
  return pearson(ranks(x), ranks(y));
}

function coMoment(x: readonly number[], y: readonly number[]): number {
  const [xMean, yMean] = [mean(x), mean(y)];
  return x.reduce((sum, value, i) => sum + (value - xMean) * (y[i] - yMean), 0);
}

function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const last = new Map(sorted.map((value, i) => [value, i]));
  const first = new Map(sorted.map((value, i) => [value, i] as const).reverse());
  return values.map((value) => (Number(first.get(value)) + Number(last.get(value))) / 2);
}
