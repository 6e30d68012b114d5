import type { LearnerEntry, ModelKind } from "../entry.ts";
import { generatorKind } from "./generator-model.ts";
import { glaOnPairs, glaOnTableaux } from "./gla.ts";
import { maxent } from "./maxent.ts";
import { strictLearners } from "./strict.ts";
import { tableauxKind } from "./tableaux-model.ts";

export const rankingLearners: LearnerEntry[] = [
  ...strictLearners,
  glaOnTableaux,
  glaOnPairs,
  maxent,
];

export const rankingKinds: ModelKind[] = [tableauxKind, generatorKind];
