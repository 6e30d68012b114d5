import type { Candidate, Candidates } from "../../constraints/candidates.ts";
import { compareScores, scoreOf } from "../../constraints/rivals.ts";
import { type Cells, ID } from "../../segments/cells.ts";

export interface Rival extends Candidate {
  optimal: boolean;
  /** Its index among the forms that were asked for. */
  wanted?: number;
}

/**
 * The rows of a tableau, the best first: the optima, the `wanted` forms that can be reached, and
 * more to make `count` losers. Those that one reranking would make win are taken before the rest,
 * which seldom show anything.
 */
export function rivalsOf(
  candidates: Candidates,
  strata: number[][],
  wanted: Cells[],
  count: number,
): Rival[] {
  const rows = new Map<string, Rival>();
  const add = ({ output, violations }: Candidate, optimal = false): Rival => {
    const key = output.map((cell) => cell & ID).join();
    const row = rows.get(key) ?? { output, violations, optimal };
    rows.set(key, row);
    return row;
  };
  const reach = (output: Cells): Candidate | undefined => candidates.only(output)?.optimum(strata);
  const bestFirst = (a: Candidate, b: Candidate): number =>
    compareScores(scoreOf(a.violations, strata), scoreOf(b.violations, strata));
  const optima = candidates.optima(strata, Math.max(count, 8));
  for (const optimum of optima) add(optimum, true);
  for (const [i, form] of wanted.entries()) {
    const candidate = reach(form);
    if (candidate) add(candidate).wanted ??= i;
  }
  const order = strata.flat();
  const without = (c: number): number[] => order.filter((other) => other !== c);
  const broken = order.filter((c) => optima[0].violations[c] > 0);
  const rerankings = [
    ...broken.map((c) => [c, ...without(c)]),
    ...order.map((c) => [...without(c), c]),
    ...broken.flatMap((c) =>
      without(c).map((d) => [c, ...without(c).filter((other) => other !== d), d]),
    ),
  ];
  const size = optima.length + count;
  const contenders = new Map(
    rerankings.map((ranking) => candidates.optimum(ranking).output).map((o) => [o.join(), o]),
  );
  const telling = [...contenders.values()]
    .map((output) => reach(output) as Candidate)
    .sort(bestFirst);
  for (const candidate of telling) if (rows.size < size) add(candidate);
  for (const candidate of rows.size < size ? candidates.best(strata, size) : [])
    if (rows.size < size) add(candidate);
  return [...rows.values()].sort(bestFirst);
}
