import { pairCorpus } from "../../../segments/corpus.ts";
import { formatVector } from "../../../segments/features.ts";
import type { Learned, ModelBody, Task } from "../../entry.ts";
import { readingOf } from "../../report.ts";
import { Changes } from "./changes.ts";
import { fullRules } from "./full.ts";
import type { SavedMgl, SavedRule } from "./model.ts";
import { originalRules } from "./original.ts";
import { type Term, Terms } from "./terms.ts";

export interface MglOptions {
  generalisation: "original" | "full";
}

export function learnMgl(task: Task<MglOptions>): Learned {
  const { pairs, budget, options } = task;
  const corpus = pairCorpus(pairs, task);
  const { transcription, warnings } = corpus;
  const changes = new Changes(corpus, budget);
  const terms = new Terms(transcription.alphabet, budget);
  const shop = { cells: changes.cells, terms, budget, formed: 0, kept: 0 };
  const generalise = options.generalisation === "full" ? fullRules : originalRules;
  const spell = (ids: number[]): string => ids.map((id) => transcription.spell(id)).join(" ");
  const write = (context: Term[]): string[] =>
    context.flatMap((term) => {
      if (term.isFree) return [];
      const { symbol, values = new Int8Array() } = term;
      return symbol === undefined ? `[ ${formatVector(values)} ]` : spell([symbol]);
    });
  const rules = changes.all.flatMap((change, i) => {
    budget.progress("generalising", i, changes.all.length);
    const [from, to] = [spell(change.from), spell(change.to)];
    const found = generalise(change, changes.sitesOf(change), shop);
    const saved = found.map(({ left, right, hits, scope }): SavedRule => {
      return { from, to, left: write(left).reverse(), right: write(right), hits, scope };
    });
    // Sorted, so that the order of the rows cannot break a tie.
    const keyed = saved.map((rule) => ({ rule, key: `${rule.left}__${rule.right}` }));
    return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ rule }) => rule);
  });
  const model: ModelBody<SavedMgl> = { kind: "mgl", transcription: transcription.saved, rules };
  const generalisation = { changes: changes.all.length, formed: shop.formed, kept: rules.length };
  const reading = readingOf(corpus, (row) => pairs[row].ur);
  return { model, report: { reading, generalisation, warnings } };
}
