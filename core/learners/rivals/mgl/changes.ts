import type { Budget } from "../../../base/budget.ts";
import { ID, wordAt } from "../../../segments/cells.ts";
import type { PairCorpus } from "../../../segments/corpus.ts";

/** A → B. A pair that does not change is ∅ → ∅ at the end of the word. */
export interface Change {
  from: number[];
  to: number[];
  /** Where it happened: indexes into the underlying forms' cells. */
  examples: number[];
}

/** A place where a change could apply. */
export interface Site {
  at: number;
  /** Applying it here gives the word's surface form. */
  isHit: boolean;
  /** The word-specific rule of its pair is here. */
  isExample: boolean;
}

/** Parses each pair into what its forms share on the left, then on the right, and the change between. */
export class Changes {
  readonly all: Change[];
  /** The underlying forms, without their marks. */
  readonly cells: Int32Array;
  readonly #corpus: PairCorpus;
  readonly #budget: Budget;
  readonly #words: Int32Array;
  /** For each pair, the lengths of the longest prefix and suffix that its forms share. */
  readonly #shared: [prefix: number, suffix: number][] = [];
  readonly #places: Places;

  constructor(corpus: PairCorpus, budget: Budget) {
    this.#corpus = corpus;
    this.#budget = budget;
    this.cells = corpus.ur.cells.map((cell) => cell & ID);
    budget.reserve(64 * this.cells.length);
    this.#words = new Int32Array(this.cells.length);
    const changes = new Map<string, Change>();
    const everywhere: number[] = [];
    for (let w = 0; w < corpus.size; w++) {
      const [start, end] = corpus.ur.starts.subarray(w, w + 2);
      const ur = this.cells.subarray(start, end);
      const sr = wordAt(corpus.sr, w).map((cell) => cell & ID);
      const most = Math.min(ur.length, sr.length) - 1;
      let [prefix, suffix] = [1, 1];
      while (prefix < most && ur[prefix] === sr[prefix]) prefix++;
      while (suffix < most && ur.at(-1 - suffix) === sr.at(-1 - suffix)) suffix++;
      this.#shared.push([prefix, suffix]);
      const tail = Math.min(suffix, most + 1 - prefix);
      const [from, to] = [ur, sr].map((form) => Array.from(form.subarray(prefix, -tail)));
      const key = `${from} ${to}`;
      if (!changes.has(key)) changes.set(key, { from, to, examples: [] });
      changes.get(key)?.examples.push(start + prefix);
      this.#words.fill(w, start, end);
      for (let at = start + 1; at < end; at++) everywhere.push(at);
      budget.spend(100 + 2 * (ur.length + sr.length));
    }
    this.all = [...changes].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, change]) => change);
    this.#places = { all: everywhere };
  }

  sitesOf(change: Change): Site[] {
    const examples = new Set(change.examples);
    const { ur } = this.#corpus;
    const places = isFaithful(change)
      ? Array.from(ur.starts.subarray(1), (end) => end - 1)
      : this.#occurrences(change.from);
    this.#budget.spend(places.length * (4 + (change.to.length >> 2)));
    return places.map((at) => ({
      at,
      isHit: this.#isHit(at, change),
      isExample: examples.has(at),
    }));
  }

  #occurrences(symbols: number[]): number[] {
    let places = this.#places;
    for (const [depth, symbol] of symbols.entries()) {
      if (!places.next) {
        this.#budget.spend(2 * places.all.length);
        places.next = [];
        for (const at of places.all) {
          places.next[this.cells[at + depth]] ??= { all: [] };
          places.next[this.cells[at + depth]].all.push(at);
        }
      }
      places = places.next[symbol];
      if (places.all.length === 1) break;
    }
    return places.all;
  }

  #isHit(at: number, { from, to }: Change): boolean {
    const { ur, sr } = this.#corpus;
    const w = this.#words[at];
    const before = at - ur.starts[w];
    const after = ur.starts[w + 1] - at - from.length;
    const start = sr.starts[w] + before;
    if (start + to.length + after !== sr.starts[w + 1]) return false;
    if (before > this.#shared[w][0] || after > this.#shared[w][1]) return false;
    return to.every((symbol, i) => symbol === (sr.cells[start + i] & ID));
  }
}

/** The places where a string occurs, and those of each string that is one symbol longer. */
interface Places {
  all: number[];
  next?: Places[];
}

export function isFaithful({ from, to }: Pick<Change, "from" | "to">): boolean {
  return from.length + to.length === 0;
}
