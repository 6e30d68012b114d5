import type { Warning } from "../../../base/errors.ts";
import { rowOf } from "../../../segments/corpus.ts";
import { edgesOf } from "../../ranking/hasse.ts";
import type { WeightedRanking } from "../models/ranked.ts";
import { rounded, softplus, sum } from "../numbers.ts";
import type { Problem, Reranked } from "./problem.ts";
import { type RankingPair, Rerankings } from "./strictest.ts";

interface EdbprOptions {
  trials: number;
  noise: number;
  samples: number;
}

const MOST_WARNINGS = 10;

interface Hypothesis {
  pair: RankingPair;
  /** Words that need it. */
  reinforcements: number;
  /** Trials whose ranking has it, trials whose output needs it, and trials of both kinds. */
  holds: number;
  needed: number;
  both: number;
  posterior: number;
  probability: number;
}

/** Error-Driven Bayesian Phonotactic Ranking (Albro 2000, appendix A). */
export function edbpr(problem: Problem, { trials, noise, samples }: EdbprOptions): Reranked {
  const rerankings = new Rerankings(problem);
  const hypotheses = new Map<RankingPair, Hypothesis>();
  const warnings: Warning[] = [];
  for (const [w, form] of problem.words.entries()) {
    const needed = rerankings.neededBy(form);
    if (!needed && warnings.length < MOST_WARNINGS) {
      const { first } = problem.entries[w];
      const row = rowOf(problem.rows, first);
      const message = `Row ${row}: no reranking was found that accepts [${problem.rows[first].word}], so it reinforces nothing.`;
      warnings.push({ message, row });
    }
    for (const pair of needed ?? []) {
      const hypothesis = hypotheses.get(pair) ?? untested(pair);
      hypothesis.reinforcements += problem.entries[w].count;
      hypotheses.set(pair, hypothesis);
    }
  }
  estimate(problem, rerankings, hypotheses, trials);

  const words = sum(problem.entries.map(({ count }) => count));
  const rates = ({ holds, needed, both }: Hypothesis) => ({
    ifTrue: (both + 0.5) / (holds + 1),
    overall: (needed + 0.5) / (trials + 1),
  });
  const logPosteriors = new Map<RankingPair, number>();
  for (const hypothesis of hypotheses.values()) {
    const { ifTrue, overall } = rates(hypothesis);
    const m = hypothesis.reinforcements;
    const likelihood = (p: number): number => m * Math.log(p) + (words - m) * Math.log1p(-p);
    const against = likelihood(noise * overall) - likelihood(ifTrue);
    logPosteriors.set(hypothesis.pair, -softplus(against));
  }
  for (const hypothesis of hypotheses.values()) {
    const [above, below] = rerankings.ends(hypothesis.pair);
    const own = logPosteriors.get(hypothesis.pair) as number;
    const opposed = logPosteriors.get(below * rerankings.size + above);
    hypothesis.posterior = Math.exp(own);
    hypothesis.probability = Math.exp(opposed === undefined ? own : -softplus(opposed - own));
  }
  const sorted = [...hypotheses.values()].sort(
    (a, b) =>
      b.probability - a.probability ||
      b.reinforcements - a.reinforcements ||
      rerankings.byDesirability(a.pair, b.pair),
  );

  const likely: RankingPair[] = [];
  const cycles: string[][] = [];
  for (const { pair } of sorted.filter(({ probability }) => probability >= 0.5)) {
    const [above, below] = rerankings.ends(pair);
    const cycle = rerankings.add(likely, pair) ? undefined : rerankings.chain(likely, below, above);
    if (cycle) cycles.push(problem.names(cycle));
  }
  const rankingPairs = sorted.map((hypothesis) => {
    const [above, below] = problem.names(rerankings.ends(hypothesis.pair));
    const { ifTrue, overall } = rates(hypothesis);
    return {
      above,
      below,
      probability: rounded(hypothesis.probability),
      unscaled: rounded(hypothesis.posterior),
      reinforcements: rounded(hypothesis.reinforcements, 12),
      rateIfTrue: rounded(ifTrue),
      rateOverall: rounded(overall),
    };
  });
  for (const cycle of cycles.slice(0, MOST_WARNINGS)) {
    const message = `The likely pairs run in a circle: ${[...cycle, cycle[0]].join(" ≫ ")}. The last is left out. edbpr-plus always finds a ranking.`;
    warnings.push({ message });
  }
  const rankings = sample(problem, rerankings, sorted, likely, samples);
  const lower: number[][] = problem.order.map(() => []);
  for (const [above, below] of likely.map((pair) => rerankings.ends(pair)))
    lower[above].push(below);
  const hasse = { edges: edgesOf(lower, problem.gen.names, problem.budget), disjunctions: [] };
  return { rankings, rankingPairs, cycles, hasse, warnings };
}

function untested(pair: RankingPair): Hypothesis {
  return { pair, reinforcements: 0, holds: 0, needed: 0, both: 0, posterior: 0, probability: 0 };
}

/** A.2: how often random grammars give evidence for each pair that the data speak for. */
function estimate(
  problem: Problem,
  rerankings: Rerankings,
  hypotheses: Map<RankingPair, Hypothesis>,
  trials: number,
): void {
  const { gen, forms, random, budget } = problem;
  const ranking = problem.order.slice();
  const places: number[] = [];
  const tests = [...hypotheses.values()].map((one) => ({ one, ends: rerankings.ends(one.pair) }));
  for (let trial = 0; trial < trials && tests.length > 0; trial++) {
    if (trial % 500 === 0) budget.progress("estimating", trial, trials);
    budget.spend(2 * (ranking.length + tests.length));
    random.shuffle(ranking);
    for (let place = 0; place < ranking.length; place++) places[ranking[place]] = place;
    const needed = rerankings.neededBy(
      forms.of(gen.optimum(problem.randomInput(), ranking).output),
    );
    for (const { one, ends } of tests) {
      const holds = places[ends[0]] < places[ends[1]];
      if (holds) one.holds++;
      if (!needed?.includes(one.pair)) continue;
      one.needed++;
      if (holds) one.both++;
    }
  }
}

/** Rankings with each pair drawn by its probability. The first is that of the likely pairs. */
function sample(
  { random }: Problem,
  rerankings: Rerankings,
  hypotheses: Hypothesis[],
  likely: RankingPair[],
  samples: number,
): WeightedRanking[] {
  const drawn = new Map<string, WeightedRanking>();
  const count = (pairs: RankingPair[], weight: number): void => {
    const strata = rerankings.strata(pairs);
    const key = strata.join(" ");
    drawn.set(key, { strata, weight: (drawn.get(key)?.weight ?? 0) + weight });
  };
  count(likely, 0);
  for (let i = 0; i < samples; i++) {
    const pairs: RankingPair[] = [];
    const lost = new Set<RankingPair>();
    for (const { pair, probability } of hypotheses) {
      const [above, below] = rerankings.ends(pair);
      // Opposed pairs share one draw: if the first fails, the second holds.
      const holds = lost.has(below * rerankings.size + above) || random.next() < probability;
      if (holds) rerankings.add(pairs, pair);
      else lost.add(pair);
    }
    count(pairs, 1);
  }
  return [...drawn.values()];
}
