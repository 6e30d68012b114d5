import * as z from "zod";
import { checkRules, RulePredictor, type SavedRules } from "../../models/rules.ts";
import { pairCorpus } from "../../segments/corpus.ts";
import type { LearnerEntry, ModelKind } from "../entry.ts";

const identity: LearnerEntry = {
  name: "identity",
  summary: "The baseline: every word surfaces as it is.",
  citation: "Belth (2023), section 4.1.1",
  data: ["pairs"],
  options: z.strictObject({}),
  learn(task) {
    const { transcription, warnings } = pairCorpus(task.pairs, task);
    const model = { kind: "rules", transcription: transcription.saved, rules: [] };
    return { model, report: { warnings } };
  },
};

export const ruleLearners: LearnerEntry[] = [identity];

export const ruleKind: ModelKind<SavedRules> = {
  kind: "rules",
  check: checkRules,
  open: (saved) => new RulePredictor(saved),
};
