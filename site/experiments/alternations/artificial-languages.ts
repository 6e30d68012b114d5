import type { Pair } from "../../../core/index.ts";

const [SONORANTS, OBSTRUENTS] = ["mnlr", "bdfk"];
const VOWELS = "ieuoɪɛʊɔ";
const CODAS = "ptksfmnl";

/** The three languages of Belth's (37), each with the constraint of (38) that states its pattern. */
export const LANGUAGES = [
  {
    name: "Back vowel",
    takesU: ([, vowel]: string) => "uoʊɔ".includes(vowel),
    constraint: "*[+syl,+back] [+cons] [-back,+syl]",
  },
  {
    name: "Tense vowel",
    takesU: ([, vowel]: string) => "ieuo".includes(vowel),
    constraint: "*[+syl,+tense] [+cons] [-back,+syl]",
  },
  {
    name: "Sonorant onset",
    takesU: ([onset]: string) => SONORANTS.includes(onset),
    constraint: "*[+cons,+son] [+syl] [+cons] [-back,+syl]",
  },
];

/**
 * The plurals of all 512 CVC stems. Each onset and vowel has one coda kept for the test, and the
 * codas take turns, so that in every language half of each set takes [-u].
 */
export function pluralsOf({ takesU }: (typeof LANGUAGES)[0]): { pairs: Pair[]; test: Pair[] } {
  const sets = { pairs: [] as Pair[], test: [] as Pair[] };
  for (const [i, onset] of [...SONORANTS, ...OBSTRUENTS].entries()) {
    for (const [j, vowel] of [...VOWELS].entries()) {
      for (const [k, coda] of [...CODAS].entries()) {
        const stem = onset + vowel + coda;
        const set = k === (i + j) % CODAS.length ? sets.test : sets.pairs;
        set.push({ ur: `${stem}-y`, sr: stem + (takesU(stem) ? "u" : "y") });
      }
    }
  }
  return sets;
}

export const SEGMENTS = `onsets \`${[...SONORANTS, ...OBSTRUENTS].join(" ")}\`, vowels \`${[...VOWELS].join(" ")}\` and codas \`${[...CODAS].join(" ")}\``;
