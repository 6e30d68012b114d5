import { Budget } from "../base/budget.ts";
import { GAP } from "../segments/alignment.ts";
import type { Alphabet } from "../segments/alphabet.ts";
import { type Cells, EDGE, ID, MORPHEME, SYLLABLE, sameSegments, Tape } from "../segments/cells.ts";
import { Candidates, type Optimum } from "./candidates.ts";
import { type Constraint, type ConstraintSet, isFaithfulness } from "./constraint.ts";
import { ARC, CELL, COST, FROM, type Lattice, type Ranking, TO } from "./lattice.ts";
import { MARKS, Machine, NEXT, OUTPUT, ROW_ARC } from "./machine.ts";
import { StemFinder } from "./morphemes.ts";
import { nameOf } from "./notation.ts";
import { BOUNDARY } from "./watcher.ts";

/** The generator of Optimality Theory: a constraint set, compiled once for every word and ranking. */
export class Gen {
  readonly constraints: readonly Constraint[];
  readonly names: string[];
  readonly faithfulness: boolean[];
  readonly machine: Machine;
  readonly #budget: Budget;
  readonly #stems: StemFinder;
  readonly #insertions: number;
  readonly #arcs = new Tape(1024);
  /** The state of each node of the lattice being built. */
  readonly #states: number[] = [];
  #nodes = 0;
  /** The first node of the last layer. */
  #layer = 0;
  // The node last made for a state, and the index last given to some marks. Stale ones are caught.
  readonly #nodeOf: number[] = [];
  readonly #indexOf: number[] = [];
  #marks: number[][] = [];

  constructor(set: ConstraintSet, alphabet: Alphabet, budget = new Budget()) {
    this.constraints = set.constraints;
    this.names = set.constraints.map(nameOf);
    this.faithfulness = set.constraints.map(isFaithfulness);
    this.machine = new Machine(set, alphabet, budget);
    this.#budget = budget;
    this.#stems = new StemFinder(set, alphabet);
    const inserts = [false, true].some(
      (affix) => this.machine.operations.outputs(GAP, affix, budget).length > 1,
    );
    this.#insertions = inserts ? (set.insertions ?? 1) : 0;
  }

  /** The candidates for a word, edges included. */
  candidates(word: Cells, budget = this.#budget): Candidates {
    const lattice = this.#build(word, word.length, budget);
    return new Candidates({ ...lattice, arcs: lattice.arcs.slice(0, lattice.size) }, budget);
  }

  /** As `candidates(word).optimum(ranking)`, but quicker for a word that is met once. */
  optimum(word: Cells, ranking: Ranking, budget = this.#budget, length = word.length): Optimum {
    return new Candidates(this.#build(word, length, budget), budget).optimum(ranking);
  }

  /** Whether a word maps to itself, and to nothing else. */
  accepts(word: Cells, ranking: Ranking, budget = this.#budget): boolean {
    const { output, tied } = this.optimum(word, ranking, budget);
    return !tied && sameSegments(output, 0, output.length, word, 0, word.length);
  }

  /** The violations of the candidate that changes nothing. */
  faithful(word: Cells, budget = this.#budget): number[] {
    const violations = this.names.map(() => 0);
    let state = 0;
    budget.spend(2 * word.length + violations.length);
    this.#read(word, word.length, 0, (from, affix) => {
      const row = this.machine.row(state, from, affix, budget);
      for (const c of this.machine.marks[row[MARKS]]) violations[c]++;
      state = row[NEXT];
    });
    return violations;
  }

  /** Visits each cell, morpheme boundary and place for an insertion (GAP), in order. */
  #read(
    word: Cells,
    length: number,
    insertions: number,
    visit: (from: number, affix: boolean, marks: number, isLast: boolean) => void,
  ): void {
    this.#stems.find(word, length);
    const { start, end, suffix } = this.#stems;
    for (let i = 0; i < length; i++) {
      const id = word[i] & ID;
      const affix = i < start || i >= end;
      if (word[i] & MORPHEME || i === suffix) visit(BOUNDARY, affix, 0, false);
      if (i > 0 && !(id === EDGE && (word[i - 1] & ID) === SYLLABLE)) {
        // What is inserted between a stem and an affix belongs to the affix.
        for (let k = 0; k < insertions; k++) visit(GAP, affix || i === start, 0, false);
      }
      visit(id, affix, word[i] & ~ID, i === length - 1);
    }
  }

  #build(word: Cells, length: number, budget: Budget): Lattice {
    this.#arcs.length = 0;
    this.#states[0] = 0;
    this.#nodes = 1;
    this.#layer = 0;
    this.#marks = [];
    let layers = 0;
    this.#read(word, length, this.#insertions, (from, affix, marks, isLast) => {
      layers++;
      this.#addLayer(from, affix, marks, isLast, budget);
    });
    const bounds = this.names.map(() => 0);
    for (const list of this.#marks) {
      for (let k = 0, run = 0; k < list.length; k++) {
        run = k > 0 && list[k] === list[k - 1] ? run + 1 : 1;
        bounds[list[k]] = Math.max(bounds[list[k]], run * layers);
      }
    }
    const { cells, length: size } = this.#arcs;
    return { arcs: cells, size, nodes: this.#nodes, marks: this.#marks, bounds };
  }

  #addLayer(
    from: number,
    affix: boolean,
    cellMarks: number,
    isLast: boolean,
    budget: Budget,
  ): void {
    const { machine } = this;
    const [states, nodeOf, indexOf, marks] = [
      this.#states,
      this.#nodeOf,
      this.#indexOf,
      this.#marks,
    ];
    const tape = this.#arcs;
    const first = this.#nodes;
    const before = tape.length;
    let nodes = first;
    for (let node = this.#layer; node < first; node++) {
      const row = machine.row(states[node], from, affix, budget);
      while (nodeOf.length < machine.size) nodeOf.push(0);
      while (indexOf.length < machine.marks.length) indexOf.push(0);
      const arcs = tape.reserve(2 * row.length);
      let at = tape.length;
      for (let k = 0; k < row.length; k += ROW_ARC, at += ARC) {
        const state = isLast ? 0 : row[k + NEXT];
        let to = nodeOf[state];
        if (to < first || to >= nodes || states[to] !== state) {
          to = nodes++;
          states[to] = state;
          nodeOf[state] = to;
        }
        const id = row[k + MARKS];
        if (indexOf[id] >= marks.length || marks[indexOf[id]] !== machine.marks[id])
          indexOf[id] = marks.push(machine.marks[id]) - 1;
        arcs[at + FROM] = node;
        arcs[at + TO] = to;
        arcs[at + CELL] = row[k + OUTPUT] < 0 ? GAP : row[k + OUTPUT] | cellMarks;
        arcs[at + COST] = indexOf[id];
      }
      tape.length = at;
    }
    budget.spend((tape.length - before) >> 2);
    budget.reserve(12 * tape.length);
    this.#layer = first;
    this.#nodes = nodes;
  }
}
