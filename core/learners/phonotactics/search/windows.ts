import type { Constraint } from "../../../constraints/constraint.ts";
import { type Cells, EDGE } from "../../../segments/cells.ts";
import type { SegmentSet } from "../../../segments/classes.ts";
import type { Term } from "./classes.ts";

/** A markedness constraint: one to three terms in a row. It covers the windows that end in them. */
export type Sequence = Term[];

export function markedness(sequence: Sequence, tier?: SegmentSet): Constraint {
  return { type: "*", sequence: sequence.map(({ set }) => set), ...(tier && { tier }) };
}

export function bitsOf(sequence: Sequence): number {
  return sequence.reduce((bits, term) => bits + term.bits, Math.log2(3));
}

/**
 * Numbers the windows of two or three cells, so that anything known about them is a flat table.
 * A word has one window ending at each segment and one at its last edge; its first edge counts twice.
 */
export class Windows {
  /** Symbols, boundaries included. */
  readonly symbols: number;
  readonly width: number;
  /** The pairs of cells, or single cells, that can come before the last of a window. */
  readonly contexts: number;
  readonly size: number;
  readonly #everything: Int32Array;

  constructor(symbols: number, width: number) {
    this.symbols = symbols;
    this.width = width;
    this.contexts = width === 3 ? symbols * symbols : symbols;
    this.size = this.contexts * symbols;
    this.#everything = Int32Array.from({ length: symbols }, (_, id) => id);
  }

  /** The windows of a word, in order. */
  of(cells: Cells): Int32Array {
    const windows = new Int32Array(cells.length - 1);
    for (let i = 1, context = 0; i < cells.length; i++) {
      windows[i - 1] = context * this.symbols + cells[i];
      // An edge inside a phrase starts the next word.
      context = cells[i] === EDGE ? 0 : windows[i - 1] % this.contexts;
    }
    return windows;
  }

  /** The ids that a sequence allows at each of the three places. */
  places(sequence: Sequence): [Int32Array, Int32Array, Int32Array] {
    const at = (back: number): Int32Array => sequence.at(-back)?.members ?? this.#everything;
    return [this.width === 3 ? at(3) : Int32Array.of(0), at(2), at(1)];
  }

  volume(sequence: Sequence): number {
    return this.places(sequence).reduce((product, { length }) => product * length, 1);
  }

  /** The windows that a sequence covers. */
  covered(sequence: Sequence): Int32Array {
    const [first, second, third] = this.places(sequence);
    const covered = new Int32Array(this.volume(sequence));
    let count = 0;
    for (const a of first) {
      for (const b of second) {
        const row = (a * this.symbols + b) * this.symbols;
        for (let k = 0; k < third.length; k++) covered[count++] = row + third[k];
      }
    }
    return covered;
  }

  /** A table with 1 for each window that any of these covers. */
  marked(sequences: Sequence[]): Uint8Array {
    const table = new Uint8Array(this.size);
    for (const sequence of sequences)
      for (const window of this.covered(sequence)) table[window] = 1;
    return table;
  }
}

export function total(table: Float64Array, windows: Int32Array): number {
  let sum = 0;
  for (let i = 0; i < windows.length; i++) sum += table[windows[i]];
  return sum;
}
