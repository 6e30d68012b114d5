import type { Warning } from "../base/errors.ts";
import type { Corpus } from "../segments/corpus.ts";
import type { PhonotacticFindings } from "./phonotactics/findings.ts";
import type { RankingFindings } from "./ranking/findings.ts";
import type { RivalFindings } from "./rivals/findings.ts";
import type { RuleFindings } from "./rules/findings.ts";

/** How the forms were read. */
export interface Reading {
  /** Distinct pairs or words. */
  types: number;
  inventory: string[];
  segmentation: "spaces" | "letters";
  features: "built-in" | "own table";
  /** The first few forms, with spaces between their segments. */
  examples: string[];
}

export type Findings = { reading?: Reading } & Partial<
  RuleFindings & RankingFindings & PhonotacticFindings & RivalFindings
>;

export interface Report extends Findings {
  learner: string;
  /** What a file's columns were taken for. */
  columns?: Record<string, string>;
  warnings: Warning[];
}

/** `form` gives the text of a row, by its index. */
export function readingOf(
  { transcription, size, firsts }: Corpus,
  form: (row: number) => string,
): Reading {
  const { inventory, spaced, features } = transcription.saved;
  return {
    types: size,
    inventory,
    segmentation: spaced ? "spaces" : "letters",
    features: features ? "own table" : "built-in",
    examples: Array.from(firsts.subarray(0, 5), (row) =>
      transcription.write(transcription.cells(form(row)), { spaced: true }),
    ),
  };
}
