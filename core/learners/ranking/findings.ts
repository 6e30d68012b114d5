export type RankingFindings = object;
