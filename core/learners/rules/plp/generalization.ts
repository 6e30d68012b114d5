import type { Rule, Term } from "../../../rules/rule.ts";
import { GAP } from "../../../segments/alignment.ts";
import type { Alphabet, Change } from "../../../segments/alphabet.ts";
import type { Transcription } from "../../../segments/transcription.ts";
import type { Attempt } from "../findings.ts";
import type { Discrepancy } from "../stage.ts";
import { difference, naturalClass, termOf } from "../terms.ts";

/** What a generalization does (Belth's 7): insert, delete, set features, or else replace. */
export interface Action {
  /** Equal for the same change to different segments. */
  key: string;
  /** 0 for an insertion, otherwise 1. */
  width: number;
  to: number[];
  change?: Change;
}

/** A sequence of sets of segments and an action on one of them (section 2.2.1). */
export interface Generalization {
  action: Action;
  /** The discrepancies it was built from. */
  sites: number[];
  /** Whether ambiguous alignments were resolved to the left. */
  leftmost: boolean;
  /** The number of cells before the target. */
  before: number;
  cells: number[][];
  n: number;
  exceptions: number;
  search: Attempt[];
}

export function actionOf({ from, to }: Discrepancy, alphabet: Alphabet): Action {
  if (from === GAP) return { key: `insert ${to}`, width: 0, to };
  const change = to.length > 0 ? difference(alphabet, from, to[0]) : [];
  // Two segments of a user's table can have the same features, and then only a symbol will do.
  if (change.length === 0 || alphabet.change(from, change) !== to[0]) {
    return { key: `replace ${to}`, width: 1, to };
  }
  return { key: `set ${change.join(" ")}`, width: 1, to, change };
}

/** Several features changing on one segment read best as that segment's replacement: ɔ → u. */
export function setsFeatures({ action, cells, before }: Generalization): boolean {
  return action.change !== undefined && (action.change.length === 1 || cells[before].length > 1);
}

/** The rule schemas of (9). `terms` replaces the sets of segments with natural classes. */
export function ruleOf(
  generalization: Generalization,
  transcription: Transcription,
  terms: Term[] = generalization.cells.map((ids) => termOf(transcription, ids)),
): Rule {
  const { action, before } = generalization;
  return {
    left: terms.slice(0, before),
    target: terms.slice(before, before + action.width),
    right: terms.slice(before + action.width),
    output:
      action.change && setsFeatures(generalization)
        ? [{ values: naturalClass(transcription.alphabet, action.change) }]
        : action.to.map((id) => ({ symbol: transcription.spell(id) })),
  };
}
