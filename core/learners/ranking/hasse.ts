import type { Budget } from "../../base/budget.ts";

/** The lines of a Hasse diagram: `below[c]` without what follows by transitivity. It must have no cycle. */
function transitiveReduction(below: readonly (readonly number[])[], budget: Budget): number[][] {
  return below.map((direct) => {
    const indirect = new Set(direct.length > 1 ? direct.flatMap((c) => below[c]) : []);
    for (const c of indirect) {
      budget.spend(1 + below[c].length);
      for (const next of below[c]) indirect.add(next);
    }
    return direct.filter((c) => !indirect.has(c));
  });
}

export interface Hasse {
  /** Rankings that must hold, with none that follows from the others. */
  edges: { above: string; below: string }[];
  /** Rankings that the edges cannot show: at least one of `oneOf` outranks `below`. */
  disjunctions: { oneOf: string[]; below: string }[];
}

export function edgesOf(below: number[][], names: string[], budget: Budget): Hasse["edges"] {
  return transitiveReduction(below, budget).flatMap((lower, c) =>
    lower.map((d) => ({ above: names[c], below: names[d] })),
  );
}
