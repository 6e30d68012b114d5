export type PhonotacticFindings = object;
