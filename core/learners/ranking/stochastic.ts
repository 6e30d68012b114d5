import * as z from "zod";
import type { Budget } from "../../base/budget.ts";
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
