import { FIRST_SEGMENT } from "../../../segments/cells.ts";
import { BITS } from "./bits.ts";
import { literalBits } from "./description.ts";
import type { Literal } from "./literals.ts";
import type { Problem } from "./problem.ts";

const MOST_FEATURES = 4;

interface Option {
  literal: Literal;
  members: Uint8Array;
  bits: number;
  /** The most that a class with this literal could be worth. */
  bound: number;
}

/**
 * The natural class whose members' weights most exceed the bits of its features, by branch and
 * bound; `undefined` if none exceeds them by `toBeat`. `emptyBits` is the cost of naming no feature.
 */
export function bestClass(
  problem: Problem,
  slot: number,
  weights: Float64Array,
  emptyBits: number,
  toBeat: number,
): Literal[] | undefined {
  const { literals, budget } = problem.vocabulary;
  const wanted: number[] = [];
  const unwanted: number[] = [];
  for (let id = FIRST_SEGMENT; id < weights.length; id++) {
    if (weights[id] !== 0) (weights[id] > 0 ? wanted : unwanted).push(id);
  }
  const sum = (ids: number[], members?: Uint8Array): number => {
    let total = 0;
    for (let i = 0; i < ids.length; i++) if (!members || members[ids[i]]) total += weights[ids[i]];
    return total;
  };
  const everything = sum(wanted) + sum(unwanted) - emptyBits;
  let best: Literal[] | undefined = everything > toBeat ? [] : undefined;
  let most = Math.max(everything, toBeat);
  if (sum(wanted) - BITS.assimilation <= most) return best;

  const visit = (
    gains: number[],
    losses: number[],
    chosen: Literal[],
    spent: number,
    options: Option[],
  ): void => {
    budget.spend((options.length * (gains.length + losses.length)) >> 2);
    const lost = sum(losses);
    const live: Option[] = [];
    let cheapest = Infinity;
    for (const { literal, members, bits } of options) {
      const bound = sum(gains, members) - spent - bits;
      if (bound <= most || bound <= -spent - bits) continue;
      const loss = sum(losses, members);
      if (bound + loss > most) [best, most] = [[...chosen, literal], bound + loss];
      // A feature that keeps out less than it costs is no use here, nor after any other.
      if (loss - lost <= bits && chosen.length > 0) continue;
      live.push({ literal, members, bits, bound });
      cheapest = Math.min(cheapest, bits);
    }
    if (chosen.length + 1 === MOST_FEATURES) return;
    live.sort((a, b) => b.bound - a.bound);
    for (let i = 0; i + 1 < live.length && live[i].bound - cheapest > most; i++) {
      const { literal, members, bits } = live[i];
      const isMember = (id: number): boolean => members[id] === 1;
      visit(
        gains.filter(isMember),
        losses.filter(isMember),
        [...chosen, literal],
        spent + bits,
        live.slice(i + 1),
      );
    }
  };
  const options = literals.all.map((literal) => ({
    literal,
    members: literals.extension(literal),
    bits: literalBits(problem, slot, literal),
    bound: 0,
  }));
  visit(wanted, unwanted, [], 0, options);
  return best;
}
