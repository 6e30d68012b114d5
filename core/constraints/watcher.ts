import { GAP } from "../segments/alignment.ts";
import type { Alphabet } from "../segments/alphabet.ts";
import { EDGE, FIRST_SEGMENT } from "../segments/cells.ts";
import { columnOf } from "../segments/classes.ts";
import { ANY_SEGMENT, type Constraint } from "./constraint.ts";
import { type Pattern, patternsOf, positionPatterns, type Test, testOf } from "./patterns.ts";

/** Stands in a word for a morpheme boundary. Only a pattern that names one can see it. */
export const BOUNDARY = -2;

/** Where a pattern has got to: the term it needs next. The last term leads to no place. */
interface Place {
  term: Test | "+";
  isFocus: boolean;
  isLast: boolean;
  /** Which condition it serves. A violation needs a whole pattern of each. */
  condition: number;
}

/** Patterns on the way to their focus, and for each focus passed, the patterns still to finish. */
interface State {
  approaching: number[];
  /** Per focus: the conditions not yet met, as bits, and then the places. */
  pending: number[][];
}

interface WatcherStep {
  state: number;
  violations: number;
}

/** One constraint as a deterministic automaton, built as far as words lead it. It starts in state 0. */
export class Watcher {
  /** Whether it reads the underlying form, not the surface form. */
  readonly readsInput: boolean;
  /** Whether turning `from` into `to` can be a violation, given the right context. */
  readonly objects: (from: number, to: number, affix: boolean) => boolean;
  /** Roughly what its states and steps take up so far. */
  bytes = 0;
  readonly #places: Place[] = [];
  readonly #starts: number[] = [];
  readonly #conditions: number;
  readonly #onTier: Test;
  readonly #states: State[] = [];
  readonly #ids = new Map<string, number>();
  readonly #steps: WatcherStep[][] = [];

  constructor(constraint: Constraint, alphabet: Alphabet) {
    const { type, position, tier, scope } = constraint;
    const conditions = [patternsOf(constraint, alphabet)];
    if (position) conditions.push(positionPatterns(position, alphabet));
    for (const [condition, patterns] of conditions.entries()) {
      for (const pattern of patterns) this.#add(pattern, condition);
    }
    this.#conditions = 2 ** conditions.length - 1;
    this.#onTier = tier ? testOf(alphabet, tier) : () => true;
    this.readsInput = type === "Max";
    const offends = offenceOf(constraint, alphabet);
    this.objects = (from, to, affix) =>
      (scope === undefined || affix === (scope === "affix")) && offends(from, to);
    this.#intern({ approaching: [], pending: [] });
  }

  /** The work of one new step. */
  get size(): number {
    return this.#places.length;
  }

  /** Whether a violation can belong to this symbol. */
  focuses(symbol: number): boolean {
    return (
      symbol >= 0 &&
      this.#places.some(({ term, isFocus }) => isFocus && term !== "+" && term(symbol))
    );
  }

  /** `objected` is what `objects` says of the move that reads or writes `symbol`. */
  step(state: number, symbol: number, objected: boolean): WatcherStep {
    const key = 2 * (symbol - BOUNDARY) + Number(objected);
    const steps = this.#steps[state];
    if (steps[key]) return steps[key];
    this.bytes += 48 + 12 * Math.min(1024, Math.max(0, key - steps.length));
    steps[key] = this.#take(state, symbol, objected);
    return steps[key];
  }

  #add({ terms, focus }: Pattern, condition: number): void {
    this.#starts.push(this.#places.length);
    for (const [i, term] of terms.entries()) {
      this.#places.push({ term, isFocus: i === focus, isLast: i === terms.length - 1, condition });
    }
  }

  #take(state: number, symbol: number, objected: boolean): WatcherStep {
    const isBoundary = symbol === BOUNDARY;
    if (symbol === GAP || (!isBoundary && symbol !== EDGE && !this.#onTier(symbol)))
      return { state, violations: 0 };
    const places = this.#places;
    const matches = (place: number): boolean => {
      const { term } = places[place];
      return term === "+" ? isBoundary : !isBoundary && term(symbol);
    };
    const waits = (place: number): boolean => isBoundary && places[place].term !== "+";
    const old = this.#states[state];
    const approaching = old.approaching.filter(waits);
    const focus = [this.#conditions];
    for (const place of [...this.#starts, ...old.approaching].filter(matches)) {
      if (!places[place].isFocus) approaching.push(place + 1);
      else if (objected) focus.push(place);
    }
    const pending: number[][] = [];
    let violations = 0;
    for (let [unmet, ...threads] of [...old.pending, focus]) {
      for (const place of threads) {
        if (places[place].isLast && matches(place)) unmet &= ~(1 << places[place].condition);
      }
      threads = threads
        .filter((place) => (unmet >> places[place].condition) & 1)
        .flatMap((place) => (waits(place) ? place : matches(place) ? place + 1 : []));
      const open = threads.reduce((bits, place) => bits | (1 << places[place].condition), 0);
      if (unmet === 0) violations++;
      else if (open === unmet) pending.push([unmet, ...sorted(threads)]);
    }
    return { state: this.#intern({ approaching: sorted(approaching), pending }), violations };
  }

  #intern(state: State): number {
    const key = `${state.approaching};${state.pending.join(";")}`;
    let id = this.#ids.get(key);
    if (id === undefined) {
      id = this.#states.push(state) - 1;
      this.#steps.push([]);
      this.#ids.set(key, id);
      this.bytes += 400 + 60 * state.pending.length + 6 * key.length;
    }
    return id;
  }
}

function sorted(places: number[]): number[] {
  return [...new Set(places)].sort((a, b) => a - b);
}

function offenceOf(
  { type, feature = "", of = ANY_SEGMENT }: Constraint,
  alphabet: Alphabet,
): (from: number, to: number) => boolean {
  const member = testOf(alphabet, of);
  if (type === "Max") return (from, to) => to === GAP && member(from);
  if (type === "Dep") return (from, to) => from === GAP && member(to);
  if (type !== "Ident") return () => true;
  const column = columnOf(alphabet, feature);
  return (from, to) =>
    Math.min(from, to) >= FIRST_SEGMENT &&
    alphabet.value(from, column) !== alphabet.value(to, column) &&
    member(from);
}
