export type { RankingFindings } from "./findings.ts";
