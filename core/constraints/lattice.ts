import type { Budget } from "../base/budget.ts";
import { Tape } from "../segments/cells.ts";

/** Constraints by index, from the top. An inner list is a stratum, whose violations are added up. */
export type Ranking = ArrayLike<number | readonly number[]>;

/** An arc is four numbers: its two nodes, the cell it writes or GAP, and an index into `marks`. */
export const FROM = 0;
export const TO = 1;
export const CELL = 2;
export const COST = 3;
export const ARC = 4;

/**
 * Every candidate for one input, as the paths of a graph from node 0 to the last node. The arcs
 * into a node come before the arcs out of it, and of those the faithful one is first.
 */
export interface Lattice {
  arcs: Int32Array;
  /** The length of `arcs` in use. */
  size: number;
  nodes: number;
  /** The constraints that an arc violates. */
  marks: number[][];
  /** By constraint, a number of violations that no path exceeds. */
  bounds: number[];
}

let distances = new Float64Array(256);
const live = new Tape();
const weights: number[] = [];
const costs: number[] = [];

/** The arcs of the optimal paths, in order, as offsets into `arcs`. Valid until the next call. */
interface Survivors {
  offsets: Int32Array;
  start: number;
  end: number;
  /** They make a single path. */
  single: boolean;
}

/**
 * Keeps the optimal paths. Each pass packs as many strata as a double holds exactly into one
 * weight, finds the shortest paths, and leaves only those to the strata below.
 */
export function survivors(lattice: Lattice, ranking: Ranking, budget: Budget): Survivors {
  const { arcs, size, nodes } = lattice;
  if (nodes > distances.length) distances = new Float64Array(2 * nodes);
  const distance = distances;
  const end = size / ARC;
  const offsets = live.reserve(end);
  for (let i = 0; i < end; i++) offsets[i] = ARC * i;
  let start = 0;
  let single = false;
  let stratum = 0;
  do {
    stratum = weigh(lattice.bounds, ranking, stratum);
    for (let m = 0; m < lattice.marks.length; m++) costs[m] = costOf(lattice.marks[m]);
    budget.spend(((end - start + nodes) >> 1) + lattice.marks.length + lattice.bounds.length);
    distance[0] = 0;
    for (let node = 1; node < nodes; node++) distance[node] = Infinity;
    for (let i = start; i < end; i++) {
      const at = offsets[i];
      const reached = distance[arcs[at + FROM]] + costs[arcs[at + COST]];
      if (reached < distance[arcs[at + TO]]) distance[arcs[at + TO]] = reached;
    }
    // Going back, a node on an optimal path is marked by storing −1 − its distance.
    distance[nodes - 1] = -1 - distance[nodes - 1];
    let kept = end;
    let used = 0;
    for (let i = end - 1; i >= start; i--) {
      const at = offsets[i];
      const after = distance[arcs[at + TO]];
      if (after >= 0) continue;
      const stored = distance[arcs[at + FROM]];
      const before = stored < 0 ? -1 - stored : stored;
      if (before + costs[arcs[at + COST]] !== -1 - after) continue;
      offsets[--kept] = at;
      if (stored >= 0) used++;
      distance[arcs[at + FROM]] = -1 - before;
    }
    start = kept;
    single = used === end - start;
  } while (!single && stratum < ranking.length);
  return { offsets, start, end, single };
}

/** Sets the weights of the strata from `first` that fit, and returns the next stratum. */
export function weigh(bounds: number[], ranking: Ranking, first: number): number {
  for (let c = 0; c < bounds.length; c++) weights[c] = 0;
  let last = first;
  let weight = 1;
  for (; last < ranking.length; last++) {
    const radix = radixOf(ranking[last], bounds);
    if (weight * radix > 2 ** 52) break;
    weight *= radix;
  }
  for (let s = first; s < last; s++) {
    const stratum = ranking[s];
    weight /= radixOf(stratum, bounds);
    if (typeof stratum === "number") weights[stratum] = weight;
    else for (const c of stratum) weights[c] = weight;
  }
  return last;
}

/** The cost of some marks, under the weights that `weigh` last set. */
export function costOf(marks: number[]): number {
  let cost = 0;
  for (let k = 0; k < marks.length; k++) cost += weights[marks[k]];
  return cost;
}

function radixOf(stratum: number | readonly number[], bounds: number[]): number {
  if (typeof stratum === "number") return bounds[stratum] + 1;
  let radix = 1;
  for (const c of stratum) radix += bounds[c];
  return radix;
}
