import type { Budget } from "../../base/budget.ts";
import { pared } from "./demotion.ts";
import { Demotion, type Erc } from "./erc.ts";
import { edgesOf, type Hasse } from "./hasse.ts";
import type { Comparison } from "./table.ts";

/** What one winner-loser pair shows: at least one of `oneOf` outranks all of `below`. */
export interface RankingArgument {
  input: string;
  winner: string;
  loser: string;
  /** The loser's row. */
  row?: number;
  oneOf: string[];
  below: string[];
}

/** Past this many steps, pairs are no longer tested for following from the others. */
const MOST_STEPS = 2e7;

/** The ranking arguments of consistent pairs, and their Hasse diagram. */
export function argue(
  pairs: Comparison[],
  names: string[],
  budget: Budget,
): { arguments: RankingArgument[]; hasse: Hasse; pruned: boolean } {
  const limit = budget.spent + MOST_STEPS;
  const inTime = (): boolean => budget.spent < limit;
  const basis = essential(pairs, names.length, budget, inTime);
  const demotion = new Demotion(basis, names.length, budget);
  const below = names.map((_, c) => demotion.dominatedBy([c]));
  const dominates = below.map((lower) => new Set(lower));
  const named = (constraints: number[]): string[] => constraints.map((c) => names[c]);
  const found: RankingArgument[] = [];
  const open = new Map<string, Erc>();
  for (const { w, l, source } of basis) {
    budget.spend(w.length * (w.length + l.length));
    // A constraint known to be below another of the pair cannot be the one that decides it.
    const able = w.filter((c) => ![...w, ...l].some((other) => dominates[other].has(c)));
    if (source) found.push({ ...source, oneOf: named(able), below: named(l) });
    for (const c of l) {
      if (!able.some((above) => dominates[above].has(c)))
        open.set(`${able};${c}`, { w: able, l: [c] });
    }
  }
  const edges = below.flatMap((lower, c) => (lower.length > 0 ? { w: [c], l: lower } : []));
  const needed = pared(
    [...open.values()],
    (rest, dropped) =>
      inTime() && entails(new Demotion([...edges, ...rest], names.length, budget), dropped),
  );
  const disjunctions = needed.map(({ w, l }) => ({ oneOf: named(w), below: names[l[0]] }));
  return {
    arguments: found,
    hasse: { edges: edgesOf(below, names, budget), disjunctions },
    pruned: inTime(),
  };
}

/** Pairs that say all that `pairs` do, none of which follows from the rest. They keep their order. */
function essential<Pair extends Erc>(
  pairs: Pair[],
  size: number,
  budget: Budget,
  inTime: () => boolean,
): Pair[] {
  const strongestFirst = pairs
    .filter(({ l }) => l.length > 0)
    .sort((a, b) => a.w.length - b.w.length || b.l.length - a.l.length);
  let kept: Pair[] = [];
  let known: Demotion | undefined;
  for (const pair of strongestFirst) {
    if (inTime()) {
      known ??= new Demotion([...kept], size, budget);
      if (entails(known, pair)) continue;
    }
    kept.push(pair);
    known = undefined;
  }
  if (inTime())
    kept = pared(kept, (rest, pair) => inTime() && entails(new Demotion(rest, size, budget), pair));
  return pairs.filter(Set.prototype.has, new Set(kept));
}

function entails(known: Demotion, { w, l }: Erc): boolean {
  const dominated = known.dominatedBy(w);
  return l.every((c) => dominated.includes(c));
}
