export type {
  ConditionEvidence,
  InducedConstraint,
  PairEvidence,
  PhonotacticFindings,
} from "./findings.ts";
