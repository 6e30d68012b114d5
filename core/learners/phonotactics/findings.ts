/** What `edbpr` knows about one constraint outranking another. */
export interface PairEvidence {
  above: string;
  below: string;
  /** That the pair is needed, after scaling against its opposite. */
  probability: number;
  unscaled: number;
  /** The words that need it, with their counts. */
  reinforcements: number;
  /** The share of random outputs that need it: of rankings that have the pair, and of all. */
  rateIfTrue: number;
  rateOverall: number;
}

/** What `edbpr-plus` knows about "one of these constraints outranks all of those". */
export interface ConditionEvidence {
  oneOf: string[];
  above: string[];
  /** That the language needs it. */
  probability: number;
  /** The words that it lets in, with their counts, and the share of random strings. */
  words: number;
  share: number;
  examples: string[];
}

/** A constraint that `mdl` or `induction` made up. */
export interface InducedConstraint {
  constraint: string;
  /**
   * No word may break a `ban`. A `restriction` is broken only where a ban forces it or a `licence`,
   * a faithfulness constraint, protects it. A `tendency` only lowers the score.
   */
  role: "ban" | "restriction" | "licence" | "tendency";
  weight?: number;
}

export interface PhonotacticFindings {
  /** Both of Albro's measures, by constraint: sections 2.1.1 and B.2. */
  permissiveness: { constraint: string; windows: number; identities: number }[];
  rankingPairs: PairEvidence[];
  /** Likely pairs that run in a circle: each constraint over the next, and the last over the first. */
  cycles: string[][];
  conditions: ConditionEvidence[];
  induced: InducedConstraint[];
  /** The training words that the grammar rejects, as slips or exceptions: the first 100. */
  rejected: { word: string; row: number; count: number }[];
  /** Their share of all the words, by count. */
  noise: number;
}
