import type { Alphabet } from "../segments/alphabet.ts";
import { type Cells, ID, type Tape } from "../segments/cells.ts";
import { columnOf, signOf } from "../segments/classes.ts";
import { type Binding, Pattern } from "./pattern.ts";
import type { Output, Rule } from "./rule.ts";

/** Hears of each place where a rule matches, and may keep it from applying there. */
export interface Observer {
  /** The rule is about to change the cells at `at`; `false` leaves them. */
  site(rewriter: Rewriter, at: number): boolean;
  /** The rule matches, but no segment has the features it asks of `id`. */
  impossible?(id: number): void;
}

/** Gives the id of one output segment for the current match, or −1 if there is no such segment. */
type Producer = () => number;

/** Applies one rule. This is the only place where words are rewritten. */
export class Rewriter {
  readonly rule: Rule;
  readonly pattern: Pattern;
  /** Whether the rule applies at least half the time, and so in the one best prediction. */
  readonly isUsual: boolean;
  readonly #alphabet: Alphabet;
  readonly #producers: Producer[];
  readonly #produced: Int32Array;
  /** The boundary belongs to the left context, so what is inserted goes after it. */
  readonly #insertsAfterMarks: boolean;
  #source = 0;

  constructor(rule: Rule, alphabet: Alphabet) {
    this.rule = rule;
    this.isUsual = (rule.rate ?? 1) >= 0.5;
    this.#alphabet = alphabet;
    this.pattern = new Pattern(rule, alphabet);
    this.#producers = rule.output.map((output, i) => this.#producer(output, i));
    this.#produced = new Int32Array(rule.output.length);
    this.#insertsAfterMarks = rule.left.at(-1) === "+";
  }

  /** Appends the rewritten word to `out`, and returns the number of places changed. */
  apply(cells: Cells, start: number, end: number, out: Tape, observer?: Observer): number {
    if (this.pattern.masks.length < this.#alphabet.size) this.pattern.update();
    const room = (end - start) * (1 + this.#produced.length);
    out.reserve(room);
    return this.rule.direction === "right to left"
      ? this.#leftwards(cells, start, end, out, out.length + room, observer)
      : this.#rightwards(cells, start, end, out, observer);
  }

  #rightwards(cells: Cells, start: number, end: number, out: Tape, observer?: Observer): number {
    const { pattern } = this;
    const { width, masks, before, size, tiered } = pattern;
    const iterates = this.rule.direction !== undefined;
    const produced = this.#produced;
    // The cell at a site and its neighbours are tested before any call is made.
    const bit = (term: number): number => (term >= 0 && term < size && !tiered ? 1 << term : 0);
    const previous = iterates ? 0 : bit(before - 1);
    const own = tiered ? 1 << before : bit(before);
    const next = bit(before + 1);
    const to = out.cells;
    const first = out.length;
    let n = first;
    let changes = 0;
    let carried = 0;
    to[n++] = cells[start];
    for (let at = start + 1; at < end; ) {
      const cell = cells[at] | carried;
      carried = 0;
      const applies =
        ((masks[cells[at - 1] & ID] & previous) |
          (masks[cell & ID] & own) |
          (masks[cells[at + 1 < end ? at + 1 : at] & ID] & next)) ===
          (previous | own | next) &&
        pattern.matchesTarget(cells, at, end) &&
        pattern.matchesRight(cells, at + width, end) &&
        (iterates
          ? pattern.matchesLeft(to, first, n, cell)
          : pattern.matchesLeft(cells, start, at, cells[at])) &&
        this.#produce(at, observer);
      if (!applies) {
        to[n++] = cell;
        at++;
        continue;
      }
      changes++;
      const keepsMarks = width === 0 && !this.#insertsAfterMarks;
      for (let k = 0; k < produced.length; k++) {
        const marks = k === 0 ? (keepsMarks ? 0 : cell) : k < width ? cells[at + k] : 0;
        to[n++] = produced[k] | (marks & ~ID);
      }
      for (let k = produced.length; k < width; k++)
        carried |= (k === 0 ? cell : cells[at + k]) & ~ID;
      if (width === 0) to[n++] = keepsMarks ? cell : cell & ID;
      at += width || 1;
    }
    out.length = n;
    return changes;
  }

  /** Builds the word backwards from `limit`, then moves it into place. */
  #leftwards(
    cells: Cells,
    start: number,
    end: number,
    out: Tape,
    limit: number,
    observer?: Observer,
  ): number {
    const { pattern } = this;
    const { width } = pattern;
    const produced = this.#produced;
    const to = out.cells;
    let n = limit;
    let changes = 0;
    to[--n] = cells[end - 1];
    for (let done = end - 1; done > start; ) {
      const at = done - width;
      const applies =
        at > start &&
        pattern.matchesTarget(cells, at, end) &&
        pattern.matchesRight(to, n, limit) &&
        pattern.matchesLeft(cells, start, at, cells[at]) &&
        this.#produce(at, observer);
      if (applies) {
        changes++;
        const moved = width === 0 && this.#insertsAfterMarks ? to[n] & ~ID : 0;
        to[n] ^= moved;
        for (let k = produced.length; k < width; k++) to[n] |= cells[at + k] & ~ID;
        for (let k = produced.length - 1; k >= 0; k--)
          to[--n] = produced[k] | (k < width ? cells[at + k] & ~ID : 0);
        to[n] |= moved;
        done = at;
      }
      if (!applies || width === 0) to[--n] = cells[--done];
    }
    to.copyWithin(out.length, n, limit);
    out.length += limit - n;
    return changes;
  }

