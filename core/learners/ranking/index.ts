import type { LearnerEntry, ModelKind } from "../entry.ts";

export const rankingLearners: LearnerEntry[] = [];

export const rankingKinds: ModelKind[] = [];
