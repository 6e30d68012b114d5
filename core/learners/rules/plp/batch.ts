import type { Budget } from "../../../base/budget.ts";
import { Grammar } from "../../../rules/grammar.ts";
import { printRule } from "../../../rules/notation.ts";
import { Rewriter } from "../../../rules/rewriter.ts";
import { Aligner } from "../../../segments/alignment.ts";
import type { Lexicon } from "../../../segments/cells.ts";
import type { PairCorpus } from "../../../segments/corpus.ts";
import type { FoundRule } from "../evidence.ts";
import { deriveAll, Stage } from "../stage.ts";
import { tolerates } from "../tolerance.ts";
import { type Induced, induceClasses } from "./classes.ts";
import { combine } from "./combining.ts";
import { actionOf, type Generalization, ruleOf } from "./generalization.ts";
import { order } from "./ordering.ts";
import { Search } from "./search.ts";
import { Windows } from "./windows.ts";

/** Belth's (2023) Parsimonious Local Phonology learner, over a fixed vocabulary. */
export function learnPlp(corpus: PairCorpus, maxContext: number, budget: Budget): FoundRule[] {
  const { transcription, ur, sr } = corpus;
  const { alphabet } = transcription;
  const aligner = new Aligner(alphabet, budget);
  const { discrepancies } = new Stage(ur, sr, aligner, budget);
  const windows = new Windows(ur.cells, alphabet.size, budget);
  const search = new Search(windows, transcription, maxContext);
  const found = discrepancies.flatMap((discrepancy, i) => {
    budget.progress("Searching windows", i, discrepancies.length);
    return search.explain(discrepancy);
  });
  const narrowestFirst = combine(found, windows, search).sort((a, b) => a.n - b.n);
  budget.check("rules", narrowestFirst.length);

  const underlying = windows.segments();
  const keys = new Map(
    discrepancies.map((discrepancy) => [discrepancy, actionOf(discrepancy, alphabet).key]),
  );
  const classesAt = (forms: Lexicon, generalization: Generalization): Induced | undefined => {
    const { action, cells, before } = generalization;
    let alike = discrepancies.filter((other) => keys.get(other) === action.key);
    if (forms !== ur) {
      // Earlier rules have moved the sites, so the words that have them are aligned again.
      const words = [...new Set(alike.flatMap((other) => other.words))];
      alike = new Stage(forms, sr, aligner, budget, words).discrepancies.filter(
        (other) => actionOf(other, alphabet).key === action.key,
      );
    }
    const sitesOf = (own: boolean): number[] =>
      alike
        .filter(({ from }) => (action.width === 0 || cells[before].includes(from)) === own)
        .flatMap(({ sites, leftmost }) => (generalization.leftmost ? leftmost : sites));
    budget.spend(5 * discrepancies.length);
    return induceClasses(
      generalization,
      { forms, right: sitesOf(true), neutral: sitesOf(false), underlying },
      transcription,
      budget,
    );
  };
  const rules: FoundRule[] = [];
  const rewriters: Rewriter[] = [];
  const texts = new Set<string>();
  let forms = ur;
  for (const [i, generalization] of narrowestFirst.entries()) {
    budget.progress("Inducing natural classes", i, narrowestFirst.length);
    let classes = classesAt(forms, generalization);
    // An earlier rule may have bled this one, which the final order will undo.
    const cases = generalization.sites.length;
    const isBled =
      !classes || !tolerates(cases, Math.max(0, cases - classes.n + classes.exceptions));
    if (isBled && forms !== ur) classes = classesAt(ur, generalization);
    const rule = ruleOf(generalization, transcription, classes?.terms);
    if (texts.size === texts.add(printRule(rule)).size) continue;
    rules.push({ rule, search: generalization.search });
    rewriters.push(new Rewriter(rule, alphabet));
    if (i + 1 < narrowestFirst.length)
      forms = deriveAll(new Grammar(rewriters.slice(-1), alphabet), forms, budget);
  }
  return order(rewriters, corpus, aligner, budget).map((index) => rules[index]);
}
