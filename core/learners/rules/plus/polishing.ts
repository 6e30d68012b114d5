import { EDGE, FIRST_SEGMENT } from "../../../segments/cells.ts";
import { BITS } from "./bits.ts";
import {
  cellBits,
  type Description,
  descriptionBits,
  holds,
  holdsVariable,
  inward,
  isReachable,
  isTarget,
  literalBits,
  requiredCells,
} from "./description.ts";
import { SLOTS, TARGET } from "./frames.ts";
import type { Cell, Literal } from "./literals.ts";
import type { Problem } from "./problem.ts";

const MOST_FEATURES = 4;

/** What the sites that match everything but one slot have in that slot: hits and misses by id. */
type Tally = [hits: Int32Array, misses: Int32Array];

/**
 * Rewrites one cell at a time as the best class or set given the others, or drops it, while that
 * shortens the description. A hit saves `gain` bits and a miss costs `loss`.
 */
export function polish(
  problem: Problem,
  start: Description,
  gain: number,
  loss = gain,
): Description {
  const { effect } = problem.action;
  const { alphabet } = problem.vocabulary;
  const isNovel = (id: number): boolean =>
    effect.kind === "set" && alphabet.partner(id, effect.change) < 0;
  const doubt = (slot: number, id: number): number =>
    slot === TARGET && isNovel(id) ? BITS.novel : BITS.unattested;
  let current = start;
  for (let round = 0; round < 8; round++) {
    const tallies = tallySlots(problem, current);
    let best: { slot: number; cell?: Cell; hits: number; misses: number } | undefined;
    let most = 1e-6;
    for (const [slot, tally] of tallies) {
      const weights = Array.from(tally[0], (hits, id) => {
        const isFree = id < FIRST_SEGMENT || (slot === TARGET && problem.vacuous[id]);
        return hits * gain - tally[1][id] * loss - (hits > 0 || isFree ? 0 : doubt(slot, id));
      });
      const count = (cell: Cell | undefined, counts: ArrayLike<number>): number => {
        const members = cell && problem.vocabulary.literals.members(cell);
        let sum = 0;
        for (let id = 0; id < counts.length; id++) if (!members || members[id]) sum += counts[id];
        return sum;
      };
      const merit = (cell?: Cell): number =>
        cell
          ? count(cell, weights) - cellBits(problem, slot, cell)
          : count(cell, tally[0]) * gain - count(cell, tally[1]) * loss;
      const present = merit(current.cells[slot]);
      for (const cell of options(problem, current, slot, weights, present + most)) {
        if (merit(cell) - present <= most) continue;
        most = merit(cell) - present;
        best = { slot, cell, hits: count(cell, tally[0]), misses: count(cell, tally[1]) };
      }
    }
    if (!best) break;
    const cells = current.cells.with(best.slot, best.cell);
    const { conditions } = current;
    current = {
      cells,
      conditions,
      hits: best.hits,
      misses: best.misses,
      bits: descriptionBits(problem, cells, conditions),
      parent: start,
    };
  }
  return current;
}

function tallySlots(problem: Problem, { cells, conditions }: Description): Map<number, Tally> {
  const { literals, alphabet, budget } = problem.vocabulary;
  const slots = [...cells.keys()].filter(
    (slot) => cells[slot] || isReachable(problem, cells, slot),
  );
  const ids = slots.map((slot) => problem.frame.ids[slot]);
  const tallies = slots.map(
    (): Tally => [new Int32Array(alphabet.size), new Int32Array(alphabet.size)],
  );
  // Bit k of a segment's mask: it fails the cell of slots[k].
  const fails = new Uint8Array(alphabet.size);
  const used = [...slots.keys()].filter((k) => cells[slots[k]]);
  for (const k of used) {
    const members = literals.members(cells[slots[k]] as Cell);
    for (let id = 0; id < fails.length; id++) if (!members[id]) fails[id] |= 1 << k;
  }
  for (const [kind, sites] of [problem.hits, problem.misses].entries()) {
    const counts = tallies.map((tally) => tally[kind]);
    for (let i = 0; i < sites.length; i++) {
      const site = sites[i];
      let failed = 0;
      for (let u = 0; u < used.length; u++) failed |= fails[ids[used[u]][site]] & (1 << used[u]);
      if (failed & (failed - 1)) continue;
      if (
        conditions.length > 0 &&
        !conditions.every((condition) => holds(problem, condition, site))
      )
        continue;
      if (failed) counts[31 - Math.clz32(failed)][ids[31 - Math.clz32(failed)][site]]++;
      else for (let k = 0; k < slots.length; k++) counts[k][ids[k][site]]++;
    }
    budget.spend(sites.length + 20 * fails.length * slots.length);
  }
  return new Map(slots.map((slot, k) => [slot, tallies[k]]));
}

