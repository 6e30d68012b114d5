export type { RivalFindings } from "./findings.ts";
