import type { Budget } from "../../base/budget.ts";
import { type Demoted, Demotion, type Erc } from "./erc.ts";

export interface Bias {
  /** By constraint, whether it is a faithfulness constraint. */
  faithfulness: readonly boolean[];
  /** Whether the first constraint is a special case of the second. */
  isMoreSpecific?(specific: number, general: number): boolean;
  budget: Budget;
}

/** BCD tries no more subsets than this for one stratum. */
export const MOST_SUBSETS = 20_000;

/** Recursive Constraint Demotion (Tesar & Smolensky 1993): every constraint as high as it can be. */
export function rcd(ercs: readonly Erc[], size: number, budget: Budget): Demoted {
  return new Demotion(ercs, size, budget).run((free) => free);
}

interface BcdResult extends Demoted {
  /** Wherever several sets of faithfulness constraints did equally well: those sets, the chosen one first. */
  ties: number[][][];
  /** The search for a stratum was cut short at `MOST_SUBSETS`. */
  cutShort: boolean;
}

/** Biased Constraint Demotion (Prince & Tesar 1999). With `isMoreSpecific`, it favours specific constraints. */
export function bcd(ercs: readonly Erc[], bias: Bias): BcdResult {
  const ties: number[][][] = [];
  let cutShort = false;
  const result = markednessFirst(ercs, bias, (free, demotion) => {
    const active = free.filter((c) => demotion.liveWins(c).length > 0);
    if (active.length === 0) return free;
    const rivals = demotion.unranked().filter((c) => bias.faithfulness[c]);
    const specific = mostSpecific(active, rivals, bias);
    const running = specific.length > 0 ? specific : active;
    // If all of them together free nothing, no subset does.
    if (markednessFreed(running, demotion, bias) === 0) return running;
    let best: number[][] = [];
    let most = 1;
    let tried = 0;
    for (let size = 1; best.length === 0; size++) {
      for (const subset of subsets(running, size)) {
        if (++tried > MOST_SUBSETS) {
          cutShort = true;
          return best[0] ?? pared(running, (rest) => markednessFreed(rest, demotion, bias) > 0);
        }
        const freed = markednessFreed(subset, demotion, bias);
        if (freed > most) [best, most] = [[], freed];
        if (freed === most) best.push(subset);
      }
    }
    if (best.length > 1) ties.push(best);
    return best[0];
  });
  return { ...result, ties, cutShort };
}

/** Low Faithfulness Constraint Demotion (Hayes 1999). */
export function lfcd(ercs: readonly Erc[], bias: Bias): Demoted {
  const informative = ercs.filter(({ l }) => l.length > 0);
  return markednessFirst(informative, bias, (free, demotion) => {
    const active = free.filter((c) => demotion.liveWins(c).length > 0);
    if (active.length === 0) return free;
    return least(mostSpecific(active, active, bias), (c) => helpers(c, demotion, bias));
  });
}

/**
 * Biased RCD (Albro 2000, B.1): one constraint at a time, markedness first, then active before
 * idle, then the least permissive. Ties go to the most autonomous, and then to `breakTie`.
 */
export function biasedRcd(
  ercs: readonly Erc[],
  bias: Bias & {
    permissiveness: readonly number[];
    breakTie?(tied: number[], above: number[][]): number;
  },
): Demoted {
  const demotion = new Demotion(
    ercs.filter(({ l }) => l.length > 0),
    bias.faithfulness.length,
    bias.budget,
  );
  return demotion.run((free) => {
    let tied = least(free, (c) => Number(bias.faithfulness[c]));
    tied = least(tied, (c) => Number(demotion.liveWins(c).length === 0));
    tied = least(tied, (c) => bias.permissiveness[c]);
    tied = least(tied, (c) => helpers(c, demotion, bias));
    return [tied.length > 1 && bias.breakTie ? bias.breakTie(tied, demotion.strata) : tied[0]];
  });
}

function markednessFirst(
  ercs: readonly Erc[],
  { faithfulness, budget }: Bias,
  choose: (free: number[], demotion: Demotion) => number[],
): Demoted {
  const demotion = new Demotion(ercs, faithfulness.length, budget);
  return demotion.run((free) => {
    const markedness = free.filter((c) => !faithfulness[c]);
    return markedness.length > 0 ? markedness : choose(free, demotion);
  });
}

/** How many markedness constraints could be ranked, in cascade, below this stratum. */
function markednessFreed(stratum: number[], demotion: Demotion, { faithfulness }: Bias): number {
  const depth = demotion.strata.length;
  let freed = 0;
  for (let next = stratum; next.length > 0; freed += next.length) {
    demotion.place(next);
    next = demotion.free().filter((c) => !faithfulness[c]);
  }
  while (demotion.strata.length > depth) demotion.undo();
  return freed;
}

/** Those of `constraints` that have no special case among `rivals`. Twins do not exclude each other. */
function mostSpecific(
  constraints: number[],
  rivals: number[],
  { isMoreSpecific, budget }: Bias,
): number[] {
  if (!isMoreSpecific) return constraints;
  budget.spend(constraints.length * rivals.length);
  return constraints.filter(
    (g) => !rivals.some((s) => s !== g && isMoreSpecific(s, g) && !isMoreSpecific(g, s)),
  );
}

/** Hayes's autonomy: the fewest other constraints that share any live pair with this one. */
function helpers(
  c: number,
  demotion: Demotion,
  { faithfulness, isMoreSpecific, budget }: Bias,
): number {
  let fewest = Infinity;
  for (const { w } of demotion.liveWins(c)) {
    budget.spend(w.length);
    const others = w.filter(
      (other) => other !== c && !(faithfulness[other] && isMoreSpecific?.(c, other)),
    );
    fewest = Math.min(fewest, others.length);
  }
  return fewest;
}

function least(constraints: number[], measure: (c: number) => number): number[] {
  if (constraints.length < 2) return constraints;
  const values = constraints.map(measure);
  const lowest = values.reduce((a, b) => Math.min(a, b));
  return constraints.filter((_, i) => values[i] === lowest);
}

/** The subsets of one size, in the order of the list. */
function* subsets<T>(items: readonly T[], size: number, from = 0): Generator<T[]> {
  if (size === 0) yield [];
  for (let i = from; size > 0 && i + size <= items.length; i++) {
    for (const rest of subsets(items, size - 1, i + 1)) yield [items[i], ...rest];
  }
}

/** Drops items, the last first, for as long as the rest are enough. */
export function pared<T>(items: readonly T[], enough: (rest: T[], dropped: T) => boolean): T[] {
  let kept = [...items];
  for (let i = kept.length - 1; i >= 0; i--) {
    const rest = kept.toSpliced(i, 1);
    if (enough(rest, kept[i])) kept = rest;
  }
  return kept;
}
