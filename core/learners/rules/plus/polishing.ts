import { EDGE, FIRST_SEGMENT } from "../../../segments/cells.ts";
import { hasPartner } from "../terms.ts";
import { BITS } from "./bits.ts";
import { bestClass } from "./classes.ts";
import {
  cellBits,
  conditionTest,
  type Description,
  descriptionBits,
  holdsVariable,
  isNeeded,
  isReachable,
  passing,
  positionBits,
} from "./description.ts";
import { TARGET } from "./frames.ts";
import { ANY, type Cell } from "./literals.ts";
import type { Problem } from "./problem.ts";

/** What stands in a slot, by id, at the sites that match all the other slots. */
interface Tally {
  slot: number;
  hits: Int32Array;
  misses: Int32Array;
}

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
  const { alphabet, literals } = problem.vocabulary;
  const { effect } = problem.action;
  const weights = new Float64Array(alphabet.size);
  const targetDoubts: number[] = [];
  const doubt = (slot: number, id: number, repeats: number): number => {
    if (slot !== TARGET) return problem.frame.onTier?.[id] === 0 ? 0 : BITS.unattested * repeats;
    if (problem.vacuous[id]) return 0;
    targetDoubts[id] ??=
      effect.kind === "set" && !hasPartner(alphabet, id, effect.change)
        ? BITS.novel
        : BITS.unattested;
    return targetDoubts[id];
  };
  let current = start;
  for (let round = 0; round < 8; round++) {
    let best: { slot: number; cell?: Cell; hits: number; misses: number } | undefined;
    let most = 1e-6;
    let doubts = 0;
    for (const { slot, hits, misses } of tallySlots(problem, current)) {
      // The more often the same few segments recur in a context, the less likely that others will.
      const repeats = Math.min(
        3,
        current.hits / hits.reduce((kinds, count) => kinds + Math.sign(count), 0),
      );
      weights.fill(0);
      for (const id of problem.present) {
        weights[id] =
          hits[id] * gain -
          misses[id] * loss -
          (hits[id] > 0 || id < FIRST_SEGMENT ? 0 : doubt(slot, id, repeats));
      }
      const count = (cell: Cell | undefined, counts: ArrayLike<number>): number => {
        const members = cell && literals.members(cell);
        let sum = 0;
        for (const id of problem.present) if (!members || members[id]) sum += counts[id];
        return sum;
      };
      const merit = (cell?: Cell): number =>
        cell
          ? count(cell, weights) - cellBits(problem, slot, cell)
          : count(cell, hits) * gain - count(cell, misses) * loss;
      const present = merit(current.cells[slot]);
      const now = current.cells[slot];
      if (now) doubts += current.hits * gain - current.misses * loss - count(now, weights);
      for (const cell of options(problem, current, slot, weights, present + most)) {
        const improvement = merit(cell) - present;
        if (improvement <= most) continue;
        most = improvement;
        best = { slot, cell, hits: count(cell, hits), misses: count(cell, misses) };
      }
    }
    if (!best) return { ...current, doubt: doubts };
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

function tallySlots(problem: Problem, { cells, conditions, misses }: Description): Tally[] {
  const { literals, alphabet, budget } = problem.vocabulary;
  const { ids } = problem.frame;
  // A new cell can only help by keeping misses out.
  const tallies = [...cells.keys()]
    .filter((slot) => cells[slot] || (misses > 0 && isReachable(problem, cells, slot)))
    .map((slot) => ({
      slot,
      hits: new Int32Array(alphabet.size),
      misses: new Int32Array(alphabet.size),
    }));
  const tests = conditions.map((condition) => conditionTest(problem, condition));
  for (const kind of ["hits", "misses"] as const) {
    const sites = tests.reduce(passing, problem[kind].slice());
    const near: NearMatches = { sites, failures: new Uint8Array(sites.length), size: sites.length };
    for (const { slot } of tallies) {
      const cell = cells[slot];
      if (cell) sift(near, ids[slot], literals.members(cell), slot);
    }
    for (const tally of tallies) countOthers(near, ids[tally.slot], tally.slot, tally[kind]);
    budget.spend(sites.length + 10 * alphabet.size * tallies.length);
  }
  return tallies;
}

/** Sites that fail one cell at most, each with a bit for the slot that it fails. */
interface NearMatches {
  sites: Int32Array;
  failures: Uint8Array;
  size: number;
}

function sift(near: NearMatches, ids: Uint16Array, members: Uint8Array, slot: number): void {
  const { sites, failures, size } = near;
  let kept = 0;
  for (let i = 0; i < size; i++) {
    const failed = failures[i] | ((members[ids[sites[i]]] ^ 1) << slot);
    sites[kept] = sites[i];
    failures[kept] = failed;
    // Branch-free, since whether a site is kept cannot be guessed.
    kept += ((failed & (failed - 1)) - 1) >>> 31;
  }
  near.size = kept;
}

function countOthers(
  { sites, failures, size }: NearMatches,
  ids: Uint16Array,
  slot: number,
  counts: Int32Array,
): void {
  const others = ~(1 << slot);
  for (let i = 0; i < size; i++) counts[ids[sites[i]]] += ((failures[i] & others) - 1) >>> 31;
}

/** No cell, the set of all that pays, and the best class, with or without the boundaries that pay. */
function options(
  problem: Problem,
  description: Description,
  slot: number,
  weights: Float64Array,
  toBeat: number,
): (Cell | undefined)[] {
  const isKept = isNeeded(problem, description, slot);
  const pays = (id: number): boolean =>
    weights[id] > (id < FIRST_SEGMENT ? BITS.boundary : BITS.segment) && !(id === EDGE && isKept);
  const ids = holdsVariable(problem, slot) ? [] : problem.present.filter(pays);
  const boundaries = ids.filter((id) => id < FIRST_SEGMENT);
  const position = positionBits(problem, slot);
  const fixed = boundaries.reduce((sum, id) => sum + weights[id] - BITS.boundary, -position);
  const literals = bestClass(
    problem,
    slot,
    weights,
    cellBits(problem, slot, ANY) - position,
    toBeat - fixed,
  );
  const result: (Cell | undefined)[] = isKept ? [] : [undefined];
  if (ids.length > 0) result.push({ ids });
  if (literals) result.push({ ids: [], literals });
  if (literals && boundaries.length > 0) result.push({ ids: boundaries, literals });
  return result;
}
