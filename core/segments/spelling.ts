import { type Cells, ID, STRESS_MARK, TONE_MARK } from "./cells.ts";
import { isNucleus, TONE_LETTERS } from "./symbols.ts";

/** What shows a habit of typing, with our spelling and theirs. */
const HABITS: [shown: RegExp, ours: RegExp, theirs: string][] = [
  [/g/, /ɡ/g, "g"],
  [/:/, /ː/g, ":"],
  [/[ʧʤ]/, /t\u0361ʃ/, "ʧ"],
  [/[ʧʤ]/, /d\u0361ʒ/, "ʤ"],
  [/[ʦʣ]/, /t\u0361s/, "ʦ"],
  [/[ʦʣ]/, /d\u0361z/, "ʣ"],
  [/[ɚɝ]/, /ə(\p{M}*)˞/u, "ɚ$1"],
  [/[ɚɝ]/, /ɜ(\p{M}*)˞/u, "ɝ$1"],
  [/\u035c/, /\u0361/g, "\u035c"],
  [/t[sʃɕ]|d[zʒʑ]/, /\u0361/g, ""],
];

/** Spells a canonical symbol as the author of `sample`, segments with spaces between, would. */
export function respell(symbol: string, sample: string): string {
  let spelling = symbol;
  for (const [shown, ours, theirs] of HABITS) {
    if (spelling.search(ours) >= 0 && shown.test(sample)) spelling = spelling.replace(ours, theirs);
  }
  return spelling.normalize("NFC");
}

/** Whether a segment shows a habit that `respell` would follow. */
export function showsHabit(text: string): boolean {
  return HABITS.some(([shown]) => shown.test(text));
}

/**
 * Moves stress marks and tone letters from their nuclei back to where they were typed. `pieces`
 * spells the cells from `first` on. New stress goes before one consonant, or the word's onset.
 */
export function placeProsody(pieces: string[], cells: Cells, first: number): void {
  const nuclei = pieces.map(isNucleus);
  const stops = (i: number): boolean => nuclei[i] || (cells[first + i] & ID) <= 1;
  for (const [i, piece] of pieces.entries()) {
    if (!nuclei[i]) continue;
    const tone = TONE_LETTERS.exec(piece)?.[0];
    if (tone && piece.endsWith(tone)) {
      let end = i + 1;
      while (!(cells[first + end] & TONE_MARK) && !stops(end)) end++;
      if (cells[first + end] & TONE_MARK) {
        pieces[i] = piece.slice(0, -tone.length);
        pieces[end - 1] += tone;
      }
    }
    if (!/^[ˈˌ]/.test(piece)) continue;
    let start = i;
    while (start > 0 && !(cells[first + start] & STRESS_MARK) && !nuclei[start - 1]) start--;
    if (!(cells[first + start] & STRESS_MARK)) {
      start = i;
      while (!stops(start - 1)) start--;
      if (nuclei[start - 1]) start = Math.max(start, i - 1);
    }
    pieces[i] = pieces[i].slice(1);
    pieces[start] = piece[0] + pieces[start];
  }
}
