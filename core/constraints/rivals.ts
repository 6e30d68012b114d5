import type { Budget } from "../base/budget.ts";
import { GAP } from "../segments/alignment.ts";
import { ID } from "../segments/cells.ts";
import type { Candidate } from "./candidates.ts";
import { CELL, COST, FROM, type Lattice, type Ranking, TO } from "./lattice.ts";

/** A surface form so far. Equal forms are one object. */
interface Prefix {
  cell: number;
  before?: Prefix;
  next?: Map<number, Prefix>;
}

interface Path {
  prefix: Prefix;
  violations: number[];
  /** The violations of each stratum. */
  score: number[];
}

/** The violations of each stratum, added up. */
export function scoreOf(violations: ArrayLike<number>, ranking: Ranking): number[] {
  return Array.from(ranking, (stratum) =>
    typeof stratum === "number"
      ? violations[stratum]
      : stratum.reduce((sum, c) => sum + violations[c], 0),
  );
}

/** Negative if the first score is the more harmonic. */
export function compareScores(a: number[], b: number[]): number {
  for (let s = 0; s < a.length; s++) if (a[s] !== b[s]) return a[s] - b[s];
  return 0;
}

/**
 * The `count` best surface forms over some arcs of a lattice. Each node keeps its `count` best
 * distinct prefixes: whatever could follow a worse one could follow each of those.
 */
export function bestPaths(
  { arcs, nodes, marks, bounds }: Lattice,
  offsets: Iterable<number>,
  ranking: Ranking,
  count: number,
  budget: Budget,
): Candidate[] {
  const none = bounds.map(() => 0);
  const paths: Path[][] = [
    [{ prefix: { cell: GAP }, violations: none, score: scoreOf(none, ranking) }],
  ];
  let bytes = 0;
  for (const at of offsets) {
    paths[arcs[at + TO]] ??= [];
    const kept = paths[arcs[at + TO]];
    const list = marks[arcs[at + COST]];
    const before = kept.length;
    for (const path of paths[arcs[at + FROM]] ?? []) {
      budget.spend(10 + none.length + kept.length);
      let { violations, score } = path;
      if (list.length > 0) {
        violations = [...violations];
        for (const c of list) violations[c]++;
        score = scoreOf(violations, ranking);
      }
      if (kept.length === count && compareScores(score, kept[count - 1].score) >= 0) break;
      const prefix = extend(path.prefix, arcs[at + CELL]);
      const twin = kept.findIndex((other) => other.prefix === prefix);
      if (twin >= 0 && compareScores(score, kept[twin].score) >= 0) continue;
      if (twin >= 0) kept.splice(twin, 1);
      const place = kept.findLastIndex((other) => compareScores(other.score, score) <= 0) + 1;
      kept.splice(place, 0, { prefix, violations, score });
      if (kept.length > count) kept.pop();
    }
    bytes += (kept.length - before) * (300 + 16 * none.length);
    budget.reserve(bytes);
  }
  return paths[nodes - 1].map(({ prefix, violations }) => {
    const cells: number[] = [];
    for (let last = prefix; last.before; last = last.before) cells.push(last.cell);
    return { output: Int32Array.from(cells.reverse()), violations };
  });
}

function extend(before: Prefix, cell: number): Prefix {
  if (cell === GAP) return before;
  before.next ??= new Map();
  const prefix = before.next.get(cell & ID) ?? { cell, before };
  before.next.set(cell & ID, prefix);
  return prefix;
}
