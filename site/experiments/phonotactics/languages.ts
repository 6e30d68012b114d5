import { learn, type Model, type Random, type Report } from "../../../core/index.ts";

/** A made-up language, stated as a pattern so that no grammar has a hand in judging itself. */
export interface Language {
  /** Also the name of its built-in constraint set. */
  name: string;
  segments: string[];
  illegal: RegExp;
  /** The words that the paper prints. */
  examples: string[];
}

/** Clusters agree in voicing, and [z] stands only in a cluster that ends in [b] before a vowel. */
export const AZBA: Language = {
  name: "azba",
  segments: ["a", "p", "b", "s", "z"],
  illegal: /[ps][bz]|[bz][ps]|z(?![bz]*ba)/,
  examples: ["pa", "ba", "ap", "ab", "sa", "as", "apsa", "aspa", "azba"],
};

/** [d] stands between vowels and [t] elsewhere, [tʰ] only before a vowel, and [dʰ] nowhere. */
export const PSEUDO_KOREAN: Language = {
  name: "pseudo-korean",
  segments: ["a", "t", "d", "tʰ", "dʰ"],
  illegal: /ʰ(?!a)|ata|(?<!a)d|d(?!a)/,
  examples: ["ta", "tʰa", "ada", "atʰa", "at", "tada", "tatʰa", "tʰada", "tʰatʰa", "tat", "tʰat"],
};

const LONGEST = 6;

const tables = new Map<Language, string[][]>();

/** The strings of each length, from 0 to `LONGEST`. */
function stringsByLength(language: Language): string[][] {
  const table = tables.get(language) ?? [[""]];
  while (table.length <= LONGEST) {
    table.push(table[table.length - 1].flatMap((start) => language.segments.map((s) => start + s)));
  }
  tables.set(language, table);
  return table;
}

/** Every string of one to `longest` segments, the shortest first: 19,530 by default. */
export function allStrings(language: Language, longest = LONGEST): string[] {
  return stringsByLength(language)
    .slice(1, longest + 1)
    .flat();
}

/**
 * `size` words, of which a share `noise` are illegal. Each takes a length from one to six, and then
 * any legal (or illegal) string of that length.
 */
export function corpusOf(
  language: Language,
  size: number,
  noise: number,
  random: Random,
): string[] {
  const slips = Math.round(size * noise);
  return Array.from({ length: size }, (_, i) => {
    const strings = stringsByLength(language)[1 + random.int(LONGEST)];
    for (;;) {
      const word = random.pick(strings);
      if (language.illegal.test(word) === i < slips) return word;
    }
  });
}

interface Verdict {
  /** Illegal strings that the model accepts, and legal ones that it rejects. */
  admitted: string[];
  refused: string[];
  /** The mean of its accuracies on legal and on illegal strings. */
  accuracy: number;
}

/** A model accepts a string if it scores it 0.5 or more. */
export function judge(model: Model, language: Language, strings = allStrings(language)): Verdict {
  const illegal = strings.filter((word) => language.illegal.test(word));
  const legal = strings.filter((word) => !language.illegal.test(word));
  const admitted = illegal.filter((word) => model.score(word) >= 0.5);
  const refused = legal.filter((word) => model.score(word) < 0.5);
  const accuracy = 1 - (admitted.length / illegal.length + refused.length / legal.length) / 2;
  return { admitted, refused, accuracy };
}

/** The learners that are given the language's constraints, and those that see only its words. */
export const RANKERS = ["edbpr-plus", "edbpr", "biased-rcd", "lfcd", "bcd"];
export const INDUCERS = ["mdl", "induction", "bigram"];

export function train(
  learner: string,
  language: Language,
  words: string[],
  seed = 0,
): Model<Report> {
  return learn({
    learner,
    words,
    seed,
    ...(RANKERS.includes(learner) && { constraints: language.name }),
  });
}

export function isExact({ admitted, refused }: Verdict): boolean {
  return admitted.length + refused.length === 0;
}
