export { Budget, type Limits, type Progress, type RunOptions } from "./base/budget.ts";
export { type ErrorCode, PhonolearnError, type Place, type Warning } from "./base/errors.ts";
export { Random } from "./base/random.ts";
export * from "./evaluation/index.ts";
export {
  dataKindOf,
  type IncrementalLearner,
  learn,
  learner,
  load,
  writeGrammar,
} from "./learn.ts";
export { type DataKind, parseWith } from "./learners/entry.ts";
export * from "./learners/phonotactics/public.ts";
export * from "./learners/ranking/public.ts";
export { type LearnerDescription, learners } from "./learners/registry.ts";
export type { Reading, Report } from "./learners/report.ts";
export * from "./learners/rivals/public.ts";
export type { Attempt, Example, Miss, RuleEvidence } from "./learners/rules/findings.ts";
export type {
  ExplainOptions,
  Model,
  SavedModel,
  Step,
  Variant,
  WordRecord,
} from "./models/model.ts";
export type { SavedRules } from "./models/rules.ts";
export { type LearnRequest, pairSchema, requestSchema, wordSchema } from "./request.ts";
export type { Pair, Word } from "./segments/corpus.ts";
export { generateTableaux } from "./tableaux.ts";
