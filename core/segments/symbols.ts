import { CHART, chartHas } from "./chart.ts";

export const TIE = "\u0361";
export const TONE_LETTERS = /[˥-˩¹²³⁴⁵]+/u;

const SAME_LETTER: Record<string, string> = {
  g: "ɡ",
  ":": "ː",
  "\u035c": TIE,
  "\u030a": "\u0325",
  "\u030d": "\u0329",
  "\u0311": "\u032f",
  ǝ: "ə",
  ɚ: "ə˞",
  ɝ: "ɜ˞",
  ʦ: `t${TIE}s`,
  ʣ: `d${TIE}z`,
  ʧ: `t${TIE}ʃ`,
  ʤ: `d${TIE}ʒ`,
  ʨ: `t${TIE}ɕ`,
  ʥ: `d${TIE}ʑ`,
};

const MARK = /[\p{M}\p{Lm}˞˥-˩¹²³⁴⁵]/u;
const STRESS = /[ˈˌ]/;

/** A segment taken apart: ⁿ | d ʒ | ʷ ː. */
export interface Parts {
  before: string[];
  letters: string[];
  after: string[];
}

/** Marks in the order we write them: combining, spacing, length, tone. */
function rank(mark: string): number {
  if (TONE_LETTERS.test(mark)) return 3;
  if (mark === "ː" || mark === "ˑ") return 2;
  return /\p{M}/u.test(mark) ? 0 : 1;
}

function byRank(a: string, b: string): number {
  // A contour is read in the order typed; other marks mean the same in any order.
  return rank(a) - rank(b) || (rank(a) === 3 ? 0 : a < b ? -1 : Number(a > b));
}

export function partsOf(symbol: string): Parts {
  const parts: Parts = { before: [], letters: [], after: [] };
  const plain = Array.from(symbol.normalize("NFD"), (letter) => SAME_LETTER[letter] ?? letter);
  for (const character of plain.join("")) {
    const last = parts.letters.length - 1;
    if (character === TIE && last >= 0) continue;
    if (character === "\u0327" && parts.letters[last] === "c") parts.letters[last] = "ç";
    else if (!MARK.test(character)) parts.letters.push(character);
    else if (last < 0 || STRESS.test(character)) parts.before.push(character);
    else parts.after.push(character);
  }
  return parts;
}

export function symbolOf({ before, letters, after }: Parts): string {
  const tied = letters.every((letter) => CHART.has(letter));
  const lead = [...before].sort((a, b) => Number(STRESS.test(b)) - Number(STRESS.test(a)));
  return [...lead, letters.join(tied ? TIE : ""), ...[...after].sort(byRank)].join("");
}

/** The one name shared by all spellings of a segment: g and ɡ, ʧ and t͡ʃ, tʰː and t:ʰ. */
export function canonical(symbol: string): string {
  return CHART.has(symbol) && !(symbol in SAME_LETTER) ? symbol : symbolOf(partsOf(symbol));
}

/** Whether stress and tone can sit on this segment. */
export function isNucleus(symbol: string): boolean {
  const { letters, after } = partsOf(symbol);
  if (after.includes("\u0329")) return true;
  if (letters.length === 1 && after.includes("\u032f")) return false;
  return letters.some((letter) => chartHas(letter.toLowerCase(), "syl"));
}

/** "€ (U+20AC)", for messages. */
export function withCodePoints(symbol: string): string {
  const points = Array.from(symbol, (character) => {
    return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  });
  return `${symbol} (${points.join(" ")})`;
}
