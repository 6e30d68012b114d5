import type { Warning } from "../../base/errors.ts";
import { rowOf, type Word } from "../../segments/corpus.ts";
import type { PhonotacticFindings } from "./findings.ts";
import { rounded, sum } from "./numbers.ts";
import type { Entry } from "./sample.ts";

const MOST_LISTED = 100;

/** The training words that a grammar does not accept, the most frequent first, and a warning of them. */
export function rejectedOf(
  entries: Entry[],
  legal: boolean[],
  rows: Word[],
): Pick<PhonotacticFindings, "rejected" | "noise"> & { warnings: Warning[] } {
  const all = entries.filter((_, w) => !legal[w]).sort((a, b) => b.count - a.count);
  const counted = (some: Entry[]): number => sum(some.map(({ count }) => count));
  const rejected = all.slice(0, MOST_LISTED).map(({ first, count }) => ({
    word: rows[first].word,
    row: rowOf(rows, first),
    count: rounded(count, 12),
  }));
  const named = rejected.slice(0, 5).map(({ word }) => word);
  const message = `The grammar rejects ${all.length} of the ${entries.length} distinct training words, as slips or exceptions: ${named.join(", ")}${all.length > named.length ? ", …" : "."}`;
  return {
    rejected,
    noise: rounded(counted(all) / counted(entries), 4),
    warnings: all.length > 0 ? [{ message, row: rejected[0].row }] : [],
  };
}
