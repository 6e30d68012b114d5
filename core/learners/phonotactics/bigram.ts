import * as z from "zod";
import type { Budget } from "../../base/budget.ts";
import { ensure } from "../../models/header.ts";
import type { ExplainOptions, Predictor, SavedModel, WordRecord } from "../../models/model.ts";
import { type Cells, FIRST_SEGMENT, ID, SYLLABLE } from "../../segments/cells.ts";
import { wordCorpus } from "../../segments/corpus.ts";
import { printSymbol } from "../../segments/notation.ts";
import type { SavedTranscription, Transcription } from "../../segments/transcription.ts";
import { strangersIn } from "../../segments/unknown.ts";
import { type Learned, type ModelBody, type ModelKind, parseWith, type Task } from "../entry.ts";
import { readingOf } from "../report.ts";
import { Reader } from "./models/reader.ts";
import { rounded } from "./numbers.ts";
import { plainEntriesOf } from "./sample.ts";

interface SavedBigram extends SavedModel {
  kind: "bigram";
  transcription: SavedTranscription;
  /** Symbols are numbered: 0 is `#`, 1 is `.`, and the inventory follows. */
  counts: [first: number, second: number, count: number][];
  smoothing: number;
}

export function learnBigram(task: Task<{ smoothing: number }>): Learned {
  const corpus = wordCorpus(task.words, task);
  const size = corpus.transcription.alphabet.inventorySize;
  const tally = new Map<number, number>();
  for (const { cells, count } of plainEntriesOf(corpus)) {
    task.budget.spend(50 + 4 * cells.length);
    for (let i = 1; i < cells.length; i++) {
      const pair = cells[i - 1] * size + cells[i];
      tally.set(pair, (tally.get(pair) ?? 0) + count);
    }
  }
  const model: ModelBody<SavedBigram> = {
    kind: "bigram",
    transcription: corpus.transcription.saved,
    counts: [...tally]
      .sort(([a], [b]) => a - b)
      .map(([pair, count]) => [Math.floor(pair / size), pair % size, rounded(count, 12)]),
    smoothing: task.options.smoothing,
  };
  const reading = readingOf(corpus, (row) => task.words[row].word);
  return { model, report: { reading, warnings: corpus.warnings } };
}

export const bigramKind: ModelKind<SavedBigram> = {
  kind: "bigram",
  check(header) {
    ensure(header.transcription, "transcription", "present");
    const id = z
      .int()
      .min(0)
      .lt(FIRST_SEGMENT + header.transcription.inventory.length);
    const counts = z.array(z.tuple([id, id, z.number().positive()]));
    parseWith(z.object({ counts, smoothing: z.number().positive().max(1e6) }), header);
    return header as SavedBigram;
  },
  open: (saved) => new BigramPredictor(saved),
};

class BigramPredictor implements Predictor {
  readonly grammar: string[];
  readonly transcription: Transcription;
  readonly #reader: Reader;
  readonly #rows = new Map<number, { total: number; next: Map<number, number> }>();
  readonly #smoothing: number;
  /** How many symbols can come next. */
  readonly #choices: number;

  constructor({ transcription, counts, smoothing }: SavedBigram) {
    const syllables = counts.some(([first]) => first === SYLLABLE);
    this.#reader = new Reader(transcription, syllables);
    this.transcription = this.#reader.transcription;
    this.#smoothing = smoothing;
    this.#choices = transcription.inventory.length + (syllables ? 2 : 1);
    for (const [first, second, count] of counts) {
      const row = this.#rows.get(first) ?? { total: 0, next: new Map() };
      row.total += count;
      row.next.set(second, count);
      this.#rows.set(first, row);
    }
    this.grammar = Array.from(this.#rows, ([first, { next }]) => {
      const followers = [...next].sort(([, a], [, b]) => b - a);
      const shares = followers.map(
        ([id]) => `${this.#name(id)} ${this.#chance(first, id).toPrecision(2)}`,
      );
      return `after ${this.#name(first)}: ${shares.join(", ")}`;
    });
  }

  score(word: string, budget: Budget): number {
    return this.#score(this.#reader.read(word, budget).cells);
  }

  explain(word: string, { trace, budget }: Required<ExplainOptions>): WordRecord {
    const { cells, style } = this.#reader.read(word, budget);
    const unseen = new Map<string, number>();
    for (let i = 1; i < cells.length; i++) {
      if (this.#isSeen(cells[i - 1], cells[i])) continue;
      const name = `*${this.#name(cells[i - 1] & ID)} ${this.#name(cells[i] & ID)}`;
      unseen.set(name, (unseen.get(name) ?? 0) + 1);
    }
    const sr = this.transcription.write(
      unseen.size > 0 ? this.#repair(cells, budget) : cells,
      style,
    );
    const warnings = strangersIn(this.transcription, cells);
    return {
      ur: word,
      sr,
      score: this.#score(cells),
      violations: Object.fromEntries(unseen),
      ...(trace && {
        trace: unseen.size > 0 ? [{ rule: [...unseen.keys()].join(", "), form: sr }] : [],
      }),
      ...(warnings && { warnings }),
    };
  }

  /** The geometric mean of the word's probabilities, as odds against chance: 0.5 is chance. */
  #score(cells: Cells): number {
    let log = 0;
    for (let i = 1; i < cells.length; i++)
      log += Math.log(this.#chance(cells[i - 1] & ID, cells[i] & ID));
    const odds = this.#choices * Math.exp(log / (cells.length - 1));
    return rounded(odds / (1 + odds));
  }

  /** The most of the word that can be kept with no unseen pair; the word itself if none can. */
  #repair(cells: Cells, budget: Budget): Cells {
    // For each symbol, the longest way of reaching it so far, as a list that runs backwards.
    interface Path {
      cell: number;
      length: number;
      before?: Path;
    }
    const paths = new Map<number, Path>([[cells[0] & ID, { cell: cells[0], length: 1 }]]);
    let path: Path | undefined;
    for (const cell of cells.subarray(1)) {
      budget.spend(4 * paths.size);
      let before: Path | undefined;
      for (const earlier of paths.values()) {
        if (earlier.length > (before?.length ?? 0) && this.#isSeen(earlier.cell, cell))
          before = earlier;
      }
      path = before && { cell, length: before.length + 1, before };
      if (path) paths.set(cell & ID, path);
    }
    const kept: number[] = [];
    for (; path; path = path.before) kept.push(path.cell);
    return kept.length > 0 ? Int32Array.from(kept.reverse()) : cells;
  }

  #isSeen(first: number, second: number): boolean {
    return this.#rows.get(first & ID)?.next.has(second & ID) ?? false;
  }

  #chance(first: number, second: number): number {
    const row = this.#rows.get(first);
    const count = (row?.next.get(second) ?? 0) + this.#smoothing;
    return count / ((row?.total ?? 0) + this.#smoothing * this.#choices);
  }

  #name(id: number): string {
    return printSymbol(this.transcription.spell(id));
  }
}
