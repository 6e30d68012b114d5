import type { Budget } from "../../base/budget.ts";
import type { Erc } from "./erc.ts";

/**
 * Error-Driven Constraint Demotion (Tesar & Smolensky 1998), on consistent pairs. All constraints
 * start in one stratum. A loser is an error if some order within the strata lets it win, and then
 * the constraints that prefer it sink to just below the highest that prefers the winner.
 */
export function edcd(
  ercs: readonly Erc[],
  size: number,
  budget: Budget,
): { strata: number[][]; errors: number } {
  const depths = Array.from({ length: size }, () => 0);
  let errors = 0;
  for (let before = -1; errors > before; ) {
    before = errors;
    for (const { w, l } of ercs) {
      budget.spend(2 + w.length + l.length);
      const top = w.reduce((least, c) => Math.min(least, depths[c]), Infinity);
      const wrong = l.filter((c) => depths[c] <= top);
      for (const c of wrong) depths[c] = top + 1;
      if (wrong.length > 0) errors++;
    }
  }
  return { strata: strataOf(depths.map((depth) => -depth)), errors };
}

/** The constraints from the highest value down. Equal values share a stratum. */
export function strataOf(values: readonly number[]): number[][] {
  const strata: number[][] = [];
  for (const c of [...values.keys()].sort((a, b) => values[b] - values[a])) {
    const last = strata.at(-1);
    if (last && values[last[0]] === values[c]) last.push(c);
    else strata.push([c]);
  }
  return strata;
}
