import { Alphabet } from "./alphabet.ts";
import { type Cells, EDGE, FIRST_SEGMENT, ID, SYLLABLE, Tape } from "./cells.ts";
import { IPA_VERSION } from "./chart.ts";
import { FeatureSystem, type FeatureTable } from "./features.ts";
import { bareForm, clusterEnd, Segmenter } from "./segmentation.ts";
import { placeProsody, respell, showsHabit } from "./spelling.ts";
import { TONE_LETTERS } from "./symbols.ts";

/** All that a model needs to read and write words as its training data did. */
export interface SavedTranscription {
  /** The version of the built-in features and segmentation. */
  ipa: number;
  /** The segments of the training data, in the user's spelling. */
  inventory: string[];
  features?: FeatureTable;
  /** Values for capitals, taken from the segments they surface as. */
  underspecified?: [symbol: string, values: string][];
  /** Spaces separate the segments. */
  spaced?: boolean;
  /** Every word ends in a syllable boundary, so one is understood where it is left out. */
  finalDot?: boolean;
  /** There were no training words, so no segment is unexpected. */
  open?: boolean;
}

/** How one word was typed, so that its prediction can be written the same way. */
export interface Style {
  spaced: boolean;
  /** Writing the same cells gives the same text. */
  verbatim?: boolean;
  /** The final syllable boundary was understood, not typed. */
  impliedDot?: boolean;
  /** Spellings in this word, where it differs from the training data. */
  own?: { spellings: Map<number, string>; sample: string };
}

const VERBATIM: Style = { spaced: false, verbatim: true };
const PLAIN: Style = { spaced: false };

/** Code units below this, which covers the IPA, are looked up in an array. */
const DIRECT = 0x400;
/** On a remembered id: the cluster is not in NFC. */
const DECOMPOSED = ID + 1;

/** Words shorter than this are written through an array of code units, kept for each length. */
const SHORT = 32;
const CODES: number[][] = [];

/** The edge between text and cells: reads words, and writes them in the user's own spelling. */
export class Transcription {
  readonly saved: SavedTranscription;
  readonly alphabet: Alphabet;
  /** For each segment outside the inventory, the ways it was typed. */
  readonly typed = new Map<number, Set<string>>();
  readonly #segmenter: Segmenter;
  readonly #spellings: string[] = ["#", "."];
  readonly #sample: string;
  readonly #style: Style;
  // Clusters met before, as id + 1; 0 sends a word through the segmenter.
  readonly #letters = new Int32Array(DIRECT);
  readonly #clusters = new Map<string, number>();
  readonly #tokens = new Map<string, { id: number; spelling: string; habit: boolean }>();
  readonly #surveying: boolean;
  #prosodic = false;

