export interface Example {
  ur: string;
  sr: string;
  row: number;
  gloss?: string;
}

/** A pair that the grammar gets wrong. */
export interface Miss extends Example {
  predicted: string;
}

/** A hypothesis that the search considered on its way to a rule. */
export interface Attempt {
  rule: string;
  n: number;
  exceptions: number;
  threshold: number;
  accepted: boolean;
}

export interface RuleEvidence {
  rule: string;
  /** Places in the training words where the rule applies. */
  n: number;
  /** Those where it should not have. */
  exceptions: number;
  /** The exceptions that the Tolerance Principle allows: N / ln N. */
  threshold: number;
  /** Some of the words that the rule changes, and some of its exceptions. */
  examples: Example[];
  counterexamples: Miss[];
  /** The windows tried, narrowest first. */
  search: Attempt[];
}

export interface RuleFindings {
  rules: RuleEvidence[];
  /** The training pairs, counted by type, that the grammar gets right. */
  fit: { correct: number; total: number };
  /** The pairs it gets wrong, up to 200 of them. */
  unexplained: Miss[];
  /** Underlying forms with more than one surface form, up to 200 of them. */
  variation: { ur: string; forms: { sr: string; freq: number; row: number }[] }[];
}
