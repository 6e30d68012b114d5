import type { Budget } from "../../../base/budget.ts";
import { ID, type Lexicon } from "../../../segments/cells.ts";

/** The sites whose n-grams the classes still admit. Bit k of a segment's mask admits it to cell k. */
export class Grams {
  size = 0;
  readonly #forms: Lexicon;
  readonly #before: number;
  readonly #length: number;
  readonly #budget: Budget;
  readonly #sites: Int32Array;

  constructor(forms: Lexicon, before: number, length: number, masks: Int32Array, budget: Budget) {
    this.#forms = forms;
    this.#before = before;
    this.#length = length;
    this.#budget = budget;
    this.#sites = new Int32Array(forms.cells.length);
    const { starts } = forms;
    for (let w = 0; w < forms.size; w++) {
      const last = starts[w + 1] - Math.max(length - before, 1);
      for (let site = starts[w] + Math.max(before, 1); site <= last; site++) {
        if (this.#admits(site, masks)) this.#sites[this.size++] = site;
      }
    }
    budget.spend(forms.cells.length);
  }

  keep(masks: Int32Array): void {
    const sites = this.#sites;
    const total = this.size;
    this.size = 0;
    for (let i = 0; i < total; i++)
      if (this.#admits(sites[i], masks)) sites[this.size++] = sites[i];
    this.#budget.spend(total + masks.length * 20);
  }

  countAmong(sites: number[], masks: Int32Array): number {
    let count = 0;
    for (const site of sites) if (this.#admits(site, masks)) count++;
    return count;
  }

  /** How often each segment stands in a cell. */
  tally(cell: number, segments: number): Int32Array {
    const { cells } = this.#forms;
    const sites = this.#sites;
    const offset = cell - this.#before;
    const counts = new Int32Array(segments);
    for (let i = 0; i < this.size; i++) counts[cells[sites[i] + offset] & ID]++;
    this.#budget.spend(this.size >> 1);
    return counts;
  }

  #admits(site: number, masks: Int32Array): boolean {
    const { cells } = this.#forms;
    for (let k = 0, i = site - this.#before; k < this.#length; k++, i++) {
      if (!((masks[cells[i] & ID] >> k) & 1)) return false;
    }
    return true;
  }
}
