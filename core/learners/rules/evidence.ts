import type { Budget } from "../../base/budget.ts";
import type { SavedRules } from "../../models/rules.ts";
import { type DerivationObserver, Grammar } from "../../rules/grammar.ts";
import { printRule } from "../../rules/notation.ts";
import type { Rewriter } from "../../rules/rewriter.ts";
import type { Rule } from "../../rules/rule.ts";
import { Aligner } from "../../segments/alignment.ts";
import { isWord, Tape } from "../../segments/cells.ts";
import { type Pair, type PairCorpus, rowOf } from "../../segments/corpus.ts";
import type { Learned, ModelBody } from "../entry.ts";
import { readingOf } from "../report.ts";
import type { Attempt, Example, Miss, RuleEvidence, RuleFindings } from "./findings.ts";
import { threshold } from "./tolerance.ts";
import { sharedForms } from "./variation.ts";

export interface FoundRule {
  rule: Rule;
  search: Attempt[];
}

/** Words quoted for each rule, and in each of the other lists. */
const EXAMPLES = 30;
const LISTED = 200;
/** In a wrong word, only this many applications are each tested for blame. */
const SUSPECTS = 32;

/** The model and the report for a grammar. With `attests`, the model notes the contexts it has met. */
export function learnedRules(
  found: FoundRule[],
  corpus: PairCorpus,
  pairs: readonly Pair[],
  budget: Budget,
  attests = false,
): Learned {
  const { transcription, warnings } = corpus;
  const audit = new Audit(found, corpus, pairs, budget, attests);
  const model: ModelBody<SavedRules> = {
    kind: "rules",
    transcription: transcription.saved,
    rules: audit.rules.map(({ rule }) => rule),
  };
  const findings = audit.run();
  if (attests) {
    const spell = (ids: Set<number>): string =>
      [...ids]
        .map((id) => transcription.spell(id))
        .sort()
        .join(" ");
    model.attested = audit.attested.map((terms) => terms.map(spell));
  }
  return {
    model,
    report: { reading: readingOf(corpus, (row) => pairs[row].ur), ...findings, warnings },
  };
}

/** Runs a grammar over its training words, and counts what each rule does. */
class Audit implements DerivationObserver {
  readonly rules: RuleEvidence[];
  readonly attested: Set<number>[][];
  readonly #corpus: PairCorpus;
  readonly #pairs: readonly Pair[];
  readonly #budget: Budget;
  readonly #attests: boolean;
  readonly #grammar: Grammar;
  readonly #indexes: Map<Rewriter, number>;
  readonly #aligner: Aligner;
  /** The rule at each site of the current word, in the order met. */
  readonly #sites = new Tape();

