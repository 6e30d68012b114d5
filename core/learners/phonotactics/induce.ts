import { PhonolearnError, type Warning } from "../../base/errors.ts";
import { nameOf, printConstraint } from "../../constraints/notation.ts";
import { SYLLABLE } from "../../segments/cells.ts";
import { rowOf, wordCorpus } from "../../segments/corpus.ts";
import type { Transcription } from "../../segments/transcription.ts";
import type { Learned, ModelBody, Task } from "../entry.ts";
import { readingOf } from "../report.ts";
import type { InducedConstraint } from "./findings.ts";
import { gradingOf, type Layer } from "./grading.ts";
import { type Hierarchy, mapLevels, strataOf } from "./hierarchy.ts";
import type { SavedInduced } from "./models/induced.ts";
import { rejectedOf } from "./rejected.ts";
import { type Entry, plainEntriesOf } from "./sample.ts";
import { findBans, type Judge } from "./search/bans.ts";
import { basicFaithfulness, contrastsOf } from "./search/repairs.ts";
import { levelsOf, Restrictor } from "./search/restrictions.ts";
import { Space } from "./search/space.ts";
import { vowelTier } from "./search/tier.ts";
import { markedness } from "./search/windows.ts";

interface SearchOptions {
  width: number;
  maxBans: number;
  vowelTier: boolean;
}

/** How grammars are compared: all that `mdl` and `induction` differ in. */
interface Metric {
  judge(space: Space): Judge;
  /** The cost of a bit of grammar, and the gain from ruling out every string, in the judge's unit. */
  price: number;
  worth(space: Space): number;
  damping: number;
  /** With it, constraints get weights and tendencies are added. */
  grading?: { most: number; variance: number };
}

/** Every window of three symbols has a place in several tables, and so has every length of word. */
const MOST_SYMBOLS_FOR_THREE = 80;
const MOST_SYMBOLS = 500;
const LONGEST_WORD = 100;

/** Makes up a grammar for a list of words (Albro 2000, appendices C and D). */
export function induce(task: Task<SearchOptions>, metric: Metric): Learned {
  const { options, budget, random } = task;
  const { price, damping, grading } = metric;
  const corpus = wordCorpus(task.words, task);
  const { transcription } = corpus;
  const entries = plainEntriesOf(corpus);
  const warnings = [...corpus.warnings];
  const spaceOf = (words: Entry[], width: number): Space =>
    new Space(transcription, words, damping, width, budget);
  const space = spaceOf(entries, widthFor(task, transcription, entries, warnings));
  const banned = findBans(space, metric.judge(space), price, options.maxBans);
  if (banned.bans.length === options.maxBans) {
    const message = `The search stopped at ${options.maxBans} bans, the strongest. Raise the option maxBans for more.`;
    warnings.push({ message });
  }
  const contrasts = contrastsOf(transcription, budget);
  const terms = { price, worth: metric.worth(space) };
  const found = new Restrictor(space, transcription, entries, banned, terms, random).search(
    contrasts,
  );
  const levels = levelsOf(found);
  const faithfulness = basicFaithfulness(transcription, entries, contrasts, levels.yielding);
  const hierarchy: Hierarchy = { ...levels, faithfulness };
  const { legal, restrictions } = found;
  const layers: Layer[] = [
    { space, sequences: [...found.bans, ...restrictions.map(({ term }) => [term])] },
  ];
  const vowels = options.vowelTier ? vowelTier(transcription, entries) : undefined;
  if (vowels) {
    const { tier } = vowels;
    const onTier = spaceOf(vowels.entries, 2);
    const harmony = findBans(onTier, metric.judge(onTier), price, options.maxBans);
    hierarchy.bans.push(...harmony.bans.map((ban) => markedness(ban, tier)));
    for (const [w, isLegal] of harmony.legal.entries()) legal[w] &&= isLegal;
    layers.push({ space: onTier, sequences: harmony.bans, tier });
  }
  if (hierarchy.bans.length + hierarchy.restrictions.length === 0) {
    const message =
      "No ban was found, so every word made of these segments is allowed. More words may show some.";
    warnings.push({ message });
  }

  const model: ModelBody<SavedInduced> = {
    kind: "phonotactic-grammar",
    transcription: transcription.saved,
    hierarchy: mapLevels(hierarchy, printConstraint),
    ...(grading && {
      grading: gradingOf(layers, spaceOf(entries, 2), transcription.alphabet, {
        ...grading,
        price,
      }),
    }),
    syllables: space.even[SYLLABLE] > 0,
  };
  const refused = rejectedOf(entries, legal, task.words);
  const report = {
    reading: readingOf(corpus, (row) => task.words[row].word),
    strata: strataOf(mapLevels(hierarchy, nameOf)),
    induced: describe(model.hierarchy, new Map(model.grading?.weights)),
    ...refused,
    warnings: [...warnings, ...refused.warnings],
  };
  return { model, report };
}

function widthFor(
  task: Task<SearchOptions>,
  { saved }: Transcription,
  entries: Entry[],
  warnings: Warning[],
): number {
  const { cells, first } = entries[entries.length - 1];
  const { length } = saved.inventory;
  if (cells.length - 2 > LONGEST_WORD) {
    const row = rowOf(task.words, first);
    const message = `Row ${row}: a word is over the limit of ${LONGEST_WORD} segments. Put each word on a row of its own.`;
    throw new PhonolearnError(message, { field: `words.${first}`, row }, "limit");
  }
  if (length === 0)
    throw new PhonolearnError("The words have no segments to learn from.", { field: "words" });
  if (length > MOST_SYMBOLS) {
    const message = `The words have ${length} distinct segments, over the limit of ${MOST_SYMBOLS}. Check that spaces stand between segments, not between words.`;
    throw new PhonolearnError(message, { field: "words" }, "limit");
  }
  if (task.options.width < 3 || length <= MOST_SYMBOLS_FOR_THREE) return task.options.width;
  warnings.push({
    message: `With over ${MOST_SYMBOLS_FOR_THREE} distinct segments, constraints span two segments at most.`,
  });
  return 2;
}

function describe(hierarchy: Hierarchy<string>, weights: Map<string, number>): InducedConstraint[] {
  const ranked = new Set(strataOf(hierarchy).flat());
  const roles = [
    ["ban", hierarchy.bans],
    ["licence", hierarchy.licences],
    ["restriction", hierarchy.restrictions],
    ["tendency", [...weights.keys()].filter((text) => !ranked.has(text))],
  ] as const;
  return roles.flatMap(([role, texts]) =>
    texts.map((constraint) => ({
      constraint,
      role,
      ...(weights.has(constraint) && { weight: weights.get(constraint) }),
    })),
  );
}
