import type { Budget } from "../../base/budget.ts";
import { PhonolearnError } from "../../base/errors.ts";
import { pared, rcd } from "./demotion.ts";
import type { Erc } from "./erc.ts";
import type { Comparison } from "./table.ts";

/** The search for a smallest conflict is exponential, so it stops after this many steps. */
const MOST_STEPS = 2e7;

interface Conflict<Pair> {
  pairs: Pair[];
  /** No conflict has fewer pairs. Otherwise it is only known that none of these can be dropped. */
  smallest: boolean;
}

/**
 * A smallest set of pairs that no ranking satisfies; `undefined` if some ranking satisfies all.
 * In such a set, each constraint that prefers a winner also prefers a loser.
 */
export function smallestConflict<Pair extends Erc>(
  ercs: readonly Pair[],
  size: number,
  budget: Budget,
): Conflict<Pair> | undefined {
  const stuck = new Set(rcd(ercs, size, budget).unranked);
  if (stuck.size === 0) return undefined;
  const suspects = ercs
    .filter(({ w, l }) => l.length > 0 && w.every((c) => stuck.has(c)))
    .sort((a, b) => a.w.length - b.w.length);
  const against: number[][] = Array.from({ length: size }, () => []);
  for (const [pair, { l }] of suspects.entries()) for (const c of l) against[c].push(pair);
  const losses = against.map(() => 0);
  const chosen: Pair[] = [];
  const limit = budget.spent + MOST_STEPS;
  // Each pair added answers the unanswered constraint that the fewest pairs can answer.
  const extend = (pair: number, first: number, depth: number): boolean => {
    const { l } = suspects[pair];
    chosen.push(suspects[pair]);
    for (const c of l) losses[c]++;
    let open = -1;
    for (const { w } of chosen) {
      budget.spend(2 + w.length + l.length);
      for (const c of w)
        if (losses[c] === 0 && (open < 0 || against[c].length < against[open].length)) open = c;
    }
    if (open < 0) return true;
    for (const next of chosen.length < depth ? against[open] : []) {
      if (budget.spent > limit) break;
      if (next > first && extend(next, first, depth)) return true;
    }
    for (const c of l) losses[c]--;
    chosen.pop();
    return false;
  };
  const inOrder = (pairs: Pair[]): Pair[] => ercs.filter(Set.prototype.has, new Set(pairs));
  for (let depth = 1; budget.spent <= limit; depth++) {
    if (suspects.some((_, pair) => budget.spent <= limit && extend(pair, pair, depth)))
      return { pairs: inOrder(chosen), smallest: true };
  }
  const oneEach = [...new Set([...stuck].map((c) => suspects[against[c][0]]))];
  const pairs = pared(oneEach, (rest) => rcd(rest, size, budget).unranked.length > 0);
  return { pairs: inOrder(pairs), smallest: false };
}

/** Throws, naming the pairs in conflict, unless some ranking satisfies all the pairs. */
export function ensureConsistent(pairs: Comparison[], names: string[], budget: Budget): void {
  const conflict = smallestConflict(pairs, names.length, budget);
  if (!conflict) return;
  const list = (constraints: number[], joint: string): string =>
    constraints.map((c) => names[c]).join(joint);
  const lines = conflict.pairs.map(({ w, l, source }) => {
    const ranking = `${list(w, " or ")} ≫ ${list(l, " and ")}`;
    if (!source) return `${ranking} is a fixed ranking.`;
    const pair = `${source.row ? `Row ${source.row}: ` : ""}for ${source.input}, ${source.winner} must beat ${source.loser}`;
    return w.length > 0
      ? `${pair}, which needs ${ranking}.`
      : `${pair}, but no constraint prefers it, and it does worse on ${list(l, " and ")}.`;
  });
  const which = conflict.smallest ? "A smallest set" : "A set";
  const row = conflict.pairs.find(({ source }) => source)?.source?.row;
  throw new PhonolearnError(
    [
      `No ranking fits these data. ${which} of pairs in conflict:`,
      ...lines,
      "Check the violations or add a constraint. For data with variation or exceptions, use gla or maxent.",
    ].join("\n"),
    { field: "tableaux", ...(row && { row }) },
  );
}