  constructor(
    found: FoundRule[],
    corpus: PairCorpus,
    pairs: readonly Pair[],
    budget: Budget,
    attests: boolean,
  ) {
    const { alphabet } = corpus.transcription;
    this.#corpus = corpus;
    this.#pairs = pairs;
    this.#budget = budget;
    this.#attests = attests;
    this.#grammar = new Grammar(
      found.map(({ rule }) => rule),
      alphabet,
    );
    this.#indexes = new Map(this.#grammar.rewriters.map((rewriter, i) => [rewriter, i]));
    this.#aligner = new Aligner(alphabet, budget);
    this.attested = this.#grammar.rewriters.map(({ pattern }) =>
      Array.from(pattern.found, () => new Set()),
    );
    this.rules = found.map(({ rule, search }) => ({
      rule: printRule(rule),
      n: 0,
      exceptions: 0,
      threshold: 0,
      examples: [],
      counterexamples: [],
      search,
    }));
  }

  site(rewriter: Rewriter): boolean {
    const index = this.#indexes.get(rewriter) as number;
    const { found } = rewriter.pattern;
    this.#sites.reserve(1)[this.#sites.length++] = index;
    for (let k = 0; this.#attests && k < found.length; k++) this.attested[index][k].add(found[k]);
    return rewriter.isUsual;
  }

  run(): RuleFindings {
    const { ur, sr, size, counts } = this.#corpus;
    const wrong: number[] = [];
    const unexplained: Miss[] = [];
    for (let w = 0; w < size; w++) {
      this.#sites.length = 0;
      const out = this.#grammar.derive(
        ur.cells,
        ur.starts[w],
        ur.starts[w + 1],
        this.#budget,
        this,
      );
      const isRight = out
        ? isWord(out.cells, 0, out.length, sr, w)
        : isWord(ur.cells, ur.starts[w], ur.starts[w + 1], sr, w);
      const verdict = isRight ? undefined : this.#blame(w);
      if (verdict) wrong.push(w);
      if (verdict && !verdict.isVariant && unexplained.length < LISTED)
        unexplained.push(this.#miss(w));
      this.#count(w, verdict?.blamed);
    }
    for (const evidence of this.rules) {
      const { rule, n, exceptions, search } = evidence;
      evidence.threshold = threshold(n);
      // A rule can change after its search, once it stands among the others.
      if (search.length === 0 || search.at(-1)?.rule === rule) continue;
      evidence.search = [
        ...search,
        { rule, n, exceptions, threshold: evidence.threshold, accepted: true },
      ];
    }
    const variation = sharedForms(ur, wrong)
      .slice(0, LISTED)
      .map((group) => ({
        ur: this.#example(group[0]).ur,
        forms: group
          .slice(0, EXAMPLES)
          .map((w) => ({ sr: this.#example(w).sr, freq: counts[w], row: this.#example(w).row })),
      }));
    return {
      rules: this.rules,
      fit: { correct: size - wrong.length, total: size },
      unexplained,
      variation,
    };
  }

  #count(word: number, blamed?: Set<number>): void {
    const { cells: sites, length } = this.#sites;
    for (let k = 0; k < length; k++) {
      const rule = this.rules[sites[k]];
      const isException = this.#grammar.rewriters[sites[k]].isUsual === (blamed?.has(k) ?? false);
      const quoted = isException ? rule.counterexamples : rule.examples;
      rule.n++;
      if (isException) rule.exceptions++;
      if (quoted.length >= EXAMPLES || quoted.at(-1)?.row === this.#example(word).row) continue;
      quoted.push(isException ? this.#miss(word) : this.#example(word));
    }
  }

  /** The sites where the opposite choice brings a wrong word nearer its surface form. */
  #blame(word: number): { blamed: Set<number>; isVariant: boolean } {
    const { sr } = this.#corpus;
    const blamed = new Set<number>();
    const distance = (): number => {
      let next = 0;
      const { cells, length } = this.#derive(word, {
        site: ({ isUsual }) => isUsual !== blamed.has(next++),
      });
      return this.#aligner.align(cells, 0, length, sr, word);
    };
    let least = this.#sites.length > 0 ? distance() : Infinity;
    // Last first, so that a changed choice does not renumber the sites still to be tested.
    for (let k = Math.min(this.#sites.length, SUSPECTS) - 1; k >= 0 && least > 0; k--) {
      blamed.add(k);
      const without = distance();
      if (without < least) least = without;
      else blamed.delete(k);
    }
    const isOptional = (k: number): boolean =>
      this.#grammar.rewriters[this.#sites.cells[k]].rule.rate !== undefined;
    return { blamed, isVariant: least === 0 && [...blamed].every(isOptional) };
  }

  #derive(word: number, observer?: DerivationObserver): Pick<Tape, "cells" | "length"> {
    const { cells, starts } = this.#corpus.ur;
    const [start, end] = [starts[word], starts[word + 1]];
    return (
      this.#grammar.derive(cells, start, end, this.#budget, observer) ?? {
        cells: cells.subarray(start, end),
        length: end - start,
      }
    );
  }

  #example(word: number): Example {
    const index = this.#corpus.firsts[word];
    const { ur, sr, gloss } = this.#pairs[index];
    const row = rowOf(this.#pairs, index);
    return gloss ? { ur, sr, row, gloss } : { ur, sr, row };
  }

  #miss(word: number): Miss {
    const { cells, length } = this.#derive(word);
    return {
      ...this.#example(word),
      predicted: this.#corpus.transcription.write(cells, undefined, 0, length),
    };
  }
}
