import type { Budget } from "../../../base/budget.ts";
import type { PairCorpus } from "../../../segments/corpus.ts";
import type { FoundRule } from "../evidence.ts";
import { EXACTING, listing, SPARING } from "./bits.ts";
import { Growth } from "./growth.ts";
import { optionalRules } from "./optionality.ts";
import { refine } from "./refinement.ts";
import { Theory } from "./theory.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** With more words than this left unexplained, the data are taken to be noisy. */
const FEW_WORDS = 24;
/** Refinement may take half as many steps as growth did, or this many if that is more. */
const LEAST_EFFORT = 5e6;

/** The shortest description of the pairs that the search can find: ordered rules, and exceptions. */
export function learnPlpPlus(corpus: PairCorpus, budget: Budget): FoundRule[] {
  const vocabulary = vocabularyOf(corpus, budget);
  const tariff = listing(vocabulary.ur.cells.length);
  const start = budget.spent;
  const growth = new Growth(tariff);
  // With little data a contorted rule can outbid a clean one, so the cleanest are let in first.
  const first = vocabulary.beam > 1 ? new Growth(SPARING) : growth;
  first.isCautious = true;
  const draft = first.grow(Theory.empty(vocabulary));
  first.isCautious = false;
  const grown = growth.grow(draft);
  const effort = Math.max(LEAST_EFFORT, (budget.spent - start) / 2);
  let theory = refine(grown, growth, tariff, effort);
  const wrong = ({ errors }: Theory): number => errors.filter(Boolean).length;
  // Rules that rest on an example or two are believed only if they leave the data nearly clean.
  if (wrong(theory) > 0 && wrong(theory) <= FEW_WORDS) {
    const exacting = new Growth(EXACTING);
    const exact = exacting.grow(theory);
    if (wrong(exact) <= wrong(theory) / 2) theory = refine(exact, exacting, EXACTING, effort / 2);
  }
  return [...theory.rules, ...optionalRules(theory)].map(({ rewriter, search }) => ({
    rule: rewriter.rule,
    search: search(),
  }));
}
