import type { Budget } from "../../../base/budget.ts";
import { PhonolearnError } from "../../../base/errors.ts";
import { Aligner } from "../../../segments/alignment.ts";
import type { Alphabet } from "../../../segments/alphabet.ts";
import { ID, type Lexicon, MORPHEME, Tape } from "../../../segments/cells.ts";
import type { PairCorpus } from "../../../segments/corpus.ts";
import type { Transcription } from "../../../segments/transcription.ts";
import { Literals } from "./literals.ts";

/** Far above any language, and well within the 16 bits that frames keep for an id. */
const MOST_SEGMENTS = 5000;

/** The training pairs, with the tools that every part of the search shares. */
export interface Vocabulary {
  ur: Lexicon;
  sr: Lexicon;
  counts: Float64Array;
  transcription: Transcription;
  alphabet: Alphabet;
  /** By id: the segment is underlying only, so leaving it as it is cannot be right. */
  abstract: boolean[];
  hasMorphemes: boolean;
  /** The discrepancies found to vary, each with its number of cases. */
  varying: Set<string>;
  literals: Literals;
  aligner: Aligner;
  budget: Budget;
  /** The number of descriptions that each step of a search keeps. */
  beam: number;
}

/** The words are put in an order of their own, so that sampling them ignores the order of rows. */
export function vocabularyOf(corpus: PairCorpus, budget: Budget): Vocabulary {
  const { transcription, size } = corpus;
  const { alphabet } = transcription;
  if (alphabet.size > MOST_SEGMENTS) {
    const message = `The pairs have over ${MOST_SEGMENTS} distinct segments, the limit of plp-plus. Check that spaces stand between segments, not between words.`;
    throw new PhonolearnError(message, { field: "pairs" }, "limit");
  }
  const surfaces = new Uint8Array(alphabet.size);
  const keys = new Float64Array(size);
  const hashBits = 2 ** (53 - 32 + Math.clz32(size));
  let marks = 0;
  for (let w = 0; w < size; w++) {
    let high = 0;
    let low = 0;
    for (let i = corpus.ur.starts[w]; i < corpus.ur.starts[w + 1]; i++) {
      marks |= corpus.ur.cells[i];
      high = Math.imul(high ^ (high >>> 13) ^ (corpus.ur.cells[i] & (ID | MORPHEME)), 0x9e3779b1);
    }
    for (let i = corpus.sr.starts[w]; i < corpus.sr.starts[w + 1]; i++) {
      surfaces[corpus.sr.cells[i] & ID] = 1;
      low = Math.imul(low ^ (low >>> 11) ^ (corpus.sr.cells[i] & ID), 0x85ebca6b);
    }
    const hash = ((high ^ low) >>> 0) + (low >>> 11) * 2 ** 32;
    keys[w] = (hash % hashBits) * 2 ** (32 - Math.clz32(size)) + w;
  }
  const places = 2 ** (32 - Math.clz32(size));
  const order = Int32Array.from(keys.sort().map((key) => key % places));
  const abstract = alphabet.symbols.map((_, id) => !surfaces[id] && alphabet.isAbstract(id));
  budget.spend(corpus.ur.cells.length + corpus.sr.cells.length);
  return {
    ur: reorder(corpus.ur, order),
    sr: reorder(corpus.sr, order),
    counts: corpus.counts.map((_, i) => corpus.counts[order[i]]),
    transcription,
    alphabet,
    abstract,
    hasMorphemes: (marks & MORPHEME) !== 0,
    varying: new Set(),
    literals: new Literals(alphabet, abstract),
    aligner: new Aligner(alphabet, budget),
    budget,
    // Much data leaves few descriptions worth a second look.
    beam: corpus.ur.cells.length < 3000 ? 3 : 1,
  };
}

/** The first words, which in their own order are a random sample. */
export function sampleOf(vocabulary: Vocabulary, size: number): Vocabulary {
  const first = ({ cells, starts }: Lexicon): Lexicon => ({
    cells: cells.subarray(0, starts[size]),
    starts: starts.subarray(0, size + 1),
    size,
  });
  return { ...vocabulary, ur: first(vocabulary.ur), sr: first(vocabulary.sr), varying: new Set() };
}

function reorder({ cells, starts, size }: Lexicon, order: Int32Array): Lexicon {
  const tape = new Tape(cells.length);
  const ends = new Int32Array(size + 1);
  for (let i = 0; i < size; i++) {
    tape.append(cells, starts[order[i]], starts[order[i] + 1]);
    ends[i + 1] = tape.length;
  }
  return { cells: tape.cells, starts: ends, size };
}
