import type { Budget } from "../../../base/budget.ts";
import type { PairCorpus } from "../../../segments/corpus.ts";
import type { FoundRule } from "../evidence.ts";
import { EXACTING, listing, SPARING } from "./bits.ts";
import { Growth } from "./growth.ts";
import { optionalRules } from "./optionality.ts";
import { refine } from "./refinement.ts";
import { Theory } from "./theory.ts";
import { sampleOf, type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** With more words than this left unexplained, the data are taken to be noisy. */
const FEW_WORDS = 24;
/** Refinement may take half as many steps as growth did, or this many if that is more. */
const LEAST_EFFORT = 5e6;
/** A larger vocabulary has its grammar drafted on this many of its words. */
const SAMPLE = 25_000;

/** The shortest description of the pairs that the search can find: ordered rules, and exceptions. */
export function learnPlpPlus(corpus: PairCorpus, budget: Budget): FoundRule[] {
  const vocabulary = vocabularyOf(corpus, budget);
  let theory = minimise(corpus.size > SAMPLE ? sampleOf(vocabulary, SAMPLE) : vocabulary);
  if (corpus.size > SAMPLE) {
    const growth = new Growth(listing(vocabulary.ur.cells.length));
    theory = growth.grow(Theory.empty(vocabulary).revise(theory.rules));
  }
  const wrong = ({ errors }: Theory): number => errors.filter(Boolean).length;
  // Rules that rest on an example or two are believed only if they leave the data nearly clean.
  if (wrong(theory) > 0 && wrong(theory) <= FEW_WORDS) {
    const exacting = new Growth(EXACTING);
    const exact = exacting.grow(theory);
    if (wrong(exact) <= wrong(theory) / 2)
      theory = refine(exact, exacting, EXACTING, LEAST_EFFORT / 2);
  }
  return [...theory.rules, ...optionalRules(theory)].map(({ rewriter, search }) => ({
    rule: rewriter.rule,
    search: search(),
  }));
}

function minimise(vocabulary: Vocabulary): Theory {
  const { budget, beam, ur } = vocabulary;
  const tariff = listing(ur.cells.length);
  const start = budget.spent;
  const growth = new Growth(tariff);
  // With little data a contorted rule can outbid a clean one, so the cleanest are let in first.
  const first = beam > 1 ? new Growth(SPARING) : growth;
  first.isCautious = true;
  const draft = first.grow(Theory.empty(vocabulary));
  first.isCautious = false;
  const grown = growth.grow(draft);
  return refine(grown, growth, tariff, Math.max(LEAST_EFFORT, (budget.spent - start) / 2));
}
