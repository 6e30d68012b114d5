import { lfcd } from "../../ranking/demotion.ts";
import type { Strata } from "../acceptance.ts";
import { sum } from "../numbers.ts";
import { type Ranked, type Ranker, withCondition } from "./error-driven.ts";
import type { Condition, Form } from "./form.ts";
import type { Problem } from "./problem.ts";

/** One loosening of the ranking, and what it lets in that the rankings before it did not. */
export interface Layer extends Ranked {
  /** The training words, by index. */
  words: number[];
  /** Their weight as evidence. */
  evidence: number;
  /** The share of random strings. */
  share: number;
}

const MOST_LAYERS = 48;
/** For each layer, the conditions that most words need are tried, each from a few of its words. */
const CONDITIONS_TRIED = 16;
const WORDS_TRIED = 2;

/**
 * Loosens the strictest ranking step by step until every word is accepted, each time in the way
 * that lets in the most data for the fewest random strings. Real patterns come early, slips late.
 */
export function layersOf(problem: Problem, evidence: Float64Array, trials: number): Layer[] {
  const { words, bias, budget } = problem;
  const rank: Ranker = (conditions) => lfcd(conditions, bias);
  let outside = [...words.keys()];
  let probes = [...problem.probes(trials)];
  const inside: Form[] = [];

  const layerOf = (ranked: Ranked): Layer => {
    budget.spend(5 * (outside.length + probes.length));
    const taken = outside.filter((w) => words[w].acceptedBy(ranked.strata));
    const shares = probes.map(([form, share]) => (form.acceptedBy(ranked.strata) ? share : 0));
    return {
      ...ranked,
      words: taken,
      evidence: sum(taken.map((w) => evidence[w])),
      share: sum(shares),
    };
  };

  /** The ranking that accepts one more word, and all that are accepted already. */
  const loosened = (from: Ranked, form: Form, safe: Set<string>): Ranked | undefined => {
    for (let ranked: Ranked | undefined = from; ranked; ) {
      const { strata } = ranked;
      const key = strata.join(" ");
      let condition = form.condition(strata);
      if (!condition && !safe.has(key)) condition = firstCondition(inside, strata);
      if (!condition) {
        safe.add(key);
        return ranked;
      }
      ranked = withCondition(ranked, condition, rank);
    }
    return undefined;
  };

  // A layer of one or two words may be dense by luck, so it is marked down.
  const density = (layer: Layer): number =>
    layer.evidence ** 2 / (layer.evidence + 2) / (layer.share + 1 / trials);

  const layers: Layer[] = [];
  let next: Layer | undefined = layerOf({ strata: rank([]).strata, conditions: [] });
  while (next && layers.push(next) < MOST_LAYERS) {
    const last: Layer = next;
    const taken = new Set(last.words);
    for (const w of taken) inside.push(words[w]);
    outside = outside.filter((w) => !taken.has(w));
    probes = probes.filter(([form]) => !form.acceptedBy(last.strata));
    budget.progress("ranking", inside.length, words.length);
    const safe = new Set<string>();
    const tried = new Set<string>();
    next = undefined;
    for (const w of spokesmen(problem, outside, evidence, last.strata)) {
      const ranked = loosened(last, words[w], safe);
      if (!ranked || tried.has(ranked.strata.join(" "))) continue;
      tried.add(ranked.strata.join(" "));
      const layer = layerOf(ranked);
      if (!next || density(layer) > density(next)) next = layer;
    }
  }
  return layers;
}

function firstCondition(forms: Form[], strata: Strata): Condition | undefined {
  return forms.find((form) => !form.acceptedBy(strata))?.condition(strata);
}

/** A few rejected words for each of the conditions that most of them need. */
function spokesmen(
  { words }: Problem,
  rejected: number[],
  evidence: Float64Array,
  strata: Strata,
): number[] {
  const groups = new Map<string, { words: number[]; evidence: number }>();
  for (const w of rejected) {
    const condition = words[w].condition(strata);
    if (!condition?.w.length) continue;
    const key = `${condition.w} ${condition.l}`;
    const group = groups.get(key) ?? { words: [], evidence: 0 };
    group.words.push(w);
    group.evidence += evidence[w];
    groups.set(key, group);
  }
  return [...groups.values()]
    .sort((a, b) => b.evidence - a.evidence)
    .slice(0, CONDITIONS_TRIED)
    .flatMap((group) => group.words.slice(0, WORDS_TRIED));
}
