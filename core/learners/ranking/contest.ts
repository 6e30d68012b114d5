import type { Tableau } from "./data.ts";
import type { Noise } from "./noise.ts";

/** One tableau, ready to be evaluated again and again. Noise is drawn only where it can matter. */
export class Contest {
  /** The work done so far, for the caller to spend and reset. */
  steps = 0;
  /** The constraints that tell some candidates apart. */
  readonly #constraints: number[];
  /** Their violations, a column after a column. */
  readonly #marks: number[];
  readonly #heights: number[];
  readonly #alive: number[];

  constructor({ candidates }: Tableau) {
    const first = candidates[0].violations;
    this.#constraints = [...first.keys()].filter((c) =>
      candidates.some(({ violations }) => violations[c] !== first[c]),
    );
    this.#marks = this.#constraints.flatMap((c) =>
      candidates.map(({ violations }) => violations[c]),
    );
    this.#heights = this.#constraints.map(() => 0.5);
    this.#alive = candidates.map(() => 0);
  }

  /** The index of the winner under noise. Candidates with the same violations win at random. */
  winner(values: Float64Array, noise: Noise): number {
    const constraints = this.#constraints;
    const heights = this.#heights;
    const marks = this.#marks;
    const alive = this.#alive;
    let count = alive.length;
    for (let k = 0; k < heights.length; k++) heights[k] = values[constraints[k]] + noise.next();
    for (let i = 0; i < count; i++) alive[i] = i;
    let work = 16 + 8 * heights.length;
    for (let left = heights.length; left > 0 && count > 1; left--) {
      let top = 0;
      for (let k = 1; k < heights.length; k++) if (heights[k] > heights[top]) top = k;
      heights[top] = -Infinity;
      work += heights.length + 2 * count;
      const column = top * alive.length;
      let fewest = Infinity;
      let kept = 0;
      for (let i = 0; i < count; i++) {
        const violations = marks[column + alive[i]];
        if (violations > fewest) continue;
        if (violations < fewest) kept = 0;
        fewest = violations;
        alive[kept++] = alive[i];
      }
      count = kept;
    }
    this.steps += work >> 2;
    return alive[count > 1 ? noise.random.int(count) : 0];
  }
}
