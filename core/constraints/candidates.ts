import type { Budget } from "../base/budget.ts";
import { GAP } from "../segments/alignment.ts";
import { type Cells, ID, Tape } from "../segments/cells.ts";
import { expand, type Input } from "./expansion.ts";
import { ARC, CELL, COST, FROM, type Lattice, type Ranking, survivors, TO } from "./lattice.ts";
import { bestPaths } from "./rivals.ts";
import { clearWinner } from "./viterbi.ts";

export interface Candidate {
  /** The surface form, edges included. */
  output: Cells;
  /** By constraint. */
  violations: number[];
}

export interface Optimum extends Candidate {
  /** Another surface form is as good. This one stays faithful longest. */
  tied: boolean;
}

const scratch = new Tape();

/** All the candidates for one input. They do not depend on the ranking, so keep them to try many. */
export class Candidates {
  readonly #input: Input | undefined;
  #lattice: Lattice | undefined;
  readonly #budget: Budget;

  constructor(source: Input | Lattice, budget: Budget) {
    if ("tokens" in source) this.#input = source;
    else this.#lattice = source;
    this.#budget = budget;
  }

  /** Written out when first needed. */
  get lattice(): Lattice {
    this.#lattice ??= expand(this.#input as Input, this.#budget);
    return this.#lattice;
  }

  optimum(ranking: Ranking): Optimum {
    const clear = this.#input && clearWinner(this.#input, ranking, this.#budget);
    if (clear) return clear;
    const { arcs, bounds, marks } = this.lattice;
    const { offsets, start, end, single } = survivors(this.lattice, ranking, this.#budget);
    const violations = bounds.map(() => 0);
    const cells = scratch.reserve(end - start);
    let length = 0;
    for (let i = start, node = 0; i < end; i++) {
      const at = offsets[i];
      if (arcs[at + FROM] !== node) continue;
      node = arcs[at + TO];
      if (arcs[at + CELL] !== GAP) cells[length++] = arcs[at + CELL];
      const list = marks[arcs[at + COST]];
      for (let k = 0; k < list.length; k++) violations[list[k]]++;
    }
    const output = cells.slice(0, length);
    return {
      output,
      violations,
      tied: !single && this.#strays(offsets.subarray(start, end), output),
    };
  }

  /** Every optimal surface form, or the first `most` of them. */
  optima(ranking: Ranking, most = 64): Candidate[] {
    const { offsets, start, end } = survivors(this.lattice, ranking, this.#budget);
    return bestPaths(this.lattice, offsets.subarray(start, end), [], most, this.#budget);
  }

  /** The `count` best surface forms, the best first. */
  best(ranking: Ranking, count: number): Candidate[] {
    const all = Array.from({ length: this.lattice.size / ARC }, (_, i) => ARC * i);
    return bestPaths(this.lattice, all, ranking, count, this.#budget);
  }

  /** The ways of reaching one surface form; `undefined` if there is none. */
  only(output: Cells): Candidates | undefined {
    const { arcs, size, nodes } = this.lattice;
    // For each old node, the new nodes that it becomes, by how much of the output has been written.
    const reached: (Map<number, number> | undefined)[] = [new Map([[0, 0]])];
    const found: number[] = [];
    for (let at = 0; at < size; at += ARC) {
      const cell = arcs[at + CELL];
      for (const written of reached[arcs[at + FROM]]?.keys() ?? []) {
        this.#budget.spend(2);
        if (cell !== GAP && (written === output.length || (cell ^ output[written]) & ID)) continue;
        const after = cell === GAP ? written : written + 1;
        if (arcs[at + TO] === nodes - 1 && after < output.length) continue;
        reached[arcs[at + TO]] = (reached[arcs[at + TO]] ?? new Map()).set(after, 0);
        found.push(at, written, after);
        this.#budget.reserve(32 * found.length);
      }
    }
    if (!reached[nodes - 1]) return undefined;
    let count = 0;
    for (const splits of reached)
      for (const written of splits?.keys() ?? []) splits?.set(written, count++);
    const kept = new Int32Array((ARC * found.length) / 3);
    for (let i = 0, to = 0; i < found.length; i += 3, to += ARC) {
      const at = found[i];
      kept[to + FROM] = reached[arcs[at + FROM]]?.get(found[i + 1]) as number;
      kept[to + TO] = reached[arcs[at + TO]]?.get(found[i + 2]) as number;
      kept[to + CELL] = arcs[at + CELL];
      kept[to + COST] = arcs[at + COST];
    }
    return new Candidates(
      { ...this.lattice, arcs: kept, size: kept.length, nodes: count },
      this.#budget,
    );
  }

  /** Whether any path over these arcs writes something other than `output`. */
  #strays(offsets: Int32Array, output: Cells): boolean {
    const { arcs } = this.lattice;
    // Every node leads on to the end, so paths that agree must reach it having written as much.
    const written = [0];
    for (const at of offsets) {
      let length = written[arcs[at + FROM]];
      if (arcs[at + CELL] !== GAP && (arcs[at + CELL] ^ output[length++]) & ID) return true;
      written[arcs[at + TO]] ??= length;
      if (written[arcs[at + TO]] !== length) return true;
    }
    return false;
  }
}
