import { BLANK, type Sheet } from "./sheet.ts";

const FILES = import.meta.glob<string>("./examples/*.tsv", {
  query: "?raw",
  import: "default",
  eager: true,
});

const file = (name: string): string => FILES[`./examples/${name}.tsv`];

/** By the name that `?example=` takes. The first is what the playground opens with. */
const DETAILS: Record<string, Partial<Sheet>> = {
  english: { title: "English plurals", words: "wʌɡ-z\nblɪk-z\nɡʌt͡ʃ-z" },
  german: { title: "German final devoicing", words: "raːd\nraː.dəs\nloːb" },
  polish: { title: "Polish raising and devoicing", words: "ɡrɔb\nɡrɔbɨ\npɔt" },
  tswana: { title: "Tswana post-nasal devoicing", learner: "plp", words: "m-bala\nre-bala" },
  locality: { title: "Locality in an invented language", learner: "plp", words: "pɔt-y\npɛt-y" },
  harmony: { title: "Turkish vowel harmony", words: "okul-lAr-dA\ndeniz-lAr-dA" },
  azba: {
    title: "The azba problem",
    constraints: "azba",
    learner: "biased-rcd",
    words: "azba\nabza\nza",
  },
  "pseudo-korean": {
    title: "Pseudo-Korean",
    constraints: "pseudo-korean",
    words: "tadatʰa\nda\nata\natʰ",
  },
  noise: {
    title: "Pseudo-Korean with two slips",
    data: `${file("pseudo-korean")}data\t1\natʰ\t1\n`,
    constraints: "pseudo-korean",
    words: "tada\ndata\natʰ",
  },
  onsets: { title: "English onsets, with invented counts", words: "bl\nθw\nbn\nlb" },
  tableaux: { title: "Syllable structure, from tableaux" },
};

export const EXAMPLES: ReadonlyMap<string, Sheet> = new Map(
  Object.entries(DETAILS).map(([name, details]) => [
    name,
    { ...BLANK, data: file(name), ...details },
  ]),
);