/** No cell, the set of all that pays, and the best class, with or without the boundaries that pay. */
function options(
  problem: Problem,
  { cells, conditions }: Description,
  slot: number,
  weights: number[],
  toBeat: number,
): (Cell | undefined)[] {
  const isInner = cells.some(
    (cell, outer) => cell && outer < SLOTS && inward(problem, outer) === slot,
  );
  const isNamed = conditions.some((condition) =>
    "twins" in condition
      ? condition.twins.includes(slot)
      : condition.boundary === (slot < TARGET ? slot : slot + 1),
  );
  const isNeeded = isInner || isNamed || requiredCells(problem)[slot] !== undefined;
  const pays = (id: number): boolean =>
    weights[id] > (id < FIRST_SEGMENT ? BITS.boundary : BITS.segment) && !(id === EDGE && isNeeded);
  const ids = [...weights.keys()].filter(pays);
  const boundaries = ids.filter((id) => id < FIRST_SEGMENT);
  const fixed = boundaries.reduce(
    (sum, id) => sum + weights[id] - BITS.boundary,
    isTarget(problem, slot) ? 0 : -BITS.position,
  );
  const literals = bestClass(problem, slot, weights, toBeat - fixed);
  const result: (Cell | undefined)[] = isNeeded ? [] : [undefined];
  if (ids.length > 0 && !holdsVariable(problem, slot)) result.push({ ids });
  if (literals) result.push({ ids: [], literals });
  if (literals && boundaries.length > 0 && !holdsVariable(problem, slot))
    result.push({ ids: boundaries, literals });
  return result;
}

/** The natural class whose members' weights most exceed its cost, by branch and bound. */
function bestClass(
  problem: Problem,
  slot: number,
  weights: number[],
  toBeat: number,
): Literal[] | undefined {
  const { literals, budget } = problem.vocabulary;
  const segments = [...weights.keys()].filter((id) => id >= FIRST_SEGMENT && weights[id] !== 0);
  const position = isTarget(problem, slot) ? 0 : BITS.position;
  const everything = segments.reduce(
    (sum, id) => sum + weights[id],
    position - cellBits(problem, slot, { ids: [], literals: [] }),
  );
  let best: Literal[] | undefined = everything > toBeat ? [] : undefined;
  let most = Math.max(everything, toBeat);
  const visit = (ids: number[], chosen: Literal[], bits: number, candidates: Literal[]): void => {
    budget.spend((candidates.length * ids.length) >> 1);
    const live: { literal: Literal; bound: number }[] = [];
    for (const literal of candidates) {
      let [upside, total, kept] = [0, 0, 0];
      for (const id of ids) {
        if (!literals.holds(literal, id)) continue;
        total += weights[id];
        kept++;
        if (weights[id] > 0) upside += weights[id];
      }
      const cost = bits + literalBits(problem, slot, literal);
      if (upside === 0 || upside - cost <= most) continue;
      if (total - cost > most) [best, most] = [[...chosen, literal], total - cost];
      if (kept < ids.length) live.push({ literal, bound: upside - cost - BITS.assimilation });
    }
    if (chosen.length + 1 === MOST_FEATURES) return;
    live.sort((a, b) => b.bound - a.bound);
    for (const [i, { literal, bound }] of live.entries()) {
      if (bound <= most) break;
      const rest = live.slice(i + 1).map((other) => other.literal);
      visit(
        ids.filter((id) => literals.holds(literal, id)),
        [...chosen, literal],
        bits + literalBits(problem, slot, literal),
        rest,
      );
    }
  };
  visit(segments, [], 0, literals.all);
  return best;
}
