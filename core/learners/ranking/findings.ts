import type { RankingArgument } from "./arguments.ts";
import type { Hasse } from "./hasse.ts";
import type { RankedTableau } from "./ranked.ts";
import type { Typology } from "./typology.ts";

export interface RankingFindings {
  /** Constraint names, from the top. For gla and maxent, in the order of their values or weights. */
  strata: string[][];
  /** The constraints that were taken for faithfulness. */
  faithfulness: string[];
  /** Stochastic OT's ranking values, by constraint. */
  values: Record<string, number>;
  weights: Record<string, number>;
  /** The natural logarithm of the probability of the data, under maxent. */
  logLikelihood: number;
  /** The errors that an error-driven learner made on its way. */
  errors: number;
  /** Every typed tableau; from pairs, those of a few telling words. */
  tableaux: RankedTableau[];
  /** Winner-loser pairs that together show all that the data show, with none to spare. */
  arguments: RankingArgument[];
  hasse: Hasse;
  /** With the option `typology`. */
  typology: Typology;
}
