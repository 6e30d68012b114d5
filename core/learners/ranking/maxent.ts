import * as z from "zod";
import { minimise } from "../../base/minimise.ts";
import type { LearnerEntry } from "../entry.ts";
import type { TableauData } from "./data.ts";
import { Likelihood } from "./likelihood.ts";
import { type Curved, newton } from "./newton.ts";
import { learnedFromTableaux } from "./outcome.ts";
import { attested, finder, tableOf } from "./table.ts";

/** A Newton step costs the cube of the number of constraints. */
const MOST_FOR_NEWTON = 500;

const mu = z.number().min(-1e6).max(1e6);
const sigma2 = z.number().min(1e-12).max(1e15);

const options = z.strictObject({
  mu: mu.default(0).describe("The mean of the Gaussian prior on each weight"),
  sigma2: sigma2.default(100_000).describe("Its variance"),
  priors: z
    .array(z.strictObject({ constraint: z.string(), mu: mu.optional(), sigma2: sigma2.optional() }))
    .default([])
    .describe("Other priors for single constraints"),
  negative: z.boolean().default(false).describe("Allow weights below zero"),
});

export const maxent: LearnerEntry<z.output<typeof options>> = {
  name: "maxent",
  summary: "Maximum Entropy grammar: the constraint weights under which the data are likeliest.",
  citation: "Goldwater & Johnson (2003)",
  data: ["tableaux"],
  options,
  containsTrainingWords: true,
  learn({ tableaux, options: { mu, sigma2, priors, negative }, budget }) {
    const table = tableOf(tableaux as TableauData, budget);
    const means = table.names.map(() => mu);
    const variances = table.names.map(() => sigma2);
    const find = finder(table.constraints);
    for (const prior of priors) {
      const c = find(prior.constraint, "options.priors");
      [means[c], variances[c]] = [prior.mu ?? mu, prior.sigma2 ?? sigma2];
    }
    const data = new Likelihood(attested(table), means.length, budget);
    const objective: Curved = (weights, gradient, hessian) => {
      let cost = data.cost(weights, gradient, hessian);
      for (const [c, weight] of weights.entries()) {
        cost += (weight - means[c]) ** 2 / (2 * variances[c]);
        gradient[c] += (weight - means[c]) / variances[c];
        if (hessian) hessian[c * weights.length + c] += 1 / variances[c];
      }
      return cost;
    };
    const floor = negative ? -Infinity : 0;
    const curvature = data.spread.map((spread, c) => spread + 1 / variances[c]);
    const point =
      means.length <= MOST_FOR_NEWTON
        ? newton(objective, means, floor, curvature, budget)
        : minimise(objective, means, { lower: means.map(() => floor), curvature, iterations: 5000 })
            .point;
    const logLikelihood =
      Number((-data.cost(point, new Float64Array(point.length))).toPrecision(10)) + 0;
    const weights = Array.from(point, (weight) => Number(weight.toPrecision(7)) + 0);
    const warnings =
      table.fixed.length > 0 ? [{ message: "maxent has no use for the fixed rankings." }] : [];
    return learnedFromTableaux(table, { weights }, { logLikelihood, warnings }, budget);
  },
};
