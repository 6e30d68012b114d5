import { PhonolearnError } from "../base/errors.ts";
import { MORPHEME, STRESS_MARK, TONE_MARK } from "./cells.ts";
import {
  canonical,
  isNucleus,
  partsOf,
  symbolOf,
  TONE_LETTERS,
  withCodePoints,
} from "./symbols.ts";

/** A segment as it was typed, with the marks of `cells.ts` that stand before it. */
export interface Token {
  text: string;
  marks: number;
}

/** Characters in a segment; past this it is no segment, and combining marks grow costly. */
const LONGEST_SEGMENT = 32;

const LETTER = 1;
const MODIFIER = 2;
const TIE_BAR = 3;
const PRENASAL = 4;
const BOUNDARY = 5;
const KINDS = new Uint8Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (/[\u0361\u035c]/.test(character)) return TIE_BAR;
  if (/[ⁿᵐᵑᶮᶯᶬ]/.test(character)) return PRENASAL;
  if (/[ˈˌ.#+=\s-]/.test(character)) return BOUNDARY;
  // The second half of a surrogate pair clings to the first as a modifier does.
  return /[\p{M}\p{Lm}:˞˥-˩¹²³⁴⁵\udc00-\udfff]/u.test(character) ? MODIFIER : LETTER;
}

function kindAt(text: string, index: number): number {
  if (index >= text.length) return BOUNDARY;
  const code = text.charCodeAt(index);
  if (KINDS[code] === 0) KINDS[code] = classify(code);
  return KINDS[code];
}

/** Where the letter at `start` ends, with its diacritics and any letter tied to it. */
export function clusterEnd(text: string, start: number): number {
  let i = start;
  let kind = kindAt(text, i);
  if (kind === BOUNDARY) return i + 1;
  while (kind !== LETTER && kind !== BOUNDARY) kind = kindAt(text, ++i);
  if (kind === BOUNDARY) return i;
  for (;;) {
    kind = kindAt(text, ++i);
    if (kind === LETTER || kind === BOUNDARY) return i;
    if (kind === MODIFIER || kindAt(text, i + 1) !== LETTER) continue;
    if (kind === TIE_BAR) i++;
    else if (!isNucleus(text[i + 1])) return i;
  }
}

/** A form without its slashes or brackets, invisible characters and stray spaces. */
export function bareForm(text: string): string {
  const lost = text.search(/[\ufffd\p{Cs}]/u);
  if (lost >= 0) {
    const message = `Character ${lost + 1} was lost in a change of encoding. Save the text as UTF-8.`;
    throw new PhonolearnError(message, { character: lost + 1 });
  }
  const form = text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‐‑–−]/g, "-")
    .trim();
  const bare = /^\/.*\/$|^\[.*\]$/s.test(form) ? form.slice(1, -1).trim() : form;
  if (form === "") throw new PhonolearnError("The form is blank. Write ∅ for the empty form.");
  return bare === "∅" || bare === "Ø" ? "" : bare;
}

/** Splits text into segments. It knows the symbols of several letters that a table or data declare. */
export class Segmenter {
  readonly #declared = new Set<string>();
  readonly #initials = new Set<string>();
  #longest = 1;

  constructor(symbols: Iterable<string>) {
    for (const symbol of symbols) {
      if (clusterEnd(symbol, 0) >= symbol.length) continue;
      const { letters } = partsOf(symbol);
      if (letters.length < 2) continue;
      this.#declared.add(bareLetters(symbol));
      this.#initials.add(letters[0]);
      this.#longest = Math.max(this.#longest, letters.length);
    }
  }

  /** Whether a cluster is a segment wherever it stands, so that its reading can be remembered. */
  standsAlone(cluster: string): boolean {
    if (/[ˈˌ+=\s-]/.test(cluster) || TONE_LETTERS.test(cluster)) return false;
    return this.#initials.size === 0 || !this.#initials.has(partsOf(cluster).letters[0]);
  }

