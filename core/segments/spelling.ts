import { type Cells, ID, STRESS_MARK, TONE_MARK } from "./cells.ts";
import { isNucleus, TONE_LETTERS } from "./symbols.ts";

/** Our letters, each with the other way that people type it. */
const HABITS = [
  ["ɡ", "g"],
  ["ː", ":"],
  ["t\u0361ʃ", "ʧ"],
  ["d\u0361ʒ", "ʤ"],
  ["t\u0361s", "ʦ"],
  ["d\u0361z", "ʣ"],
  ["ə˞", "ɚ"],
  ["ɜ˞", "ɝ"],
  ["\u0361", "\u035c"],
];

/** Spells a canonical symbol as the author of `sample` would. */
export function respell(symbol: string, sample: string): string {
  let spelling = symbol;
  for (const [ours, theirs] of HABITS) {
    if (spelling.includes(ours) && sample.includes(theirs))
      spelling = spelling.replace(ours, theirs);
  }
  return spelling.normalize("NFC");
}

/** Whether `text` shows a habit that `respell` would follow. */
export function showsHabit(text: string): boolean {
  return HABITS.some(([, theirs]) => text.includes(theirs));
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
