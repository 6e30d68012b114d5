import type { Budget } from "../base/budget.ts";
import { locate, PhonolearnError, type Warning } from "../base/errors.ts";
import { FIRST_SEGMENT, ID, type Lexicon, MORPHEME, SYLLABLE, Tape } from "./cells.ts";
import { IPA_VERSION } from "./chart.ts";
import type { FeatureTable } from "./features.ts";
import { type SavedTranscription, Transcription } from "./transcription.ts";
import { underspecify } from "./underspecification.ts";
import { unknownSymbols } from "./warnings.ts";

export interface Row {
  freq?: number;
  /** The row's number in the user's file, for messages. By default, its place in the list. */
  row?: number;
}

export interface Pair extends Row {
  ur: string;
  sr: string;
  gloss?: string;
}

export interface Word extends Row {
  word: string;
}

/** Word types, each stored once with its count. Segment ids follow the sorted inventory. */
export interface Corpus {
  transcription: Transcription;
  size: number;
  counts: Float64Array;
  /** For each type, the index of the first row that has it. */
  firsts: Int32Array;
  warnings: Warning[];
}

export interface PairCorpus extends Corpus {
  ur: Lexicon;
  sr: Lexicon;
}

export interface WordCorpus extends Corpus {
  words: Lexicon;
}

export interface CorpusOptions {
  features?: FeatureTable;
  /** Segments to put in the inventory even if no word has them. */
  segments?: readonly string[];
  /** Accept no rows at all, as an incremental learner must at first. */
  mayBeEmpty?: boolean;
  budget: Budget;
}

export function pairCorpus(pairs: readonly Pair[], options: CorpusOptions): PairCorpus {
  const { lexicons, ...corpus } = intern(pairs, ["ur", "sr"], "pairs", options);
  const [ur, sr] = lexicons;
  const transcription = underspecify(corpus.transcription, ur, sr, options.budget);
  const warnings = unknownSymbols(transcription, lexicons, (i) => rowOf(pairs, corpus.firsts[i]));
  return { ...corpus, transcription, warnings, ur, sr };
}

export function wordCorpus(words: readonly Word[], options: CorpusOptions): WordCorpus {
  const { lexicons, ...corpus } = intern(words, ["word"], "words", options);
  const warnings = unknownSymbols(corpus.transcription, lexicons, (i) =>
    rowOf(words, corpus.firsts[i]),
  );
  return { ...corpus, warnings, words: lexicons[0] };
}

export function rowOf(rows: readonly Row[], index: number): number {
  return rows[index].row ?? index + 1;
}

type Interned = Omit<Corpus, "warnings"> & { lexicons: Lexicon[] };

function intern<Key extends string>(
  rows: readonly (Row & Record<Key, string>)[],
  keys: Key[],
  field: string,
  { features, segments = [], mayBeEmpty, budget }: CorpusOptions,
): Interned {
  const spaced = rows.some((row) => keys.some((key) => isSpaced(row[key])));
  const survey = new Transcription({ ipa: IPA_VERSION, inventory: [], features, spaced }, segments);
  for (const segment of segments) survey.cells(`${segment} #`);
  const tapes = keys.map(() => new Tape(8 * rows.length + 64));
  const starts = keys.map(() => new Int32Array(rows.length + 1));
  const counts = new Float64Array(rows.length);
  const firsts = new Int32Array(rows.length);
  const types = new TypeTable(rows.length, tapes, starts);
  let size = 0;
  for (let i = 0; i < rows.length; i++) {
    for (let k = 0; k < keys.length; k++) {
      const tape = tapes[k];
      try {
        survey.read(rows[i][keys[k]], tape);
        budget.check("wordLength", tape.length - starts[k][size] - 2);
        budget.check("inventory", survey.alphabet.size - FIRST_SEGMENT);
      } catch (error) {
        const row = rowOf(rows, i);
        throw locate(error, `Row ${row}, ${keys[k]}`, { field: `${field}.${i}.${keys[k]}`, row });
      }
      budget.spend(2 * (tape.length - starts[k][size]));
      starts[k][size + 1] = tape.length;
    }
    const type = types.find(size);
    counts[type] += rows[i].freq ?? 1;
    if (type === size) firsts[size++] = i;
    else for (const [k, tape] of tapes.entries()) tape.length = starts[k][size];
    budget.reserve(tapes[0].cells.byteLength * tapes.length);
  }
  if (size === 0 && !mayBeEmpty)
    throw new PhonolearnError(`There are no ${field} to learn from.`, { field });
  const lexicons = tapes.map((tape, k) => ({
    cells: tape.cells.subarray(0, tape.length),
    starts: starts[k].subarray(0, size + 1),
    size,
  }));
  const transcription = settle(survey, lexicons);
  return {
    transcription,
    size,
    counts: counts.subarray(0, size),
    firsts: firsts.subarray(0, size),
    lexicons,
  };
}

