import type { Budget } from "../base/budget.ts";
import { PhonolearnError } from "../base/errors.ts";
import { ID, type Lexicon, MORPHEME, sameSegments, Tape, wordAt } from "../segments/cells.ts";
import { type CorpusOptions, type Pair, pairCorpus, rowOf } from "../segments/corpus.ts";
import { blankMarks, type Material } from "./material.ts";
import type { Testable } from "./request.ts";

export function pairMaterial(rows: readonly Pair[], options: CorpusOptions): Material {
  const { ur, sr, counts, firsts, transcription, warnings } = pairCorpus(rows, options);
  const pairs = Array.from(firsts, (i, type) => ({
    ...rows[i],
    freq: counts[type],
    row: rowOf(rows, i),
  }));
  const forms = new Map<string, number[]>();
  for (const type of pairs.keys()) {
    const key = wordAt(ur, type)
      .map((cell) => cell & (ID | MORPHEME))
      .join();
    if (!forms.get(key)?.push(type)) forms.set(key, [type]);
  }
  const units = [...forms.values()];
  const weights = units.map((types) => types.reduce((sum, type) => sum + counts[type], 0));
  const changes = pairs.map((_, t) => !isWord(sr, t, ur.cells, ur.starts[t], ur.starts[t + 1]));
  const tape = new Tape();

  // Compared as segments, so that g for ɡ or a morpheme boundary left in is no error.
  function matches(predicted: string, type: number): boolean {
    if (predicted === pairs[type].sr) return true;
    if (predicted === pairs[type].ur) return !changes[type];
    tape.length = 0;
    const read = orNull(() => transcription.read(predicted || "∅", tape));
    return read !== null && isWord(sr, type, tape.cells, 0, tape.length);
  }

  return {
    measure: "the share of held-out pairs whose surface form is predicted exactly",
    weights,
    warnings,
    keys: () =>
      units.map(([type]) =>
        Array.from(wordAt(ur, type), (cell) => transcription.alphabet.symbols[cell & ID]).join(" "),
      ),
    training: (chosen, heard) => ({
      pairs: chosen.flatMap((unit, i) =>
        units[unit].map((type) =>
          heard ? { ...pairs[type], freq: heard[i] * (counts[type] / weights[unit]) } : pairs[type],
        ),
      ),
    }),
    token(unit, random) {
      const types = units[unit];
      const variant = types.length > 1 ? random.weighted(types.map((type) => counts[type]))() : 0;
      return { ...pairs[types[variant]], freq: 1 };
    },
    mark(model, chosen) {
      const marks = blankMarks();
      for (const unit of chosen) {
        const predicted = prediction(model, pairs[units[unit][0]].ur, options.budget);
        for (const type of units[unit]) {
          const right = predicted !== null && matches(predicted, type);
          const { ur, sr, row } = pairs[type];
          marks.total++;
          if (right) marks.correct++;
          else marks.errors.push({ ur, sr, predicted, row });
          if (changes[type]) marks.changedTotal++;
          if (changes[type] && right) marks.changedCorrect++;
        }
      }
      return marks;
    },
  };
}

function isWord(words: Lexicon, i: number, cells: Int32Array, start: number, end: number): boolean {
  return sameSegments(words.cells, words.starts[i], words.starts[i + 1], cells, start, end);
}

function prediction(model: Testable, ur: string, budget: Budget): string | null {
  budget.spend(20);
  const predicted: unknown = orNull(() => model.predict?.(ur));
  if (predicted === null || typeof predicted === "string") return predicted;
  throw new PhonolearnError("Its model needs a predict(ur) that returns a string.");
}

/** A word that a model refuses is one more error, and no reason to stop. */
export function orNull<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof PhonolearnError && error.code !== "budget") return null;
    throw error;
  }
}
