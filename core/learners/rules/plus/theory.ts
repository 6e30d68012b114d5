import { Grammar } from "../../../rules/grammar.ts";
import { type Cells, ID, isWord, type Lexicon, sameSegments } from "../../../segments/cells.ts";
import { deriveAll, Stage } from "../stage.ts";
import type { Tariff } from "./bits.ts";
import { Frames } from "./frames.ts";
import type { Hypothesis } from "./hypothesis.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The vocabulary after the first rules of a grammar. Its alignment is worked out when first needed. */
class Level {
  readonly forms: Lexicon;
  readonly #vocabulary: Vocabulary;
  #stage: Stage | undefined;
  #segments: number[] | undefined;
  #frames: Frames | undefined;

  constructor(forms: Lexicon, vocabulary: Vocabulary) {
    this.forms = forms;
    this.#vocabulary = vocabulary;
  }

  get stage(): Stage {
    const { sr, aligner, budget } = this.#vocabulary;
    this.#stage ??= new Stage(this.forms, sr, aligner, budget);
    return this.#stage;
  }

  /** The ids that occur. */
  get segments(): number[] {
    if (!this.#segments) {
      const present = new Uint8Array(this.#vocabulary.alphabet.size);
      const { cells } = this.forms;
      for (let i = 0; i < cells.length; i++) present[cells[i] & ID] = 1;
      this.#segments = [...present.keys()].filter((id) => present[id]);
    }
    return this.#segments;
  }

  get frames(): Frames {
    this.#frames ??= new Frames(this.stage, this.#vocabulary);
    return this.#frames;
  }
}

export type { Level };

/** The levels kept for reuse hold about this many cells in all. */
const CACHED_CELLS = 1.5e6;

/** A grammar with its errors on every training word. It never changes; `revise` makes another. */
export class Theory {
  readonly vocabulary: Vocabulary;
  readonly rules: readonly Hypothesis[];
  /** By word: the edits that still part its prediction from its surface form. */
  readonly errors: Int32Array;
  readonly edits: number;
  readonly #levels: Map<string, Level>;

  private constructor(
    vocabulary: Vocabulary,
    rules: readonly Hypothesis[],
    errors: Int32Array,
    levels: Map<string, Level>,
  ) {
    this.vocabulary = vocabulary;
    this.rules = rules;
    this.errors = errors;
    this.#levels = levels;
    let edits = 0;
    for (let w = 0; w < errors.length; w++) edits += errors[w];
    this.edits = edits;
  }

  /** The identity mapping. */
  static empty(vocabulary: Vocabulary): Theory {
    const level = new Level(vocabulary.ur, vocabulary);
    const errors = new Int32Array(vocabulary.ur.size);
    for (const { words, to } of level.stage.discrepancies)
      for (const w of words) errors[w] += to.length || 1;
    return new Theory(vocabulary, [], errors, new Map([["", level]]));
  }

  /** The length of the grammar and its exceptions. */
  bits(tariff: Tariff): number {
    return this.rules.reduce((sum, { bits }) => sum + bits, tariff.total(this.edits));
  }

  /** The vocabulary as the rule at `position` meets it. */
  level(position: number): Level {
    const levels = this.#levels;
    const keyAt = (end: number): string =>
      this.rules
        .slice(0, end)
        .map(({ text }) => text)
        .join("\n");
    let known = position;
    while (known > 0 && !levels.has(keyAt(known))) known--;
    let level = levels.get(keyAt(known)) ?? new Level(this.vocabulary.ur, this.vocabulary);
    if (known < position) {
      const grammar = this.grammar(this.rules.slice(known, position));
      level = new Level(deriveAll(grammar, level.forms, this.vocabulary.budget), this.vocabulary);
    }
    levels.delete(keyAt(position));
    for (const key of levels.keys()) {
      if (levels.size * (level.forms.cells.length + 2000) > CACHED_CELLS) levels.delete(key);
    }
    levels.set(keyAt(position), level);
    return level;
  }

  grammar(rules: readonly Hypothesis[]): Grammar {
    this.vocabulary.budget.spend(20 * this.vocabulary.alphabet.size * rules.length);
    return new Grammar(
      rules.map(({ rewriter }) => rewriter),
      this.vocabulary.alphabet,
    );
  }

  /** The edits between a word's surface form and what `rest` makes of some cells. */
  errorsOf(word: number, rest: Grammar, cells: Cells, start: number, end: number): number {
    const { sr, aligner, budget } = this.vocabulary;
    const out = rest.rewriters.length > 0 ? rest.derive(cells, start, end, budget) : undefined;
    const [form, from, to] = [out ? out.cells : cells, out ? 0 : start, out ? out.length : end];
    if (isWord(form, from, to, sr, word)) return 0;
    aligner.align(form, from, to, sr, word);
    return aligner.columns.length / 2;
  }

  /** The theory with other rules. Only the words that the difference reaches are derived to the end. */
  revise(rules: readonly Hypothesis[]): Theory {
    const shared = Math.min(rules.length, this.rules.length);
    let head = 0;
    let tail = 0;
    while (head < shared && rules[head] === this.rules[head]) head++;
    while (head + tail < shared && rules.at(-1 - tail) === this.rules.at(-1 - tail)) tail++;
    const before = this.grammar(this.rules.slice(head, this.rules.length - tail));
    const after = this.grammar(rules.slice(head, rules.length - tail));
    const rest = this.grammar(rules.slice(rules.length - tail));
    const { cells, starts, size } = this.level(head).forms;
    const { budget } = this.vocabulary;
    const errors = this.errors.slice();
    for (let w = 0; w < size; w++) {
      const [start, end] = [starts[w], starts[w + 1]];
      const was =
        before.rewriters.length > 0 ? before.derive(cells, start, end, budget) : undefined;
      const is = after.rewriters.length > 0 ? after.derive(cells, start, end, budget) : undefined;
      if (is && !(was && sameSegments(is.cells, 0, is.length, was.cells, 0, was.length))) {
        errors[w] = this.errorsOf(w, rest, is.cells, 0, is.length);
      } else if (was && !is) errors[w] = this.errorsOf(w, rest, cells, start, end);
    }
    return new Theory(this.vocabulary, rules, errors, this.#levels);
  }
}
