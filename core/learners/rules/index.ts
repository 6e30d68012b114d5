import * as z from "zod";
import { checkRules, RulePredictor, type SavedRules } from "../../models/rules.ts";
import { pairCorpus } from "../../segments/corpus.ts";
import type { LearnerEntry, ModelKind } from "../entry.ts";
import { learnedRules } from "./evidence.ts";
import { learnPlp } from "./plp/batch.ts";
import { IncrementalPlp } from "./plp/incremental.ts";
import { learnPlpPlus } from "./plus/learner.ts";

const plpPlus: LearnerEntry = {
  name: "plp-plus",
  summary:
    "The shortest grammar with its exceptions: interacting rules, harmony on tiers, and variation.",
  citation: "Builds on Belth (2023)",
  data: ["pairs"],
  options: z.strictObject({}),
  learn(task) {
    const corpus = pairCorpus(task.pairs, task);
    const rules = learnPlpPlus(corpus, task.budget);
    const learned = learnedRules(rules, corpus, task.pairs, task.budget, true);
    const { fit, warnings } = learned.report;
    if (fit && fit.correct < fit.total / 2 && rules.every(({ rule }) => rule.rate === undefined)) {
      const advice =
        "Check that each row holds an underlying form and the surface form of the same word.";
      warnings.push({
        message: `The grammar gets only ${fit.correct} of ${fit.total} pairs right. ${advice}`,
      });
    }
    return learned;
  },
};

const plp: LearnerEntry<{ maxContext: number }> = {
  name: "plp",
  summary:
    "Parsimonious Local Phonology, as published: the narrowest window that the Tolerance Principle accepts.",
  citation: "Belth (2023), section 2",
  data: ["pairs"],
  options: z.strictObject({
    maxContext: z
      .int()
      .min(0)
      .max(12)
      .default(5)
      .describe("The most segments of context that a rule may have"),
  }),
  learn(task) {
    const corpus = pairCorpus(task.pairs, task);
    const rules = learnPlp(corpus, task.options.maxContext, task.budget);
    return learnedRules(rules, corpus, task.pairs, task.budget);
  },
  incremental: (task) => new IncrementalPlp(task),
};

const identity: LearnerEntry = {
  name: "identity",
  summary: "The baseline: every word surfaces as it is.",
  citation: "Belth (2023), section 4.1.1",
  data: ["pairs"],
  options: z.strictObject({}),
  learn: (task) => learnedRules([], pairCorpus(task.pairs, task), task.pairs, task.budget),
};

export const ruleLearners: LearnerEntry[] = [plpPlus, plp, identity];

export const ruleKind: ModelKind<SavedRules> = {
  kind: "rules",
  check: checkRules,
  open: (saved) => new RulePredictor(saved),
};
