/** The upper quartile of the normal distribution. */
const Z = 0.6744897501960817;

/** The upper quartile of Student's t: exact up to 2 degrees of freedom, then by Cornish and Fisher. */
function quartile(df: number): number {
  if (df <= 2) return df === 2 ? Math.sqrt(2 / 3) : 1;
  const square = Z * Z;
  const first = (square + 1) / 4;
  const second = ((5 * square + 16) * square + 3) / 96;
  const third = (((3 * square + 19) * square + 17) * square - 15) / 384;
  return Z * (1 + (first + (second + third / df) / df) / df);
}

/** The lower 75% confidence limit of a rule's reliability, so that 1000 of 1000 beats 5 of 5. */
export function confidence(hits: number, scope: number): number {
  const reliability = (hits + 0.5) / (scope + 1);
  const error = Math.sqrt((reliability * (1 - reliability)) / scope);
  return Math.max(0, reliability - quartile(scope - 1) * error);
}
