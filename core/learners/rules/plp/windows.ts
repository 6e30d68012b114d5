import type { Budget } from "../../../base/budget.ts";
import { type Cells, EDGE, ID } from "../../../segments/cells.ts";
import type { Action, Generalization } from "./generalization.ts";

/** The cases that a window is filled from, and the sites where its action is right. */
export interface Cases {
  action: Action;
  sites: number[];
  leftmost: boolean;
  right: readonly number[];
}

/** Fills windows from cases, and counts their predictions over the vocabulary. */
export class Windows {
  readonly cells: Cells;
  readonly #budget: Budget;
  // The positions of segment s are #positions[#starts[s]] up to #positions[#starts[s + 1]].
  readonly #starts: Int32Array;
  readonly #positions: Int32Array;
  readonly #masks: Int32Array;
  readonly #isRight: Uint8Array;

  constructor(cells: Cells, segments: number, budget: Budget) {
    this.cells = cells;
    this.#budget = budget;
    budget.reserve(5 * cells.length);
    const starts = new Int32Array(segments + 2);
    const positions = new Int32Array(cells.length);
    for (let i = 0; i < cells.length; i++) starts[(cells[i] & ID) + 2]++;
    for (let s = 2; s < starts.length; s++) starts[s] += starts[s - 1];
    for (let i = 0; i < cells.length; i++) positions[starts[(cells[i] & ID) + 1]++] = i;
    this.#starts = starts;
    this.#positions = positions;
    this.#masks = new Int32Array(segments);
    this.#isRight = new Uint8Array(cells.length);
  }

  /** The generalization whose cells hold the segments around the cases; none if a word is too short. */
  fill(
    { action, sites, leftmost, right }: Cases,
    before: number,
    after: number,
  ): Generalization | undefined {
    const size = before + action.width + after;
    const masks = this.#masks;
    const cells: number[][] = Array.from({ length: size }, () => []);
    for (let k = 0; k < size; k++) {
      const bit = 1 << k;
      for (const site of sites) {
        const id = this.cells[site - before + k] & ID;
        if (!(masks[id] & bit)) cells[k].push(id);
        masks[id] |= bit;
      }
    }
    this.#budget.spend(size * sites.length + 100);
    // An edge can only be the outermost cell on its side.
    const outermost = (k: number): boolean =>
      (k === 0 && before > 0) || (k === size - 1 && after > 0);
    const fits = cells.every((ids, k) => outermost(k) || !ids.includes(EDGE));
    const counts = fits ? this.#count(cells, before, right) : undefined;
    for (const ids of cells) for (const id of ids) masks[id] = 0;
    return counts && { action, sites, leftmost, before, cells, ...counts, search: [] };
  }

  /** The ids of the segments that occur. */
  segments(): number[] {
    return [...this.#masks.keys()].filter((id) => this.#starts[id + 1] > this.#starts[id]);
  }

  #count(
    window: number[][],
    before: number,
    right: readonly number[],
  ): { n: number; exceptions: number } {
    const { cells } = this;
    const starts = this.#starts;
    const positions = this.#positions;
    const masks = this.#masks;
    const isRight = this.#isRight;
    const sizes = window.map((ids) =>
      ids.reduce((sum, id) => sum + starts[id + 1] - starts[id], 0),
    );
    const rarest = sizes.indexOf(Math.min(...sizes));
    this.#budget.spend(sizes[rarest] + right.length);
    for (const site of right) isRight[site] = 1;
    let n = 0;
    let correct = 0;
    for (const id of window[rarest]) {
      for (let p = starts[id]; p < starts[id + 1]; p++) {
        const first = positions[p] - rarest;
        if (first < 0 || first + window.length > cells.length) continue;
        let k = 0;
        while (k < window.length && (masks[cells[first + k] & ID] >> k) & 1) k++;
        if (k < window.length) continue;
        const site = first + before;
        // Edges alternate, first and last. A gap before a first edge lies between two words.
        if (
          id === EDGE &&
          window.length <= 2 &&
          (cells[site] & ID) === EDGE &&
          (cells[site - 1] & ID) === EDGE
        ) {
          if ((p - starts[id]) % 2 !== (rarest < before ? 0 : 1)) continue;
        }
        n++;
        correct += isRight[site];
      }
    }
    for (const site of right) isRight[site] = 0;
    return { n, exceptions: n - correct };
  }
}
