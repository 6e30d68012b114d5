import type { Budget } from "../../../base/budget.ts";
import type { Candidates } from "../../../constraints/candidates.ts";
import type { Gen } from "../../../constraints/gen.ts";
import type { Cells } from "../../../segments/cells.ts";
import { type Erc, ercOf } from "../../ranking/erc.ts";
import { beats, rivalOf, type Strata } from "../acceptance.ts";

/** What it takes for a word to beat one rival. */
export interface Condition extends Erc {
  word: Cells;
  rival: Cells;
}

/** Forms keep their candidates until these take up this many numbers in all. */
const KEPT = 2 ** 20;

/** The surface forms that one learner tries under many rankings, each made once. */
export class Forms {
  readonly gen: Gen;
  readonly budget: Budget;
  room = KEPT;
  readonly #forms = new Map<string, Form>();

  constructor(gen: Gen, budget: Budget) {
    this.gen = gen;
    this.budget = budget;
  }

  of(cells: Cells): Form {
    const key = cells.join();
    this.budget.spend(50 + 5 * cells.length);
    let form = this.#forms.get(key);
    if (!form) {
      this.budget.reserve(4 * KEPT + this.#forms.size * (400 + 24 * this.gen.names.length));
      form = new Form(cells, this);
      this.#forms.set(key, form);
    }
    return form;
  }
}

/** A surface form recast as an underlying form. A ranking accepts it if it comes out unchanged. */
export class Form {
  readonly cells: Cells;
  readonly #forms: Forms;
  readonly #faithful: number[];
  #candidates: Candidates | undefined;
  /** The violations of rivals that have beaten it before, less its own. */
  readonly #margins: number[][] = [];

  constructor(cells: Cells, forms: Forms) {
    this.cells = cells;
    this.#forms = forms;
    this.#faithful = forms.gen.faithful(cells);
  }

  /** What a ranking must do for the form to beat its best rival; `undefined` if it is accepted. */
  condition(strata: Strata): Condition | undefined {
    this.#forms.budget.spend(100 + 5 * this.#faithful.length);
    const rival = rivalOf(this.cells, this.#faithful, this.#all(), strata);
    if (!rival) return undefined;
    const faithful = this.#faithful;
    const margin = rival.violations.map((count, c) => count - faithful[c]);
    if (this.#margins.length < 4) this.#margins.push(margin);
    return { ...ercOf(faithful, rival.violations), word: this.cells, rival: rival.output };
  }

  acceptedBy(strata: Strata): boolean {
    return this.#margins.every((margin) => beats(margin, strata)) && !this.condition(strata);
  }

  #all(): Candidates {
    if (this.#candidates) return this.#candidates;
    const candidates = this.#forms.gen.candidates(this.cells);
    this.#forms.room -= candidates.lattice.size + 64;
    if (this.#forms.room > 0) this.#candidates = candidates;
    return candidates;
  }
}
