import { PhonolearnError } from "../../../base/errors.ts";
import type { Transcription } from "../../../segments/transcription.ts";

// Marks are symbols of their own in foma. The brackets keep any input from being read as one.
export const MORPHEME_MARK = '"<+>"';
export const STRESS_MARK = '"<stress>"';

/** Lower-case letters are never operators, nor names that the script defines. */
const PLAIN = /^[a-zß-öø-\u02af][a-zß-öø-\u036f]*$/;

/** Any text as one foma symbol. */
export function quote(text: string): string {
  if (/^@.*@$|^\.#\.$|^<(\+|stress)>$|\p{Cc}/u.test(text)) {
    throw new PhonolearnError(`foma reserves the symbol ${JSON.stringify(text)}. Rename it.`);
  }
  if (PLAIN.test(text)) return text;
  return `"${text.replace(/["\\]/g, (character) => (character === '"' ? "\\u0022" : "\\u005c"))}"`;
}

export function union(members: string[]): string {
  if (members.length === 0) return "[a - a]";
  return members.length === 1 ? members[0] : `[${members.join("|")}]`;
}

/** The stress mark that a segment's spelling starts with, if it has one. */
export function stressOf(spelling: string): string | undefined {
  return /^[ˈˌ](?=.)/.exec(spelling)?.[0];
}

/** The symbol for a segment between reading and writing. Stress is typed apart from its vowel. */
export function nameOf(transcription: Transcription, id: number): string {
  const spelling = transcription.spell(id);
  return quote(stressOf(spelling) ? `<${spelling}>` : spelling);
}
