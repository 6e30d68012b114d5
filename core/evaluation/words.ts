import { PhonolearnError } from "../base/errors.ts";
import type { Random } from "../base/random.ts";
import { type Cells, FIRST_SEGMENT, ID, wordAt } from "../segments/cells.ts";
import { type CorpusOptions, rowOf, type Word, wordCorpus } from "../segments/corpus.ts";
import { blankMarks, type Material } from "./material.ts";
import { orNull } from "./pairs.ts";
import type { Testable } from "./request.ts";

const SCRAMBLES = 8;

/**
 * A word list has no wrong answers to test with, and a model that accepts everything accepts every
 * held-out word. So each word meets a foil: its own segments in an order that the list lacks.
 */
export function wordMaterial(
  items: readonly (string | Word)[],
  options: CorpusOptions,
  random: Random,
): Material {
  const rows = items.map((item) => (typeof item === "string" ? { word: item } : item));
  const { words, counts, firsts, transcription, warnings } = wordCorpus(rows, options);
  const types = Array.from(firsts, (i) => ({ word: rows[i].word, row: rowOf(rows, i) }));
  const keyOf = (cells: Cells): string =>
    Array.from(cells, (cell) => transcription.alphabet.symbols[cell & ID]).join(" ");
  const keys = types.map((_, type) => keyOf(wordAt(words, type)));
  const attested = new Set(keys);
  const foils = types.map((_, type) => {
    const cells = wordAt(words, type).map((cell) => cell & ID);
    const segments = cells.filter((id) => id >= FIRST_SEGMENT);
    for (let attempt = 0; attempt < SCRAMBLES; attempt++) {
      options.budget.spend(16 * cells.length);
      random.shuffle(segments);
      let next = 0;
      const foil = cells.map((id) => (id >= FIRST_SEGMENT ? segments[next++] : id));
      if (!attested.has(keyOf(foil))) return transcription.write(foil);
    }
    return undefined;
  });

  return {
    measure:
      "the share of held-out words that score above a scrambling of their own segments; a tie counts half",
    weights: [...counts],
    warnings,
    keys: () => keys,
    training: (units, heard) => ({
      words: units.map((unit, i) => ({ ...types[unit], freq: heard?.[i] ?? counts[unit] })),
    }),
    token: (unit) => types[unit],
    mark(model, units) {
      const marks = blankMarks();
      for (const unit of units) {
        const { word, row } = types[unit];
        const foil = foils[unit];
        if (foil === undefined) continue;
        const lead = Math.sign(scoreOf(model, word) - scoreOf(model, foil));
        marks.total++;
        marks.correct += (lead + 1) / 2;
        if (lead <= 0) marks.errors.push({ ur: word, sr: word, predicted: foil, row });
      }
      return marks;
    },
  };
}

function scoreOf(model: Testable, word: string): number {
  const score = orNull(() => model.score?.(word));
  if (score === null || Number.isFinite(score)) return score ?? 0;
  throw new PhonolearnError("Its model needs a score(word) that returns a finite number.");
}