function isSpaced(form: string): boolean {
  return /[^\s/[]\s+[^\s/\]]/.test(form);
}

/** Sorts the inventory and renumbers the words, so that nothing depends on the order of rows. */
function settle(survey: Transcription, lexicons: Lexicon[]): Transcription {
  const { symbols } = survey.alphabet;
  const ids = [...survey.typed.keys()].sort((a, b) => (symbols[a] < symbols[b] ? -1 : 1));
  const inventory = ids.map((id) => [...(survey.typed.get(id) ?? [])].sort()[0]);
  const renumbered = Int32Array.from(symbols.keys());
  for (const [i, id] of ids.entries()) renumbered[id] = FIRST_SEGMENT + i;
  for (const { cells } of lexicons) {
    for (let i = 0; i < cells.length; i++) cells[i] = (cells[i] & ~ID) | renumbered[cells[i] & ID];
  }
  const saved: SavedTranscription = { ipa: IPA_VERSION, inventory };
  if (survey.saved.features) saved.features = survey.saved.features;
  if (survey.saved.spaced) saved.spaced = true;
  const endsInDot = ({ cells, starts }: Lexicon): boolean =>
    starts.every((start) => start === 0 || (cells[start - 2] & ID) === SYLLABLE);
  if (lexicons[0].size > 0 && lexicons.every(endsInDot)) saved.finalDot = true;
  return new Transcription(saved);
}

/** Finds rows that were read before: open addressing over the cells themselves. */
class TypeTable {
  readonly #slots: Int32Array;
  readonly #tapes: Tape[];
  readonly #starts: Int32Array[];

  constructor(capacity: number, tapes: Tape[], starts: Int32Array[]) {
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity + 2)));
    this.#tapes = tapes;
    this.#starts = starts;
  }

  /** The earlier type equal to `type`, or `type` itself. */
  find(type: number): number {
    let hash = 0;
    for (let k = 0; k < this.#tapes.length; k++) {
      const { cells, length } = this.#tapes[k];
      for (let i = this.#starts[k][type]; i < length; i++) {
        hash = Math.imul(hash ^ (cells[i] & ID), 0x9e3779b1) + (hash >>> 15);
      }
    }
    const mask = this.#slots.length - 1;
    for (let slot = (hash ^ (hash >>> 16)) & mask; ; slot = (slot + 1) & mask) {
      if (this.#slots[slot] === 0) this.#slots[slot] = type + 1;
      const other = this.#slots[slot] - 1;
      if (other === type || this.#equal(other, type)) return other;
    }
  }

  #equal(a: number, b: number): boolean {
    return this.#tapes.every(({ cells }, k) => {
      const starts = this.#starts[k];
      const length = starts[a + 1] - starts[a];
      if (length !== starts[b + 1] - starts[b]) return false;
      for (let i = 0; i < length; i++) {
        if ((cells[starts[a] + i] ^ cells[starts[b] + i]) & (ID | MORPHEME)) return false;
      }
      return true;
    });
  }
}
