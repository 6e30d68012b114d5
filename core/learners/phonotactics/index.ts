import type { LearnerEntry, ModelKind } from "../entry.ts";

export const phonotacticLearners: LearnerEntry[] = [];

export const phonotacticKinds: ModelKind[] = [];
