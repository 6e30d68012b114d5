/**
 * What the parts of a grammar cost to write down, in bits. The search minimises the grammar's
 * length plus that of the exceptions, so these figures are its whole idea of what is natural.
 */
export const BITS = {
  rule: 5,
  /** Each position of context; each step that it lies beyond the adjacent one; one that takes any segment. */
  position: 1.5,
  distance: 1.5,
  anySegment: 2.75,
  /** A feature costs from `feature` up to `feature + obscure`. */
  syllabic: 2.5,
  feature: 3.5,
  obscure: 2,
  unspecified: 1,
  /** A context feature that the output repeats, or reverses. */
  assimilation: 2,
  dissimilation: 3,
  segment: 6.5,
  boundary: 2,
  /** Identity between neighbours; a morpheme boundary, which is named only where sounds will not do. */
  twins: 3.5,
  morpheme: 8.5,
  deletion: 2,
  symbol: 5,
  furtherFeature: 1.5,
  copy: 4,
  tier: 3,
  /** Against each segment that a tier drops. */
  dropped: 0.25,
  iteration: 2,
  rate: 12,
  /** Against each segment that a class takes in without evidence; it mostly settles ties. */
  unattested: 0.25,
  /** Against each untried target that would become a segment the language does not have. */
  novel: 0.7,
};

/** Rounded, because runtimes differ in a logarithm's last bit, and that could settle a tie. */
export function log2(x: number): number {
  return Math.round(Math.log2(x) * 2 ** 24) / 2 ** 24;
}

/** The bits that say which `hits` of `hits + misses` places are which, given their number. */
export function entropy(hits: number, misses: number): number {
  if (hits <= 0 || misses <= 0) return 0;
  return nLogN(hits + misses) - nLogN(hits) - nLogN(misses);
}

const N_LOG_N = new Float64Array(2048);

function nLogN(n: number): number {
  if (n >= N_LOG_N.length || !Number.isInteger(n)) return n * log2(n);
  N_LOG_N[n] ||= n * log2(n);
  return N_LOG_N[n];
}

/** How exceptions are paid for. */
export interface Tariff {
  total(edits: number): number;
  /** What one fewer would save. */
  marginal(edits: number): number;
}

/** Exceptions are listed: which of the `positions` each is at, and two bits for what happens there. */
export function listing(positions: number): Tariff {
  const marginal = (edits: number): number => log2(Math.max(positions / (edits || 1), 16)) + 2;
  return { marginal, total: (edits) => edits * (marginal(edits) + Math.LOG2E) };
}

function flat(price: number): Tariff {
  return { marginal: () => price, total: (edits) => price * edits };
}

/** Only short rules with many cases pay. */
export const SPARING = flat(3);
/** For data with no noise, where one example is worth a short rule. */
export const EXACTING = flat(30);
