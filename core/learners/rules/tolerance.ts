/** The most exceptions that a productive rule over `n` cases can have (Yang 2016). */
export function threshold(n: number): number {
  return n < 2 ? 0 : n / Math.log(n);
}

/** The Tolerance Principle. It allows nearly anything at small N, so a rule must also be mostly right. */
export function tolerates(n: number, exceptions: number): boolean {
  const correct = n - exceptions;
  if (exceptions === 0) return n > 0;
  return exceptions <= threshold(n) && correct > 2 && correct > n / 2;
}
