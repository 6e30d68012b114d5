export { BUILT_IN_SETS } from "../../constraints/built-in.ts";
export type { RankingArgument } from "./arguments.ts";
export type { Tableau, TableauData } from "./data.ts";
export type { RankingFindings } from "./findings.ts";
export type { Hasse } from "./hasse.ts";
export type { RankedCandidate, RankedTableau } from "./ranked.ts";
export { tableau, typology } from "./tools.ts";
export type { Typology } from "./typology.ts";
