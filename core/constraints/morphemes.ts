import type { Alphabet } from "../segments/alphabet.ts";
import { type Cells, FIRST_SEGMENT, ID, MORPHEME, SYLLABLE } from "../segments/cells.ts";
import type { ConstraintSet } from "./constraint.ts";

/** Finds the stem of a word. Every other morpheme is an affix. */
export class StemFinder {
  /** After `find`: the stem is the cells from `start` up to `end`. */
  start = 0;
  end = 0;
  /** Where an unmarked suffix begins, or −1. */
  suffix = -1;
  readonly #stem: ConstraintSet["stem"];
  readonly #suffixes: number[][];

  constructor({ stem = "first", suffixes = [] }: ConstraintSet, alphabet: Alphabet) {
    this.#stem = stem;
    this.#suffixes = suffixes
      .map((suffix) => suffix.map((symbol) => alphabet.id(symbol)))
      .sort((a, b) => b.length - a.length);
  }

  find(word: Cells, length: number): void {
    this.start = 0;
    this.end = length;
    this.suffix = -1;
    let begun = 0;
    let size = 0;
    let longest = -1;
    for (let i = 1; i < length; i++) {
      const isLast = i === length - 1;
      if (isLast ? begun > 0 : word[i] & MORPHEME && size > 0) {
        const wins =
          this.#stem === "last" ? size > 0 : this.#stem === "first" ? longest < 0 : size > longest;
        if (wins) [this.start, this.end, longest] = [begun, isLast ? length : i, size];
        [begun, size] = [i, 0];
      }
      if ((word[i] & ID) >= FIRST_SEGMENT) size++;
    }
    if (begun > 0) return;
    const end = (word[length - 2] & ID) === SYLLABLE ? length - 2 : length - 1;
    for (const suffix of this.#suffixes) {
      const start = end - suffix.length;
      if (start < 2 || !suffix.every((id, k) => id === (word[start + k] & ID))) continue;
      this.suffix = start;
      this.end = start;
      return;
    }
  }
}