  /** Works out the output for the current match, and says whether it changes anything. */
  #produce(at: number, observer?: Observer): boolean {
    const { pattern } = this;
    if (!pattern.isConsistent()) return false;
    const produced = this.#produced;
    let differs = produced.length !== pattern.width;
    for (let k = 0; k < produced.length; k++) {
      const id = this.#producers[k]();
      if (id < 0) {
        observer?.impossible?.(this.#source);
        return false;
      }
      produced[k] = id;
      differs ||= id !== pattern.found[pattern.before + k];
    }
    if (pattern.masks.length < this.#alphabet.size) pattern.update();
    return differs && (observer ? observer.site(this, at) : this.isUsual);
  }

  #producer(output: Output, index: number): Producer {
    const { pattern } = this;
    const alphabet = this.#alphabet;
    if ("symbol" in output) {
      const id = alphabet.id(output.symbol);
      return () => id;
    }
    const term =
      output.copy === undefined
        ? pattern.before + index
        : (pattern.labels.get(output.copy) as number);
    if (output.values.length === 0) return () => pattern.found[term];
    const values = output.values.map(({ feature, value }) => ({
      column: columnOf(alphabet, feature),
      sign: signOf(value) ?? (value[0] === "-" ? -1 : 1),
      binding: pattern.variables.get(value.slice(-1)),
    }));
    const bindings = values.flatMap(({ binding }): Binding[] => (binding ? [binding] : []));
    // Results by the values of the variables, in base 3, and then by segment.
    const results = new Map<number, number[]>();
    const invariable: number[] = [];
    return () => {
      const id = pattern.found[term];
      let known = invariable;
      if (bindings.length > 0) {
        let key = 0;
        for (const binding of bindings) key = 3 * key + pattern.valueOf(binding) + 1;
        known = results.get(key) ?? [];
        if (known.length === 0 && Number.isSafeInteger(key)) results.set(key, known);
      }
      this.#source = id;
      known[id] ??= alphabet.change(
        id,
        values.map(({ column, sign, binding }) => [
          column,
          binding ? sign * pattern.valueOf(binding) : sign,
        ]),
      );
      return known[id];
    };
  }
}
