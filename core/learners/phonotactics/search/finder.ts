import type { Budget } from "../../../base/budget.ts";
import { EDGE, FIRST_SEGMENT } from "../../../segments/cells.ts";
import type { Term } from "./classes.ts";
import { bitsOf, type Sequence, total, type Windows } from "./windows.ts";

export interface Find {
  sequence: Sequence;
  /** The value of its windows, less the price of its bits. */
  gain: number;
}

/** How many sequences of each length are improved, term by term. */
const STARTS = 24;
/** A start may fall this many bits short of paying its way, since a swap can make that up. */
const NEAR_MISS = 8;

/** Terms as flat arrays, cheapest first: term `t` is `members[starts[t]]` up to `starts[t + 1]`. */
interface Choices {
  terms: Term[];
  members: Int32Array;
  starts: Int32Array;
  bits: Float64Array;
}

/**
 * Finds the sequences whose windows are worth most. There are too many to try (10⁸ for German), so
 * it tries all sequences of basic terms, then swaps one term at a time among all terms.
 */
export class Finder {
  readonly #windows: Windows;
  readonly #budget: Budget;
  /** For sequences of each length, the terms allowed at each place. */
  readonly #all: Choices[][];
  readonly #basic: Choices[][];
  #price = 0;
  #best = -1;

  constructor(windows: Windows, terms: Term[], budget: Budget) {
    this.#windows = windows;
    this.#budget = budget;
    const byPlace = (among: Term[]): Choices[][] => {
      const from = (least: number): Choices =>
        choicesOf(among.filter(({ members }) => members[0] >= least));
      const outer = from(EDGE);
      return [[from(FIRST_SEGMENT)], [outer, outer], [outer, from(EDGE + 1), outer]];
    };
    this.#all = byPlace(terms).slice(0, windows.width);
    this.#basic = byPlace(terms.filter(({ basic }) => basic)).slice(0, windows.width);
  }

  /**
   * Sequences with a positive gain, the best first. `price` is the cost of a bit, in the unit of
   * the values. With `starts`, it only improves those.
   */
  find(values: Float64Array, price: number, starts?: Sequence[]): Find[] {
    this.#price = price;
    const { symbols, size } = this.#windows;
    // Tables of the windows' last cell, last two cells and all three.
    const tables = [values];
    this.#budget.spend(size / 4);
    while (tables[0].length > symbols) {
      const shorter = new Float64Array(tables[0].length / symbols);
      for (let a = 0; a < symbols; a++) addRow(shorter, tables[0], a);
      tables.unshift(shorter);
    }
    const finds = (starts ?? this.#basic.flatMap((places, n) => this.#starts(tables[n], places)))
      .map((sequence) => this.#improve(sequence, tables[sequence.length - 1]))
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain);
    return finds.filter(({ gain }, i) => i === 0 || gain !== finds[i - 1].gain);
  }

  /** For each first term the best way to go on, and of these the best few. */
  #starts(table: Float64Array, [first, ...rest]: Choices[]): Sequence[] {
    if (rest.length === 0) return first.terms.slice(0, 1).map((term) => [term]);
    const { symbols } = this.#windows;
    const slab = new Float64Array(table.length / symbols);
    const row = new Float64Array(symbols);
    const ceilings = new Float64Array(symbols);
    const finds = first.terms.map((term): Find => {
      slab.fill(0);
      for (const a of term.members) addRow(slab, table, a);
      this.#budget.spend((slab.length * term.members.length) / 8);
      const last = rest[rest.length - 1];
      if (rest.length === 1) {
        const gain = this.#choose(slab, last, -Infinity) - this.#price * term.bits;
        return { sequence: [term, last.terms[this.#best]], gain };
      }
      const best: Find = { sequence: [], gain: -this.#price * NEAR_MISS };
      ceilings.fill(0);
      for (let i = 0, b = 0; b < symbols; b++) {
        for (let c = 0; c < symbols; c++, i++) if (slab[i] > 0) ceilings[b] += slab[i];
      }
      for (const middle of rest[0].terms) {
        const price = this.#price * (term.bits + middle.bits);
        this.#budget.spend(middle.members.length / 4);
        if (total(ceilings, middle.members) - price - this.#price * last.bits[0] <= best.gain)
          continue;
        row.fill(0);
        for (const b of middle.members) addRow(row, slab, b);
        this.#budget.spend((symbols * middle.members.length) / 6);
        const gain = this.#choose(row, last, best.gain + price) - price;
        if (this.#best < 0) continue;
        best.gain = gain;
        best.sequence = [term, middle, last.terms[this.#best]];
      }
      return best;
    });
    return finds
      .filter(({ sequence }) => sequence.length > 0)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, STARTS)
      .map(({ sequence }) => sequence);
  }

  #improve(start: Sequence, table: Float64Array): Find {
    const sequence = [...start];
    const { length } = sequence;
    let gain = -Infinity;
    for (let turn = 0, idle = 0; idle < length; turn++) {
      const place = turn % length;
      const choices = this.#all[length - 1][place];
      const others = this.#price * (bitsOf(sequence) - sequence[place].bits);
      const margin = this.#margin(table, sequence, place);
      const better = this.#choose(
        margin,
        choices,
        turn === 0 ? gain : gain + others + 1e-9 * Math.abs(gain),
      );
      idle++;
      if (this.#best < 0) continue;
      sequence[place] = choices.terms[this.#best];
      gain = better - others;
      idle = 1;
    }
    return { sequence, gain };
  }

  /** What each symbol would add at one place, with the other places as they are. */
  #margin(table: Float64Array, sequence: Sequence, place: number): Float64Array {
    const { symbols } = this.#windows;
    const strides = [symbols * symbols, symbols, 1].slice(-sequence.length);
    const [outer, inner] = [...sequence.keys()].filter((other) => other !== place);
    const margin = new Float64Array(symbols);
    const stride = strides[place];
    for (const a of sequence[outer]?.members ?? [0]) {
      const inners = sequence[inner]?.members ?? [0];
      this.#budget.spend((inners.length * symbols) / 6);
      for (const b of inners) {
        const offset = a * (strides[outer] ?? 0) + b * (strides[inner] ?? 0);
        for (let c = 0; c < symbols; c++) margin[c] += table[offset + c * stride];
      }
    }
    return margin;
  }

  /** The gain of the best term for a row of values. `#best` is that term, or −1 if none beats `floor`. */
  #choose(row: Float64Array, { members, starts, bits }: Choices, floor: number): number {
    const price = this.#price;
    let ceiling = 0;
    for (let c = 0; c < row.length; c++) if (row[c] > 0) ceiling += row[c];
    let best = -1;
    let most = floor;
    let t = 0;
    for (; t < bits.length && ceiling - price * bits[t] > most; t++) {
      let gain = -price * bits[t];
      for (let m = starts[t]; m < starts[t + 1]; m++) gain += row[members[m]];
      if (gain > most) {
        most = gain;
        best = t;
      }
    }
    this.#budget.spend((row.length + starts[t]) / 6);
    this.#best = best;
    return most;
  }
}

function addRow(sums: Float64Array, table: Float64Array, row: number): void {
  const offset = row * sums.length;
  for (let i = 0; i < sums.length; i++) sums[i] += table[offset + i];
}

function choicesOf(terms: Term[]): Choices {
  const starts = new Int32Array(terms.length + 1);
  for (const [t, { members }] of terms.entries()) starts[t + 1] = starts[t] + members.length;
  return {
    terms,
    members: Int32Array.from(terms.flatMap(({ members }) => [...members])),
    starts,
    bits: Float64Array.from(terms, ({ bits }) => bits),
  };
}
