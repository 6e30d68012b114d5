import { rounded, sum } from "../numbers.ts";
import { evidenceOf } from "../sample.ts";
import { argumentsOf } from "./error-driven.ts";
import { layersOf } from "./layers.ts";
import { lastLegalLayer } from "./posterior.ts";
import type { Problem, Reranked } from "./problem.ts";

/** A ranking less probable than this is left out of the model. */
const LEAST_PROBABILITY = 1e-4;
const EXAMPLES = 3;

/**
 * EDBPR with ranking conditions for hypotheses, ranked by LFCD, and the rate of noise fitted to the
 * data. Each condition is tested by the words that it lets in, against the random strings.
 */
export function edbprPlus(
  problem: Problem,
  { trials, damping }: { trials: number; damping: number },
): Reranked {
  const { entries, rows } = problem;
  const evidence = evidenceOf(entries, damping);
  const layers = layersOf(problem, evidence, trials);
  const chances = lastLegalLayer(layers, sum(evidence), trials);
  const needed = chances.map((_, i) => sum(chances.slice(i)));
  const last = needed.findLastIndex((probability) => probability >= 0.5);
  const rankings = [last, ...[...layers.keys()].filter((i) => i !== last)]
    .filter((i) => i === last || chances[i] >= LEAST_PROBABILITY)
    .map((i) => ({ strata: layers[i].strata, weight: rounded(chances[i], 4) }));
  const conditions = layers.flatMap((layer, i) =>
    layer.conditions.slice(layers[i - 1]?.conditions.length).map(({ w, l }) => ({
      oneOf: problem.names(w),
      above: problem.names(l),
      probability: rounded(needed[i], 4),
      words: rounded(sum(layer.words.map((word) => entries[word].count)), 12),
      share: rounded(layer.share, 4),
      examples: layer.words.slice(0, EXAMPLES).map((word) => rows[entries[word].first].word),
    })),
  );
  return { rankings, conditions, ...argumentsOf(problem, layers[last].conditions) };
}
