import type { Grammar } from "../../../rules/grammar.ts";
import { ID, Tape } from "../../../segments/cells.ts";
import type { Discrepancy } from "../stage.ts";
import type { Level, Theory } from "./theory.ts";

/** A discrepancy, with the errors that would go if a rule mended each of its sites. */
export interface Lead extends Discrepancy {
  gains: Uint8Array;
  gain: number;
}

/** Longer words lend their cases only to the last place in the order: a derivation for each is quadratic. */
const LONGEST = 100;

/** What a new rule could still mend at one place in the order. */
export class Residue {
  readonly theory: Theory;
  readonly position: number;
  readonly level: Level;
  /** Every discrepancy at this level, even one that later rules see to: there, a new rule is harmless. */
  readonly leads: Lead[];
  readonly #rest: Grammar;
  readonly #form = new Tape();

  constructor(theory: Theory, position: number) {
    this.theory = theory;
    this.position = position;
    this.level = theory.level(position);
    this.#rest = theory.grammar(theory.rules.slice(position));
    this.leads = this.level.stage.discrepancies.map((discrepancy) => this.lead(discrepancy));
  }

  /** Weighs a change of `width` cells to `to` at each site, by deriving the word to the end. */
  lead(discrepancy: Discrepancy, width = discrepancy.from < 0 ? 0 : 1): Lead {
    const { sites, words, to } = discrepancy;
    const { theory } = this;
    const { cells, starts } = this.level.forms;
    const form = this.#form;
    const isLast = this.#rest.rewriters.length === 0 && width < 2;
    const gains = new Uint8Array(sites.length);
    let gain = 0;
    for (let i = 0; i < sites.length; i++) {
      const w = words[i];
      if (theory.errors[w] === 0) continue;
      let saved = to.length || 1;
      if (!isLast && starts[w + 1] - starts[w] > LONGEST) saved = 0;
      else if (!isLast) {
        form.length = 0;
        form.append(cells, starts[w], sites[i]);
        form.append(to);
        form.append(cells, sites[i] + width, starts[w + 1]);
        if (width > 0) form.cells[sites[i] - starts[w]] |= cells[sites[i]] & ~ID;
        saved = theory.errors[w] - theory.errorsOf(w, this.#rest, form.cells, 0, form.length);
      }
      gains[i] = Math.max(0, Math.min(saved, 8));
      gain += gains[i];
    }
    theory.vocabulary.budget.spend(sites.length + 20);
    return { ...discrepancy, gains, gain };
  }
}
