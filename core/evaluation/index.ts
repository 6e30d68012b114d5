export { evaluate } from "./evaluate.ts";
export type { Mistake, Tally } from "./material.ts";
export { type EvaluateRequest, evaluateSchema, type OwnLearner, type Testable } from "./request.ts";
export type { Evaluation, Result, Trial } from "./results.ts";
export { deviation, mean, pairedTTest, pearson, spearman, type TTest } from "./statistics.ts";
