import type { Budget } from "../../../base/budget.ts";
import { Grammar } from "../../../rules/grammar.ts";
import { printRule } from "../../../rules/notation.ts";
import { Rewriter } from "../../../rules/rewriter.ts";
import { Aligner } from "../../../segments/alignment.ts";
import type { PairCorpus } from "../../../segments/corpus.ts";
import type { FoundRule } from "../evidence.ts";
import { deriveAll, Stage } from "../stage.ts";
import { threshold, tolerates } from "../tolerance.ts";
import { induceClasses } from "./classes.ts";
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
  const underlyingStage = new Stage(ur, sr, aligner, budget);
  const windows = new Windows(ur.cells, alphabet.size, budget);
  const search = new Search(windows, transcription, maxContext);
  const { discrepancies } = underlyingStage;
  const found = discrepancies.flatMap((discrepancy, i) => {
    budget.progress("Searching windows", i, discrepancies.length);
    return search.explain(discrepancy);
  });
  const narrowestFirst = combine(found, windows, search).sort((a, b) => a.n - b.n);
  budget.check("rules", narrowestFirst.length);

  const underlying = windows.segments();
  const classesAt = (
    stage: Stage,
    generalization: Generalization,
  ): ReturnType<typeof induceClasses> => {
    const { action, cells, before } = generalization;
    const alike = stage.discrepancies.filter(
      (other) => actionOf(other, alphabet).key === action.key,
    );
    const sitesOf = (own: boolean): number[] =>
      alike
        .filter(({ from }) => (action.width === 0 || cells[before].includes(from)) === own)
        .flatMap(({ sites, leftmost }) => (generalization.leftmost ? leftmost : sites));
    budget.spend(50 * stage.discrepancies.length);
    const vocabulary = {
      forms: stage.forms,
      right: sitesOf(true),
      neutral: sitesOf(false),
      underlying,
    };
    return induceClasses(generalization, vocabulary, transcription, budget);
  };
  const rules: FoundRule[] = [];
  const rewriters: Rewriter[] = [];
  let stage = underlyingStage;
  for (const [i, generalization] of narrowestFirst.entries()) {
    budget.progress("Inducing natural classes", i, narrowestFirst.length);
    let classes = classesAt(stage, generalization);
    // An earlier rule may have bled this one, which the final order will undo.
    const cases = generalization.sites.length;
    const isBled =
      !classes || !tolerates(cases, Math.max(0, cases - classes.n + classes.exceptions));
    if (isBled && stage !== underlyingStage) classes = classesAt(underlyingStage, generalization);
    const rule = ruleOf(generalization, transcription, classes?.terms);
    const text = printRule(rule);
    if (rules.some((earlier) => printRule(earlier.rule) === text)) continue;
    const { n, exceptions } = classes ?? generalization;
    const isNew = text !== generalization.search.at(-1)?.rule;
    const last = isNew
      ? [{ rule: text, n, exceptions, threshold: threshold(n), accepted: true }]
      : [];
    rules.push({ rule, search: [...generalization.search, ...last] });
    rewriters.push(new Rewriter(rule, alphabet));
    if (i + 1 === narrowestFirst.length) break;
    const forms = deriveAll(new Grammar(rewriters.slice(-1), alphabet), stage.forms, budget);
    stage = new Stage(forms, sr, aligner, budget);
  }
  return order(rewriters, corpus, aligner, budget).map((index) => rules[index]);
}