  /** `survey` is for a corpus's first reading, which writes nothing back: the segments it declares. */
  constructor(
    saved: SavedTranscription = { ipa: IPA_VERSION, inventory: [] },
    survey?: readonly string[],
  ) {
    const { inventory, features, underspecified } = saved;
    this.saved = saved;
    this.#surveying = survey !== undefined;
    this.alphabet = new Alphabet(new FeatureSystem(features, inventory), inventory, underspecified);
    this.#segmenter = new Segmenter([
      ...inventory,
      ...(survey ?? []),
      ...(features?.rows.map(([s]) => s) ?? []),
    ]);
    this.#sample = inventory.join(" ");
    this.#style = { spaced: saved.spaced === true };
    for (const spelling of inventory) this.#setSpelling(this.alphabet.id(spelling), spelling);
  }

  /** A segment in the spelling of the training data. */
  spell(id: number): string {
    return (
      this.#spellings[id] ?? this.#setSpelling(id, respell(this.alphabet.symbols[id], this.#sample))
    );
  }

  /** The cells of a word, edges included. */
  cells(text: string): Cells {
    const tape = new Tape(text.length + 3);
    this.read(text, tape);
    return tape.cells.subarray(0, tape.length);
  }

  /** Appends a word to `tape`, edges included. */
  read(text: string, tape: Tape): Style {
    const style = this.#readFamiliar(text, tape) ?? this.#readAfresh(text, tape);
    const last = tape.cells[tape.length - 2] & ID;
    if (!this.saved.finalDot || last < FIRST_SEGMENT) return style;
    tape.cells[tape.length - 1] |= SYLLABLE;
    tape.append([EDGE]);
    return { ...style, impliedDot: true };
  }

  /** The text of a word, in NFC. `start` and `end` take in its edges. */
  write(cells: Cells, style: Style = this.#style, start = 0, end = cells.length): string {
    const last = style.impliedDot && (cells[end - 2] & ID) === SYLLABLE ? end - 2 : end - 1;
    if (last <= start + 1) return "∅";
    const { own, spaced } = style;
    if (!own && !spaced && last - start < SHORT) {
      let length = 0;
      for (let i = start + 1; i < last; i++) length += this.spell(cells[i] & ID).length;
      // One call makes a flat string, at half the cost of joining its pieces.
      CODES[length] ??= Array(length).fill(0);
      const codes = CODES[length];
      for (let i = start + 1, n = 0; i < last; i++) {
        const spelling = this.#spellings[cells[i] & ID];
        for (let k = 0; k < spelling.length; k++) codes[n++] = spelling.charCodeAt(k);
      }
      if (!this.#prosodic) return String.fromCharCode.apply(null, codes);
    }
    const pieces: string[] = [];
    for (let i = start + 1; i < last; i++) {
      const id = cells[i] & ID;
      const spelling = this.spell(id);
      pieces.push(own ? (own.spellings.get(id) ?? respell(spelling, own.sample)) : spelling);
    }
    if (this.#prosodic) placeProsody(pieces, cells, start + 1);
    return pieces.join(spaced ? " " : "");
  }

  #setSpelling(id: number, spelling: string): string {
    this.#spellings[id] = spelling;
    this.#prosodic ||= /^[ˈˌ]./.test(spelling) || TONE_LETTERS.test(spelling);
    return spelling;
  }

  /** Reads a word made only of clusters that the segmenter has already ruled on. */
  #readFamiliar(text: string, tape: Tape): Style | undefined {
    const cells = tape.reserve(text.length + 2);
    const letters = this.#letters;
    let length = tape.length;
    let seen = 0;
    cells[length++] = EDGE;
    for (let start = 0, end = 0; start < text.length; start = end) {
      const code = text.charCodeAt(start);
      const next = start + 1 < text.length ? text.charCodeAt(start + 1) : code;
      let known = code < DIRECT && next < DIRECT && letters[next] !== 0 ? letters[code] : 0;
      end = start + 1;
      if (known === 0) {
        end = clusterEnd(text, start);
        known = this.#clusters.get(text.slice(start, end)) ?? 0;
        if (known === 0) return undefined;
      }
      seen |= known;
      cells[length++] = (known & ID) - 1;
    }
    if (length - tape.length < (this.#style.spaced ? 3 : 2)) return undefined;
    cells[length++] = EDGE;
    tape.length = length;
    return seen & DECOMPOSED ? PLAIN : VERBATIM;
  }

  #readAfresh(text: string, tape: Tape): Style {
    const form = bareForm(text);
    // In spaced data, a lone ARPAbet symbol is a word of one segment.
    const spaced = /\s/.test(form) || (this.#style.spaced && /^[A-Z]+\d?$/.test(form));
    const tokens = this.#segmenter.split(form, spaced);
    const style: Style = { spaced: spaced || (this.#style.spaced && tokens.length <= 2) };
    const cells = tape.reserve(tokens.length + 1);
    const spellings = new Map<number, string>();
    let unusual = false;
    cells[tape.length++] = EDGE;
    for (const { text, marks } of tokens) {
      const token = text === "" ? undefined : (this.#tokens.get(text) ?? this.#meet(text));
      cells[tape.length++] = (token?.id ?? EDGE) | marks;
      if (!token) continue;
      if (!spellings.has(token.id)) spellings.set(token.id, token.spelling);
      unusual ||= token.habit;
    }
    if (unusual) style.own = { spellings, sample: [...spellings.values()].join(" ") };
    return style;
  }

  #meet(text: string): { id: number; spelling: string; habit: boolean } {
    const id = this.alphabet.id(text);
    const spelling = text.normalize("NFC");
    const isNew = id >= this.alphabet.inventorySize;
    const habit = spelling !== this.spell(id) || (isNew && showsHabit(text));
    const token = { id, spelling, habit };
    this.#tokens.set(text, token);
    if (isNew) this.typed.set(id, (this.typed.get(id) ?? new Set<string>()).add(spelling));
    if ((this.#surveying || !habit) && this.#isCluster(text)) {
      const known = (id + 1) | (spelling === text ? 0 : DECOMPOSED);
      this.#clusters.set(text, known);
      const isLetter = text.length === 1 && text.charCodeAt(0) < DIRECT;
      if (isLetter && clusterEnd(`a${text}`, 0) === 1) this.#letters[text.charCodeAt(0)] = known;
    }
    return token;
  }

  #isCluster(text: string): boolean {
    if (/[/[\]∅Ø]/.test(text) || clusterEnd(text, 0) < text.length) return false;
    return this.#segmenter.standsAlone(text);
  }
}
