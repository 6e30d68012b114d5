/**
 * A word is a run of 32-bit cells with an EDGE at each end. The low bits of a cell are a segment
 * id. The high bits are marks that take no room of their own, so they never block a rule.
 */
export type Cells = Int32Array;

export const ID = 0xfffff;
/** A morpheme boundary stands before this cell. */
export const MORPHEME = 1 << 20;
/** The stress mark of the next nucleus was typed before this cell. */
export const STRESS_MARK = 1 << 21;
/** The tone letters of the last nucleus were typed before this cell. */
export const TONE_MARK = 1 << 22;

/** The id of `#`. */
export const EDGE = 0;
/** The id of `.`. */
export const SYLLABLE = 1;
/** Ids from here on are segments. */
export const FIRST_SEGMENT = 2;

/** Cells written one after another: a word, or a whole lexicon. */
export class Tape {
  cells: Cells;
  length = 0;

  constructor(capacity = 64) {
    this.cells = new Int32Array(capacity);
  }

  /** Makes room for `count` more cells, and returns the array to write them in. */
  reserve(count: number): Cells {
    if (this.length + count > this.cells.length) {
      const grown = new Int32Array(2 * (this.length + count));
      grown.set(this.cells);
      this.cells = grown;
    }
    return this.cells;
  }

  append(source: ArrayLike<number>, start = 0, end = source.length): void {
    const cells = this.reserve(end - start);
    let length = this.length;
    for (let i = start; i < end; i++) cells[length++] = source[i];
    this.length = length;
  }

  copy(): Cells {
    return this.cells.slice(0, this.length);
  }
}

/** Many words in one array: word `i` is `cells[starts[i]]` up to `cells[starts[i + 1]]`. */
export interface Lexicon {
  cells: Cells;
  starts: Int32Array;
  size: number;
}

export function wordAt({ cells, starts }: Lexicon, index: number): Cells {
  return cells.subarray(starts[index], starts[index + 1]);
}

/** Whether two runs of cells hold the same segments, whatever their marks. */
export function sameSegments(
  a: Cells,
  aStart: number,
  aEnd: number,
  b: Cells,
  bStart: number,
  bEnd: number,
): boolean {
  if (aEnd - aStart !== bEnd - bStart) return false;
  for (let i = aStart, j = bStart; i < aEnd; i++, j++) if ((a[i] ^ b[j]) & ID) return false;
  return true;
}

/** Whether a run of cells holds the same segments as a word of a lexicon. */
export function isWord(
  a: Cells,
  start: number,
  end: number,
  { cells, starts }: Lexicon,
  word: number,
): boolean {
  return sameSegments(a, start, end, cells, starts[word], starts[word + 1]);
}
