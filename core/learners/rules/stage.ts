import type { Budget } from "../../base/budget.ts";
import type { Grammar } from "../../rules/grammar.ts";
import { type Aligner, GAP, insertionPoint } from "../../segments/alignment.ts";
import { ID, isWord, type Lexicon, Tape } from "../../segments/cells.ts";

/** One way in which forms differ from their surface forms, with everywhere that it happens. */
export interface Discrepancy {
  /** GAP for an insertion. */
  from: number;
  /** Empty for a deletion. */
  to: number[];
  /** Positions in the stage's cells. An insertion's is the cell that it goes before. */
  sites: number[];
  /** The same sites, moved as far left as gives the same word: either s of /ss/ → [s] can go. */
  leftmost: number[];
  words: number[];
}

/** The vocabulary at one point in its derivation, aligned with the surface forms. */
export class Stage {
  readonly forms: Lexicon;
  /** In an order that does not depend on the order of the words. */
  readonly discrepancies: Discrepancy[];

  /** Only `words` are aligned, if they are given. */
  constructor(forms: Lexicon, sr: Lexicon, aligner: Aligner, budget: Budget, words?: number[]) {
    this.forms = forms;
    const { cells, starts, size } = forms;
    const found = new Map<number | string, Discrepancy>();
    budget.spend(words?.length ?? cells.length);
    for (let i = 0; i < (words?.length ?? size); i++) {
      const w = words ? words[i] : i;
      const start = starts[w];
      const end = starts[w + 1];
      if (isWord(cells, start, end, sr, w)) continue;
      aligner.align(cells, start, end, sr, w);
      const { cells: columns, length } = aligner.columns;
      let free = start + 1;
      for (let k = 0; k < length; k += 2) {
        const inserts = columns[k] < GAP;
        const site = inserts ? insertionPoint(columns[k]) : columns[k];
        const from = inserts ? GAP : cells[site] & ID;
        const to = columns[k + 1] === GAP ? [] : [sr.cells[columns[k + 1]] & ID];
        while (inserts && k + 2 < length && columns[k + 2] === columns[k]) {
          k += 2;
          to.push(sr.cells[columns[k + 1]] & ID);
        }
        const key = to.length > 1 ? to.join() : (from + 1) * (ID + 1) + (to[0] ?? 0);
        let discrepancy = found.get(key);
        if (!discrepancy) {
          discrepancy = { from, to, sites: [], leftmost: [], words: [] };
          budget.reserve(600 * found.set(key, discrepancy).size);
        }
        const repeated = inserts ? (to.length === 1 ? to[0] : GAP) : to.length === 0 ? from : GAP;
        let leftmost = site;
        while (leftmost > free && (cells[leftmost - 1] & ID) === repeated) leftmost--;
        free = inserts ? site : site + 1;
        discrepancy.sites.push(site);
        discrepancy.leftmost.push(leftmost);
        discrepancy.words.push(w);
      }
    }
    this.discrepancies = [...found.values()].sort((a, b) => a.from - b.from || compare(a.to, b.to));
  }
}

function compare(a: number[], b: number[]): number {
  const i = a.findIndex((id, k) => id !== b[k]);
  return a.length - b.length || (i < 0 ? 0 : a[i] - b[i]);
}

/** Every word after a grammar. */
export function deriveAll(
  grammar: Grammar,
  { cells, starts, size }: Lexicon,
  budget: Budget,
): Lexicon {
  const out = new Tape(cells.length + (cells.length >> 4) + 64);
  const ends = new Int32Array(size + 1);
  for (let w = 0; w < size; w++) {
    const derived = grammar.derive(cells, starts[w], starts[w + 1], budget);
    if (derived) out.append(derived.cells, 0, derived.length);
    else out.append(cells, starts[w], starts[w + 1]);
    ends[w + 1] = out.length;
    budget.reserve(out.cells.byteLength);
  }
  return { cells: out.cells.subarray(0, out.length), starts: ends, size };
}