  /** The segments of a bare form, and last a token with no text for the marks at its end. */
  split(form: string, spaced: boolean): Token[] {
    const tokens: Token[] = [];
    let marks = 0;
    for (const text of spaced ? spacedPieces(form) : this.#pieces(form)) {
      if (text.length > LONGEST_SEGMENT) {
        const message = `A segment is over the limit of ${LONGEST_SEGMENT} characters: ${text.slice(0, 12)}…`;
        throw new PhonolearnError(message, {}, "limit");
      }
      if (/^\p{M}|[\u0361\u035c](?![^\p{M}\p{Lm}])/u.test(text)) {
        throw new PhonolearnError(
          `A diacritic or tie bar in ${withCodePoints(text)} lacks a letter.`,
        );
      }
      if (text === "-" || text === "+" || text === "=") marks |= MORPHEME;
      else {
        tokens.push({ text, marks });
        marks = 0;
      }
    }
    tokens.push({ text: "", marks });
    if (TONE_LETTERS.test(form)) moveTones(tokens);
    return /[ˈˌ]/.test(form) ? moveStress(tokens) : tokens;
  }

  #pieces(form: string): string[] {
    const clusters: string[] = [];
    for (let start = 0, end = 0; start < form.length; start = end) {
      end = clusterEnd(form, start);
      clusters.push(form.slice(start, end));
    }
    if (this.#declared.size === 0) return clusters;
    const pieces: string[] = [];
    for (let i = 0; i < clusters.length; ) {
      let count = this.standsAlone(clusters[i]) ? 1 : Math.min(this.#longest, clusters.length - i);
      while (count > 1 && !this.#joins(clusters.slice(i, i + count))) count--;
      pieces.push(clusters.slice(i, i + count).join(""));
      i += count;
    }
    return pieces;
  }

  #joins(clusters: string[]): boolean {
    const inner = clusters.slice(0, -1).join("");
    // A spacing mark ends a segment: tʰs is not the declared ts.
    return (
      !/[\p{Lm}:]/u.test(inner.slice(1) + clusters[clusters.length - 1][0]) &&
      this.#declared.has(bareLetters(clusters.join("")))
    );
  }
}

function bareLetters(symbol: string): string {
  return canonical(symbolOf({ before: [], letters: partsOf(symbol).letters, after: [] }));
}

function spacedPieces(form: string): string[] {
  return form.match(/[ˈˌ.#+=-]|[^\sˈˌ.#+=-]+/g) ?? [];
}

/** Tone letters typed after a coda, or spaced apart, belong to the nucleus before them. */
function moveTones(tokens: Token[]): void {
  let nucleus: Token | undefined;
  let kept = 0;
  for (const [i, token] of tokens.entries()) {
    const tone = TONE_LETTERS.exec(token.text)?.[0];
    if (isNucleus(token.text)) nucleus = tone ? undefined : token;
    else if (token.text === "." || token.text === "#") nucleus = undefined;
    else if (tone && nucleus && token.text.endsWith(tone)) {
      nucleus.text += tone;
      nucleus = undefined;
      token.text = token.text.slice(0, -tone.length);
      tokens[i + 1].marks |= TONE_MARK | (token.text === "" ? token.marks : 0);
      if (token.text === "") continue;
    }
    tokens[kept++] = token;
  }
  tokens.length = kept;
}

/** A stress mark belongs to the next nucleus; one with no nucleus stays, as an unknown symbol. */
function moveStress(tokens: Token[]): Token[] {
  const moved = new Set<Token>();
  let waiting = -1;
  for (const [i, token] of tokens.entries()) {
    if (token.text === "ˈ" || token.text === "ˌ") waiting = i;
    else if (waiting >= 0 && isNucleus(token.text)) {
      token.text = tokens[waiting].text + token.text;
      tokens[waiting + 1].marks |= tokens[waiting].marks | STRESS_MARK;
      moved.add(tokens[waiting]);
      waiting = -1;
    }
  }
  return tokens.filter((token) => !moved.has(token));
}
