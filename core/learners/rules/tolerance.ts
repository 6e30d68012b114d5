/** The most exceptions that a productive rule over `n` cases can have (Yang 2016). */
export function threshold(n: number): number {
  // Rounded, because runtimes differ in a logarithm's last bit.
  return n < 2 ? 0 : Math.floor((1000 * n) / Math.log(n)) / 1000;
}

/** The Tolerance Principle. It allows nearly anything at small N, so a rule must also be mostly right. */
export function tolerates(n: number, exceptions: number): boolean {
  const correct = n - exceptions;
  if (exceptions === 0) return n > 0;
  return exceptions <= threshold(n) && correct > 2 && correct > n / 2;
}
