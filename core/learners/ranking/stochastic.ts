import * as z from "zod";
import type { Budget } from "../../base/budget.ts";
import type { Random } from "../../base/random.ts";
import type { Tableau } from "./data.ts";
import type { Erc } from "./erc.ts";

const value = z.number().min(-1e6).max(1e6);

export const glaOptions = {
  steps: z
    .int()
    .min(0)
    .max(1e10)
    .default(200_000)
    .describe("How many data it hears in all. Not used when data come one at a time"),
  noise: value.min(0).default(2).describe("The standard deviation of the evaluation noise"),
  plasticity: value.positive().default(1).describe("How far an error moves a constraint, at first"),
  stages: z
    .int()
    .min(1)
    .max(1000)
    .default(4)
    .describe("The steps are shared equally among this many stages"),
  decay: z
    .number()
    .positive()
    .max(1)
    .default(0.1)
    .describe("What the plasticity is multiplied by after each stage"),
  initialMarkedness: value.default(100).describe("Where markedness constraints start"),
  initialFaithfulness: value.default(95).describe("Where faithfulness constraints start"),
};

export type GlaOptions = z.output<z.ZodObject<typeof glaOptions>>;

const STEPS_PER_REPORT = 1 << 16;

/** Calls `learn` for each run of steps in the schedule. */
export function followSchedule(
  { steps, stages, plasticity, decay }: GlaOptions,
  budget: Budget,
  learn: (steps: number, plasticity: number) => void,
): void {
  for (let stage = 1, done = 0, size = plasticity; stage <= stages; stage++, size *= decay) {
    for (const end = Math.floor((steps * stage) / stages); done < end; ) {
      const run = Math.min(STEPS_PER_REPORT, end - done);
      learn(run, size);
      done += run;
      budget.progress("ranking", done, steps);
    }
  }
}

/** The ranking values of Stochastic OT, and the Gradual Learning Algorithm's update (Boersma & Hayes 2001). */
export class RankingValues {
  readonly values: Float64Array;
  errors = 0;
  readonly #plasticities: number[] | undefined;
  readonly #fixed: Erc[];

  /** `fixed` must be sorted so that a constraint is dominated before it dominates. */
  constructor(initial: number[], plasticities?: number[], fixed: Erc[] = []) {
    this.values = Float64Array.from(initial);
    this.#plasticities = plasticities;
    this.#fixed = fixed;
    this.#keepFixed(1);
  }

  /** Promotes what prefers the observed form and demotes what prefers the learner's own. */
  correct(observed: number[], own: number[], plasticity: number): void {
    this.errors++;
    for (let c = 0; c < observed.length; c++) {
      this.values[c] +=
        Math.sign(own[c] - observed[c]) * plasticity * (this.#plasticities?.[c] ?? 1);
    }
    this.#keepFixed(plasticity);
  }

  /** Without the dust that adding fractions leaves. */
  rounded(): number[] {
    return Array.from(this.values, (x) => Number(x.toFixed(6)) + 0);
  }

  #keepFixed(gap: number): void {
    const { values } = this;
    for (const { w, l } of this.#fixed)
      if (values[l[0]] >= values[w[0]]) values[l[0]] = values[w[0]] - gap;
  }
}

/** Gaussian evaluation noise, by Marsaglia's polar method. */
export class Noise {
  readonly random: Random;
  readonly #deviation: number;
  readonly #draws = new Float64Array(64);
  #left = 0;

  constructor(deviation: number, random: Random) {
    this.#deviation = deviation;
    this.random = random;
  }

  next(): number {
    if (this.#left === 0) this.#refill();
    return this.#draws[--this.#left];
  }

  /** Writes in `order` the constraints from the top, at one moment of evaluation. */
  rank(values: ArrayLike<number>, order: Int32Array, heights: Float64Array): void {
    // Insertion sort, since the last order is nearly right.
    for (let i = 0; i < order.length; i++) {
      const c = order[i];
      const height = values[c] + this.next();
      let j = i;
      for (; j > 0 && heights[j - 1] < height; j--) {
        heights[j] = heights[j - 1];
        order[j] = order[j - 1];
      }
      heights[j] = height;
      order[j] = c;
    }
  }

  #refill(): void {
    const draws = this.#draws;
    while (this.#left < draws.length) {
      const x = 2 * this.random.next() - 1;
      const y = 2 * this.random.next() - 1;
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      // With no noise to speak of, a trace of it still breaks ties between equal values at random.
      const scale = (this.#deviation || 1e-9) * Math.sqrt((-2 * Math.log(square)) / square);
      draws[this.#left++] = x * scale;
      draws[this.#left++] = y * scale;
    }
  }
}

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
