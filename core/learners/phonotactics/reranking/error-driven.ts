import { PhonolearnError } from "../../../base/errors.ts";
import type { Cells } from "../../../segments/cells.ts";
import { rowOf } from "../../../segments/corpus.ts";
import { argue } from "../../ranking/arguments.ts";
import { biasedRcd } from "../../ranking/demotion.ts";
import type { Demoted, Erc } from "../../ranking/erc.ts";
import type { Findings } from "../../report.ts";
import type { Strata } from "../acceptance.ts";
import { sum } from "../numbers.ts";
import type { Condition, Form } from "./form.ts";
import type { Problem } from "./problem.ts";

export type Ranker = (conditions: Erc[]) => Demoted;

/** A ranking, and the conditions that it was built to meet. */
export interface Ranked {
  strata: Strata;
  conditions: Condition[];
}

/** Ranks again, with one more condition. `undefined` if no ranking meets them all. */
export function withCondition(
  known: Ranked,
  condition: Condition,
  rank: Ranker,
): Ranked | undefined {
  const conditions = [...known.conditions, condition];
  const { strata, unranked } = rank(conditions);
  return condition.w.length > 0 && unranked.length === 0 ? { strata, conditions } : undefined;
}

/**
 * Learns from errors until every word is accepted (Albro 2000, B.1): each rival that wins or ties
 * adds a condition. One slip in the data is enough to loosen the ranking for good.
 */
export function acceptAll(problem: Problem, rank: Ranker): Ranked {
  const { words, entries, rows } = problem;
  let ranked: Ranked = { strata: rank([]).strata, conditions: [] };
  for (let w = 0, passed = 0; passed < words.length; ) {
    const condition = words[w].condition(ranked.strata);
    if (!condition) {
      w = (w + 1) % words.length;
      passed++;
      continue;
    }
    const next = withCondition(ranked, condition, rank);
    if (!next) {
      const { first } = entries[w];
      const row = rowOf(rows, first);
      const rival = problem.corpus.transcription.write(condition.rival);
      const reason =
        condition.w.length === 0
          ? `no constraint prefers it to [${rival}]`
          : `what it needs to beat [${rival}] conflicts with what other words need`;
      throw new PhonolearnError(
        `Row ${row}: no ranking accepts [${rows[first].word}], because ${reason}. Add a faithfulness constraint against that change, or use edbpr-plus, which sets such words aside.`,
        { field: `words.${first}`, row },
      );
    }
    ranked = next;
    passed = 0;
  }
  return ranked;
}

/** The word and rival behind each condition that is needed, and the diagram that they add up to. */
export function argumentsOf(
  { corpus, gen, budget }: Problem,
  conditions: Condition[],
): Pick<Findings, "arguments" | "hasse"> {
  const write = (cells: Cells): string => corpus.transcription.write(cells);
  const pairs = conditions.map(({ w, l, word, rival }) => ({
    w,
    l,
    source: { input: write(word), winner: write(word), loser: write(rival) },
  }));
  const { pruned: _, ...found } = argue(pairs, gen.names, budget);
  return found;
}

const PROBES = 400;
/** No more than this many tied constraints are tried in one place. */
const MOST_TIED = 8;

/** Biased RCD. Of constraints that tie, it takes the one that leads to the smallest language. */
export function biasedRanker(problem: Problem): Ranker {
  const { bias, permissiveness, order } = problem;
  const probes = problem.probes(PROBES);
  const sizes = new Map<string, number>();
  const sizeOf = (strata: Strata): number => {
    const key = strata.join(" ");
    if (!sizes.has(key)) sizes.set(key, shareAccepted(probes, strata));
    return sizes.get(key) as number;
  };
  const inOrder = (tied: number[]): number[] => order.filter((c) => tied.includes(c));
  return (conditions) => {
    const run = (breakTie: (tied: number[], above: Strata) => number): Demoted =>
      biasedRcd(conditions, { ...bias, permissiveness, breakTie });
    return run((tied, above) => {
      const choices = inOrder(tied).slice(0, MOST_TIED);
      const outcomes = choices.map((c) => {
        const chosen = [...above.flat(), c];
        return sizeOf(run((later, { length }) => chosen[length] ?? inOrder(later)[0]).strata);
      });
      return choices[outcomes.indexOf(Math.min(...outcomes))];
    });
  };
}

function shareAccepted(probes: Map<Form, number>, strata: Strata): number {
  return sum(Array.from(probes, ([form, share]) => (form.acceptedBy(strata) ? share : 0)));
}
