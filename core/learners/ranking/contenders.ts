import type { Candidate, Candidates } from "../../constraints/candidates.ts";
import { compareScores, scoreOf } from "../../constraints/rivals.ts";
import { type Cells, ID } from "../../segments/cells.ts";

interface Rival extends Candidate {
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
  const keyOf = (output: Cells): string => output.map((cell) => cell & ID).join();
  const bestFirst = (a: Candidate, b: Candidate): number =>
    compareScores(scoreOf(a.violations, strata), scoreOf(b.violations, strata));
  const rows = new Map<string, Rival>();
  const add = ({ output, violations }: Candidate, optimal = false): Rival => {
    const row = rows.get(keyOf(output)) ?? { output, violations, optimal };
    rows.set(keyOf(output), row);
    return row;
  };
  const optima = candidates.optima(strata, Math.max(count, 8));
  for (const optimum of optima) add(optimum, true);
  // With no constraints to go by, every path ties, and the faithful one is first.
  const faithful = candidates.optimum([]);
  for (const [i, form] of wanted.entries()) {
    const known =
      rows.get(keyOf(form)) ?? (keyOf(form) === keyOf(faithful.output) ? faithful : undefined);
    const candidate = known ?? candidates.only(form)?.optimum(strata);
    if (candidate) add(candidate).wanted ??= i;
  }
  const size = optima.length + count;
  const contenders = Array.from(rerankings(strata.flat(), optima[0].violations), (order) =>
    candidates.optimum(order),
  );
  for (const rival of contenders.sort(bestFirst)) if (rows.size < size) add(rival);
  const runnersUp = rows.size < size ? candidates.best(strata, size) : [];
  for (const rival of runnersUp) if (rows.size < size) add(rival);
  return [...rows.values()].sort(bestFirst);
}

/** An order with one constraint sent to the bottom, one that the winner violates sent to the top, or both. */
function* rerankings(order: number[], violations: number[]): Generator<number[]> {
  const broken = order.filter((c) => violations[c] > 0);
  for (const top of [[], ...broken.map((c) => [c])]) {
    const rest = order.filter((c) => c !== top[0]);
    for (const last of rest) yield [...top, ...rest.filter((c) => c !== last), last];
  }
}
