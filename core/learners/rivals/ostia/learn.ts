import { PhonolearnError, type Warning } from "../../../base/errors.ts";
import { ID, type Lexicon, wordAt } from "../../../segments/cells.ts";
import { type PairCorpus, pairCorpus, rowOf } from "../../../segments/corpus.ts";
import type { Learned, ModelBody, Task } from "../../entry.ts";
import { readingOf } from "../../report.ts";
import { mergeStates } from "./merge.ts";
import type { SavedTransducer } from "./model.ts";
import { onwardTree } from "./states.ts";

const MOST_SYMBOLS = 0xffff;
const MOST_WARNINGS = 20;

export function learnOstia(task: Task): Learned {
  const { pairs, budget } = task;
  const corpus = pairCorpus(pairs, task);
  const { transcription } = corpus;
  if (transcription.alphabet.size > MOST_SYMBOLS)
    throw new PhonolearnError(`ostia takes up to ${MOST_SYMBOLS} distinct segments.`, {}, "limit");
  budget.reserve(300 * corpus.ur.cells.length);
  budget.spend(20 * (corpus.ur.cells.length + corpus.sr.cells.length));
  const { mapping, losers } = functionOf(corpus);
  const tree = onwardTree(mapping);
  const kept = mergeStates(tree, budget);
  const numbers = new Map(kept.map((state, i) => [state, i]));
  const spell = (text: string): string =>
    text
      .split("")
      .map((unit) => transcription.spell(unit.charCodeAt(0)))
      .join(" ");
  const model: ModelBody<SavedTransducer> = {
    kind: "transducer",
    transcription: transcription.saved,
    states: kept.map(({ arcs, final }) => ({
      arcs: arcs
        .sort((a, b) => a.symbol - b.symbol)
        .map(({ symbol, output, to }) => [
          transcription.spell(symbol),
          spell(output),
          Number(numbers.get(to)),
        ]),
      ...(final !== undefined && { final: spell(final) }),
    })),
  };
  const dropped = losers.slice(0, MOST_WARNINGS).map((type): Warning => {
    const row = rowOf(pairs, corpus.firsts[type]);
    const { ur, sr } = pairs[corpus.firsts[type]];
    const message = `Row ${row}: ${ur} has another surface form, at least as frequent, and a transducer can give only one, so ${sr} was left out.`;
    return { message, row };
  });
  return {
    model,
    report: {
      reading: readingOf(corpus, (row) => pairs[row].ur),
      transducer: { treeStates: tree.length, states: kept.length },
      warnings: [...corpus.warnings, ...dropped],
    },
  };
}

/** One surface form for each underlying form: the most frequent. The other types are the losers. */
function functionOf({ ur, sr, size, counts }: PairCorpus): {
  mapping: [string, string][];
  losers: number[];
} {
  const textOf = (words: Lexicon, type: number): string =>
    wordAt(words, type)
      .subarray(1, -1)
      .reduce((text, cell) => text + String.fromCharCode(cell & ID), "");
  const outputs = Array.from({ length: size }, (_, type) => textOf(sr, type));
  const winners = new Map<string, number>();
  const losers: number[] = [];
  for (const [type, output] of outputs.entries()) {
    const input = textOf(ur, type);
    const rival = winners.get(input) ?? type;
    const lead = counts[type] - counts[rival];
    const wins = lead > 0 || (lead === 0 && output <= outputs[rival]);
    if (wins) winners.set(input, type);
    if (output !== outputs[rival]) losers.push(wins ? rival : type);
  }
  return { mapping: Array.from(winners, ([input, type]) => [input, outputs[type]]), losers };
}
