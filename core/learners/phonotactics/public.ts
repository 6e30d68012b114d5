export type { PhonotacticFindings } from "./findings.ts";
