import type { Budget } from "../base/budget.ts";
import { PhonolearnError } from "../base/errors.ts";
import type { Alphabet } from "../segments/alphabet.ts";
import { type Cells, ID, Tape } from "../segments/cells.ts";
import type { Pattern } from "./pattern.ts";
import { type Observer, Rewriter } from "./rewriter.ts";
import type { Rule } from "./rule.ts";

/** Rules can double a word's length each, so there is a ceiling even with no limits set. */
const LONGEST_WORD = 1 << 24;

export interface DerivationObserver extends Observer {
  /** Rule number `index` has been tried, and `word` is the result. */
  step?(index: number, word: Tape, changes: number): void;
}

/** Ordered rules, compiled. */
export class Grammar {
  readonly rewriters: readonly Rewriter[];
  readonly #alphabet: Alphabet;
  readonly #tapes = [new Tape(), new Tape()];
  // Each rule names two adjacent terms. Bit r (mod 32) of these says that a segment matches rule
  // r's first or second, so one pass over a word rules out most of the grammar.
  readonly #firsts: number[] = [];
  readonly #seconds: number[] = [];
  readonly #probes: number[];

  constructor(rules: readonly (Rule | Rewriter)[], alphabet: Alphabet) {
    this.#alphabet = alphabet;
    this.rewriters = rules.map((rule) =>
      rule instanceof Rewriter ? rule : new Rewriter(rule, alphabet),
    );
    this.#probes = this.rewriters.map(rarestPair);
  }

  /** The surface form, valid until the next call; `undefined` if no rule changed the word. */
  derive(
    cells: Cells,
    start: number,
    end: number,
    budget: Budget,
    observer?: DerivationObserver,
  ): Tape | undefined {
    const { rewriters } = this;
    let result: Tape | undefined;
    let out = this.#tapes[0];
    let candidates = this.candidates(cells, start, end);
    let steps = end - start + (rewriters.length >> 2);
    for (let r = 0; r < rewriters.length && candidates !== 0; r++) {
      if (!((candidates >> r) & 1)) continue;
      const rewriter = rewriters[r];
      const { pattern } = rewriter;
      out.length = 0;
      const changes = result
        ? rewriter.apply(result.cells, 0, result.length, out, observer)
        : rewriter.apply(cells, start, end, out, observer);
      steps += out.length * (1 + (pattern.size >> 2)) + pattern.skipped;
      pattern.skipped = 0;
      observer?.step?.(r, out, changes);
      if (changes === 0) continue;
      result = out;
      out = this.#tapes[result === this.#tapes[0] ? 1 : 0];
      if (result.length > end - start) checkGrowth(result.length - 2, budget);
      candidates = this.candidates(result.cells, 0, result.length);
    }
    budget.spend(steps);
    return result;
  }

  /** Bit r (mod 32) is set if rule r might apply to the word, and clear if it cannot. */
  candidates(cells: Cells, start: number, end: number): number {
    const firsts = this.#firsts;
    const seconds = this.#seconds;
    if (firsts.length < this.#alphabet.size) this.#update();
    let candidates = 0;
    let open = firsts[cells[start] & ID];
    for (let i = start + 1; i < end; i++) {
      const id = cells[i] & ID;
      candidates |= open & seconds[id];
      open = firsts[id];
    }
    return candidates;
  }

  #update(): void {
    for (const { pattern } of this.rewriters) pattern.update();
    for (let id = this.#firsts.length; id < this.#alphabet.size; id++) {
      let first = 0;
      let second = 0;
      for (const [r, { pattern }] of this.rewriters.entries()) {
        const probe = this.#probes[r];
        if (admits(pattern, probe, id)) first |= 1 << r;
        if (admits(pattern, probe + 1, id)) second |= 1 << r;
      }
      this.#firsts.push(first);
      this.#seconds.push(second);
    }
  }
}

/** Whether a segment can stand at a term, or just outside the pattern, next to its neighbour. */
function admits({ masks, size, tiered, before }: Pattern, term: number, id: number): boolean {
  if (term < 0 || term >= size || (tiered && term !== before)) return true;
  return ((masks[id] >> term) & 1) === 1;
}

/** The first of the two adjacent terms that the fewest segments match. */
function rarestPair({ pattern, rule }: Rewriter): number {
  pattern.update();
  const { before, width, size, masks } = pattern;
  if (pattern.tiered) return before;
  // The first place where an iterating rule applies has an unchanged context, so any pair will do.
  const matches = (term: number): number =>
    masks.filter((_, id) => admits(pattern, term, id)).length;
  let best = before - 1;
  if (size < 2) return rule.target.length > 0 || before === 0 ? before : best;
  let least = Infinity;
  for (
    let term = Math.max(0, before - 1);
    term < Math.min(size - 1, before + Math.max(width, 1));
    term++
  ) {
    const count = matches(term) * matches(term + 1);
    if (count < least) [best, least] = [term, count];
  }
  return best;
}

function checkGrowth(length: number, budget: Budget): void {
  budget.check("wordLength", length);
  if (length > LONGEST_WORD) {
    throw new PhonolearnError(
      `The rules make this word longer than ${LONGEST_WORD} segments.`,
      {},
      "limit",
    );
  }
}
