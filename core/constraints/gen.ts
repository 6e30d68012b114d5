import { Budget } from "../base/budget.ts";
import { GAP } from "../segments/alignment.ts";
import type { Alphabet } from "../segments/alphabet.ts";
import { type Cells, EDGE, ID, MORPHEME, SYLLABLE, sameSegments } from "../segments/cells.ts";
import { Candidates, type Optimum } from "./candidates.ts";
import { type Constraint, type ConstraintSet, isFaithfulness } from "./constraint.ts";
import type { Input } from "./expansion.ts";
import type { Ranking } from "./lattice.ts";
import { MARKS, Machine, NEXT, type Token } from "./machine.ts";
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
  readonly #zeros: number[];

  constructor(set: ConstraintSet, alphabet: Alphabet, budget = new Budget()) {
    this.constraints = set.constraints;
    this.names = set.constraints.map(nameOf);
    this.faithfulness = set.constraints.map(isFaithfulness);
    this.machine = new Machine(set, alphabet, budget);
    this.#budget = budget;
    this.#zeros = this.names.map(() => 0);
    this.#stems = new StemFinder(set, alphabet);
    const inserts = [false, true].some(
      (affix) => this.machine.operations.outputs(GAP, affix, budget).length > 1,
    );
    this.#insertions = inserts ? (set.insertions ?? 1) : 0;
  }

  /** The candidates for a word, edges included. */
  candidates(word: Cells, budget = this.#budget, length = word.length): Candidates {
    return new Candidates(this.#read(word, length, this.#insertions, budget), budget);
  }

  optimum(word: Cells, ranking: Ranking, budget = this.#budget, length = word.length): Optimum {
    return this.candidates(word, budget, length).optimum(ranking);
  }

  /** Whether a word maps to itself, and to nothing else. */
  accepts(word: Cells, ranking: Ranking, budget = this.#budget): boolean {
    const { output, tied } = this.optimum(word, ranking, budget);
    return !tied && sameSegments(output, 0, output.length, word, 0, word.length);
  }

  /** The violations of the candidate that changes nothing. */
  faithful(word: Cells, budget = this.#budget): number[] {
    const violations = this.#zeros.slice();
    let state = 0;
    for (const token of this.#read(word, word.length, 0, budget).tokens) {
      const row = this.machine.row(state, token, budget);
      for (const c of this.machine.marks[row[MARKS]]) violations[c]++;
      state = row[NEXT];
    }
    return violations;
  }

  #read(word: Cells, length: number, insertions: number, budget: Budget): Input {
    const { machine } = this;
    const tokens: Token[] = [];
    const cellMarks: number[] = [];
    this.#stems.find(word, length);
    const { start, end, suffix } = this.#stems;
    for (let i = 0; i < length; i++) {
      const id = word[i] & ID;
      const affix = i < start || i >= end;
      if (word[i] & MORPHEME || i === suffix) tokens.push(machine.token(BOUNDARY, affix, budget));
      if (i > 0 && !(id === EDGE && (word[i - 1] & ID) === SYLLABLE)) {
        // What is inserted between a stem and an affix belongs to the affix.
        for (let k = 0; k < insertions; k++)
          tokens.push(machine.token(GAP, affix || i === start, budget));
      }
      while (cellMarks.length < tokens.length) cellMarks.push(0);
      tokens.push(machine.token(id, affix, budget));
      cellMarks.push(word[i] & ~ID);
    }
    const bounds = this.#zeros.slice();
    let work = 20 + bounds.length;
    for (const { liable } of tokens) {
      for (let k = 0; k < liable.length; k++) bounds[liable[k]]++;
      work += 2 + (liable.length >> 2);
    }
    budget.spend(work);
    return { machine, tokens, cellMarks, bounds };
  }
}
