import type { Budget } from "../../../base/budget.ts";
import type { Alphabet } from "../../../segments/alphabet.ts";
import type { Vector } from "../../../segments/features.ts";

/** One place in a context: a symbol, a natural class, or the free variable X, which has neither. */
export class Term {
  readonly id: number;
  readonly symbol: number | undefined;
  /** The values that its members share; 0 where they differ. */
  readonly values: Vector | undefined;
  /** A term that covers another demands less. */
  readonly demands: number;
  /** Its mergers, once known: with each symbol, and with other terms. */
  readonly withSymbols: (Term | undefined)[] = [];
  readonly withOthers = new Map<Term, Term>();
  /** The last list of mergers that it was put in. */
  listed = 0;
  /** The values again, two bits to each. */
  readonly #bits: number[] = [];

  constructor(id: number, values?: Vector, symbol?: number) {
    this.id = id;
    this.symbol = symbol;
    this.values = values;
    const count = values?.reduce((sum, value) => sum + Math.abs(value), 1) ?? 0;
    this.demands = symbol === undefined ? count : 1 << 16;
    for (const [f, value] of values?.entries() ?? [])
      this.#bits[Math.floor(f / 15)] |= (value < 0 ? 2 : value) << (2 * (f % 15));
  }

  get isFree(): boolean {
    return this.demands === 0;
  }

  /** Whether it matches everything that `other` does. */
  covers(other: Term): boolean {
    if (this === other || this.isFree) return true;
    if (this.demands >= other.demands || !other.values) return false;
    const bits = this.#bits;
    for (let i = 0; i < bits.length; i++) if (bits[i] & ~other.#bits[i]) return false;
    return true;
  }
}

/** Makes each term once, so that terms compare by identity. */
export class Terms {
  readonly free = new Term(0);
  readonly symbols: number;
  readonly #literals: Term[];
  readonly #classes = new Map<string, Term>();
  readonly #budget: Budget;
  #lists = 0;
  #joins = 0;

  constructor({ vectors }: Alphabet, budget: Budget) {
    this.#literals = vectors.map((values, symbol) => new Term(symbol + 1, values, symbol));
    this.symbols = vectors.length;
    this.#budget = budget;
  }

  of(symbol: number): Term {
    return this.#literals[symbol];
  }

  /** The least general term that covers both: it keeps every feature that they share. */
  join(a: Term, b: Term): Term {
    if (a === b) return a;
    const known = b.symbol === undefined ? a.withOthers.get(b) : a.withSymbols[b.symbol];
    if (known) return known;
    const term = this.#merge(a, b);
    if (b.symbol === undefined) a.withOthers.set(b, term);
    else a.withSymbols[b.symbol] = term;
    return term;
  }

  /** The merger of each set of these terms. */
  mergers(terms: Term[]): Term[] {
    const list = ++this.#lists;
    const merged: Term[] = [];
    for (const term of terms) {
      if (term.listed === list) continue;
      this.#budget.spend(merged.length);
      for (let i = -1, count = merged.length; i < count; i++) {
        const next = i < 0 ? term : this.join(merged[i], term);
        if (next.listed !== list) merged.push(next);
        next.listed = list;
      }
    }
    return merged;
  }

  #merge({ values: a }: Term, { values: b }: Term): Term {
    if (!a || !b) return this.free;
    const values = a.map((value, f) => (value === b[f] ? value : 0));
    const key = String.fromCharCode(...values);
    this.#budget.spend(4 * values.length);
    this.#budget.reserve(40 * ++this.#joins + (600 + 8 * this.symbols) * this.#classes.size);
    const term = this.#classes.get(key) ?? new Term(this.symbols + this.#classes.size + 1, values);
    this.#classes.set(key, term);
    return term;
  }
}
