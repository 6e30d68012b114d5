export type RivalFindings = object;
