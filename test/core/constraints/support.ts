import { Budget } from "../../../core/base/budget.ts";
import { Gen } from "../../../core/constraints/gen.ts";
import { declaredSegments, parseConstraints } from "../../../core/constraints/sets.ts";
import { wordCorpus } from "../../../core/segments/corpus.ts";

/** A grammar whose constraints are ranked as written, over the segments of `words`. */
export function grammar(text, words, limits = {}) {
  const set = parseConstraints(text);
  const budget = new Budget({ limits });
  const { transcription } = wordCorpus(
    words.map((word) => ({ word })),
    { segments: declaredSegments(set), budget },
  );
  const gen = new Gen(set, transcription.alphabet, budget);
  const order = gen.names.map((_, c) => c);
  const candidates = (word) => gen.candidates(transcription.cells(word));
  const write = ({ output }) => transcription.write(output);
  return {
    gen,
    transcription,
    budget,
    order,
    candidates,
    write,
    optima: (word) => candidates(word).optima(order).map(write),
  };
}
