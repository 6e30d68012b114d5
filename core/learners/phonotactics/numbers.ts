export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Rounds a figure for a report or a saved model. */
export function rounded(value: number, digits = 6): number {
  return Number(value.toPrecision(digits));
}

/** log(1 + eˣ), with no overflow. */
export function softplus(x: number): number {
  return Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
}

/** log Σ eˣ, with no overflow. */
export function logSum(logs: readonly number[] | Float64Array): number {
  const top = Math.max(...logs);
  return top + Math.log(sum(logs.map((log) => Math.exp(log - top))));
}
