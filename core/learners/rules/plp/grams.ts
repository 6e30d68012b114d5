import type { Budget } from "../../../base/budget.ts";
import { type Cells, ID, type Lexicon } from "../../../segments/cells.ts";

/** The sites whose n-grams the classes still admit. Bit k of a segment's mask admits it to cell k. */
export class Grams {
  size: number;
  readonly #cells: Cells;
  readonly #before: number;
  readonly #length: number;
  readonly #masks: Int32Array;
  readonly #budget: Budget;
  readonly #sites: Int32Array;

  constructor(
    { cells, starts, size }: Lexicon,
    before: number,
    length: number,
    masks: Int32Array,
    budget: Budget,
  ) {
    const sites = new Int32Array(cells.length);
    const [first, room] = [Math.max(before, 1), Math.max(length - before, 1)];
    let count = 0;
    for (let w = 0; w < size; w++) {
      for (let site = starts[w] + first; site <= starts[w + 1] - room; site++)
        sites[count++] = site;
    }
    this.size = count;
    this.#cells = cells;
    this.#before = before;
    this.#length = length;
    this.#masks = masks;
    this.#budget = budget;
    this.#sites = sites;
    for (let cell = 0; cell < length; cell++) this.narrow(cell);
  }

  /** Drops the sites that a cell no longer admits, after its masks have changed. */
  narrow(cell: number): void {
    const [cells, sites, masks, offset] = [
      this.#cells,
      this.#sites,
      this.#masks,
      cell - this.#before,
    ];
    const { size } = this;
    let kept = 0;
    for (let i = 0; i < size; i++) {
      sites[kept] = sites[i];
      kept += (masks[cells[sites[i] + offset] & ID] >> cell) & 1;
    }
    this.size = kept;
    this.#budget.spend((size >> 1) + 20 * masks.length);
  }

  countAmong(sites: number[]): number {
    const [cells, masks, length] = [this.#cells, this.#masks, this.#length];
    let count = 0;
    for (const site of sites) {
      let admitted = 1;
      for (let k = 0, i = site - this.#before; k < length; k++, i++)
        admitted &= masks[cells[i] & ID] >> k;
      count += admitted;
    }
    return count;
  }

  /** How often each segment stands in a cell. */
  tally(cell: number): Int32Array {
    const [cells, sites, offset] = [this.#cells, this.#sites, cell - this.#before];
    const { size } = this;
    const counts = new Int32Array(this.#masks.length);
    for (let i = 0; i < size; i++) counts[cells[sites[i] + offset] & ID]++;
    this.#budget.spend(size >> 1);
    return counts;
  }
}
