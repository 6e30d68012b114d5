import { PhonolearnError } from "../../base/errors.ts";
import { type Cells, EDGE, ID, MORPHEME, sameSegments, wordAt } from "../../segments/cells.ts";
import type { WordCorpus } from "../../segments/corpus.ts";

/** A word type of the training data. */
export interface Entry {
  /** With an edge at each end. */
  cells: Cells;
  count: number;
  /** The index of the first row that has it. */
  first: number;
}

/** The words that occur, shortest first, so that no result depends on the order of rows. */
export function entriesOf({ words, counts, firsts }: WordCorpus): Entry[] {
  const entries = Array.from(counts, (count, i) => ({
    cells: wordAt(words, i).map((cell) => cell & (ID | MORPHEME)),
    count,
    first: firsts[i],
  })).filter(({ count }) => count > 0);
  if (entries.length > 0) return entries.sort(byWord);
  const message = "Every word has a frequency of 0, so there is nothing to learn from.";
  throw new PhonolearnError(message, { field: "words" });
}

/** As `entriesOf`, with morpheme boundaries dropped and phrases taken apart at their `#`. */
export function plainEntriesOf(corpus: WordCorpus): Entry[] {
  const words = entriesOf(corpus).flatMap((entry) => {
    const cells = entry.cells.map((cell) => cell & ID);
    const edges = Array.from(cells.keys()).filter((i) => cells[i] === EDGE);
    const parts = edges.slice(1).map((end, k) => cells.subarray(edges[k], end + 1));
    const spoken = parts.filter(({ length }) => length > 2);
    return (spoken.length > 0 ? spoken : [parts[0]]).map((part) => ({ ...entry, cells: part }));
  });
  const entries: Entry[] = [];
  for (const entry of words.sort(byWord)) {
    const last = entries.at(-1);
    if (last && sameWord(last.cells, entry.cells)) last.count += entry.count;
    else entries.push(entry);
  }
  return entries;
}

export function sameWord(a: Cells, b: Cells): boolean {
  return sameSegments(a, 0, a.length, b, 0, b.length);
}

function byWord(a: Entry, b: Entry): number {
  const at = a.cells.findIndex((cell, i) => cell !== b.cells[i]);
  return (
    a.cells.length - b.cells.length || (at < 0 ? a.first - b.first : a.cells[at] - b.cells[at])
  );
}

/**
 * How much evidence each word is. A word heard again says less than a new word does, so counts are
 * raised to `damping`: 0 counts types and 1 tokens. The rarest word is 1, whatever the unit.
 */
export function evidenceOf(entries: Entry[], damping: number): Float64Array {
  const least = entries.reduce((low, { count }) => Math.min(low, count), Infinity);
  // Math.pow differs between releases of V8 in the last digit; exp and log do not.
  const damped = (ratio: number): number => Math.exp(damping * Math.log(Math.min(ratio, 1e12)));
  return Float64Array.from(entries, ({ count }) => damped(count / least));
}
