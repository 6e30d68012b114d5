import type { LearnerEntry, ModelKind } from "../entry.ts";

export const rivalLearners: LearnerEntry[] = [];

export const rivalKinds: ModelKind[] = [];
