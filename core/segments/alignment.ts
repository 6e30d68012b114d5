import type { Budget } from "../base/budget.ts";
import type { Alphabet } from "./alphabet.ts";
import { type Cells, FIRST_SEGMENT, ID, type Lexicon, sameSegments, Tape } from "./cells.ts";

/** Stands for the missing side of an insertion or a deletion. */
export const GAP = -1;

const INDEL = 100;
const NEVER = 1 << 28;
/** Words longer than this are aligned in stretches, between runs of RUN segments that they share. */
const LONG = 96;
const RUN = 12;

/** Edit distance weighted by features, within a band that widens until it holds the best path. */
export class Aligner {
  /** After `align`: index in the first word, index in the second, for each column in turn. */
  readonly columns = new Tape();
  readonly #alphabet: Alphabet;
  readonly #budget: Budget;
  readonly #costs: Int16Array[] = [];
  #table = new Int32Array(1024);

  constructor(alphabet: Alphabet, budget: Budget) {
    this.#alphabet = alphabet;
    this.#budget = budget;
  }

  /** Lists in `columns` the places where some cells differ from a word of a lexicon, and returns the distance. */
  align(
    a: Cells,
    aStart: number,
    aEnd: number,
    { cells: b, starts }: Lexicon,
    word: number,
  ): number {
    let i = aStart;
    let j = starts[word];
    let n = aEnd - aStart - 1;
    let m = starts[word + 1] - j - 1;
    let distance = 0;
    this.columns.length = 0;
    for (;;) {
      for (; n > 0 && m > 0 && ((a[i] ^ b[j]) & ID) === 0; n--, m--, i++) j++;
      const stretch = Math.min(n, m) > LONG ? this.#toCommonRun(a, i, b, j) : undefined;
      if (!stretch) break;
      distance += this.#alignStretch(a, i, stretch[0], b, j, stretch[1]);
      [i, n, j, m] = [i + stretch[0], n - stretch[0], j + stretch[1], m - stretch[1]];
    }
    for (; n > 0 && m > 0 && ((a[i + n - 1] ^ b[j + m - 1]) & ID) === 0; n--) m--;
    return distance + this.#alignStretch(a, i, n, b, j, m);
  }

  /** How far each word goes before they agree again for a long run, if that is soon. */
  #toCommonRun(a: Cells, i: number, b: Cells, j: number): [number, number] | undefined {
    for (let total = 1; total <= LONG - RUN; total++) {
      this.#budget.spend(total);
      for (let x = 0; x <= total; x++) {
        if (sameSegments(a, i + x, i + x + RUN, b, j + total - x, j + total - x + RUN))
          return [x, total - x];
      }
    }
    return undefined;
  }

  #alignStretch(a: Cells, i: number, n: number, b: Cells, j: number, m: number): number {
    for (let slack = 1; ; slack *= 4) {
      const distance = this.#fill(a, i, n, b, j, m, slack);
      // A path that leaves the band pays for going out and for coming back.
      if (distance > (Math.abs(n - m) + 2 * slack + 2) * INDEL && slack < Math.min(n, m)) continue;
      this.#trace(a, i, n, b, j, m, slack);
      return distance;
    }
  }

  /** The cost of `from` surfacing as `to`, where an insertion or a deletion costs 100. */
  cost(from: number, to: number): number {
    let row = this.#costs[from];
    if (!row || to >= row.length) {
      this.#budget.reserve(2 * this.#alphabet.size ** 2);
      row = new Int16Array(this.#alphabet.size);
      this.#costs[from] = row;
    }
    if (row[to] === 0 && from !== to) row[to] = this.#measure(from, to);
    return row[to];
  }

  #measure(from: number, to: number): number {
    if (from < FIRST_SEGMENT || to < FIRST_SEGMENT) return 3 * INDEL;
    const { vectors, features } = this.#alphabet;
    const [x, y] = [vectors[from], vectors[to]];
    if (!x || !y) return INDEL;
    let differences = 0;
    for (let f = 0; f < x.length; f++) differences += Math.abs(x[f] - y[f]) / 2;
    const syllabic = features.column("syl");
    const major = syllabic >= 0 && x[syllabic] !== y[syllabic] ? 30 : 0;
    // Always below a deletion plus an insertion, so that a lone change is read as one.
    return Math.round(20 + major + (140 * differences) / (differences + 4));
  }

  // Row r of the table holds the columns r − low … r + high, so a diagonal step goes straight up.
  #fill(a: Cells, i: number, n: number, b: Cells, j: number, m: number, slack: number): number {
    const low = Math.max(0, n - m) + slack;
    const width = low + Math.max(0, m - n) + slack + 1;
    const size = (n + 1) * width;
    this.#budget.spend(size);
    if (size > this.#table.length) {
      this.#budget.reserve(4 * size);
      this.#table = new Int32Array(size);
    }
    const table = this.#table;
    for (let r = 0, at = 0; r <= n; r++) {
      for (let k = 0; k < width; k++, at++) {
        const c = r - low + k;
        let best = NEVER;
        if (c < 0 || c > m) best = NEVER;
        else if (r === 0 || c === 0) best = (r + c) * INDEL;
        else {
          best = table[at - width] + this.cost(a[i + r - 1] & ID, b[j + c - 1] & ID);
          if (k + 1 < width) best = Math.min(best, table[at - width + 1] + INDEL);
          if (k > 0) best = Math.min(best, table[at - 1] + INDEL);
        }
        table[at] = best;
      }
    }
    return table[n * width + m - n + low];
  }

  #trace(a: Cells, i: number, n: number, b: Cells, j: number, m: number, slack: number): void {
    const low = Math.max(0, n - m) + slack;
    const width = low + Math.max(0, m - n) + slack + 1;
    const table = this.#table;
    const { columns } = this;
    const out = columns.reserve(2 * (n + m));
    let count = columns.length;
    for (let r = n, c = m; r > 0 || c > 0; ) {
      const k = c - r + low;
      const at = r * width + k;
      // Gaps are tried first, which puts an ambiguous one as far right as it can go.
      if (r > 0 && k + 1 < width && table[at] === table[at - width + 1] + INDEL) {
        out[count++] = GAP;
        out[count++] = i + --r;
      } else if (c > 0 && k > 0 && table[at] === table[at - 1] + INDEL) {
        out[count++] = j + --c;
        out[count++] = ~(i + r) - 1;
      } else if ((a[i + --r] ^ b[j + --c]) & ID) {
        out[count++] = j + c;
        out[count++] = i + r;
      }
    }
    for (let x = columns.length, y = count - 1; x < y; x++, y--)
      [out[x], out[y]] = [out[y], out[x]];
    columns.length = count;
  }
}

/** For an insertion, the first index of a column is below GAP; this is the cell it goes before. */
export function insertionPoint(index: number): number {
  return ~(index + 1);
}
