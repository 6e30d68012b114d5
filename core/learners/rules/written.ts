import { locate } from "../../base/errors.ts";
import { parseRules } from "../../rules/notation.ts";
import { Rewriter } from "../../rules/rewriter.ts";
import { structuralDescription } from "../../rules/rule.ts";
import { pairCorpus } from "../../segments/corpus.ts";
import type { Learned, Task } from "../entry.ts";
import { learnedRules } from "./evidence.ts";

/** A grammar that someone wrote, with the evidence that any pairs give for it. */
export function writtenRules(
  text: string,
  task: Pick<Task, "pairs" | "features" | "budget">,
): Learned {
  const { pairs, budget } = task;
  const parsed = parseRules(text);
  budget.check("rules", parsed.length);
  // The symbols it names join the inventory, so that "tʃ → ʃ" reads tʃ in a word as one segment.
  const segments = parsed.flatMap(({ rule }) => [
    ...structuralDescription(rule).flatMap(({ symbols }) => symbols),
    ...(rule.tier?.symbols ?? []),
    ...rule.output.flatMap((output) => ("symbol" in output ? output.symbol : [])),
  ]);
  const corpus = pairCorpus(pairs, { ...task, segments, mayBeEmpty: true });
  for (const { rule, line } of parsed) {
    try {
      new Rewriter(rule, corpus.transcription.alphabet);
    } catch (error) {
      throw locate(error, `Line ${line}`, { line });
    }
  }
  const learned = learnedRules(
    parsed.map(({ rule }) => ({ rule, search: [] })),
    corpus,
    pairs,
    budget,
  );
  if (pairs.length === 0) corpus.transcription.saved.open = true;
  return learned;
}
