import { PhonolearnError } from "../../base/errors.ts";
import { type Cells, ID } from "../../segments/cells.ts";
import type { Pair } from "../../segments/corpus.ts";
import type { Transcription } from "../../segments/transcription.ts";
import type { Incremental, Learned, Task } from "../entry.ts";
import { type Datum, PairGla, type PairOptions } from "./gla-pairs.ts";

/** One update for each pair added, at a constant plasticity, as in Belth (2023). */
export class IncrementalGla implements Incremental {
  readonly #gla: PairGla;
  readonly #task: Task<PairOptions>;
  /** The distinct pairs. */
  readonly #pairs: Pair[] = [];
  /** By underlying and surface form. A pair read with an earlier inventory has no datum. */
  readonly #data = new Map<string, Map<string, Datum | undefined>>();
  #transcription: Transcription | undefined;
  #heard = 0;

  constructor(task: Task<PairOptions>) {
    this.#task = task;
    this.#gla = new PairGla(task);
  }

  add(pair: Pair): void {
    const datum =
      this.#data.get(pair.ur)?.get(pair.sr) ?? this.#meet({ row: this.#heard + 1, ...pair });
    this.#heard++;
    this.#gla.hear(datum, this.#task.options.plasticity);
  }

  learned(): Learned {
    return this.#gla.learned(this.#gla.corpusOf(this.#pairs, true), this.#pairs);
  }

  #meet(pair: Pair): Datum {
    const forms = this.#data.get(pair.ur) ?? new Map<string, Datum | undefined>();
    let datum = this.#familiar(pair);
    if (!datum) {
      // A new segment is a new thing for the generator to make.
      const { transcription } = this.#gla.read([...this.#pairs, pair]);
      for (const old of this.#data.values()) for (const sr of old.keys()) old.set(sr, undefined);
      this.#transcription = transcription;
      datum = { ur: transcription.cells(pair.ur), sr: transcription.cells(pair.sr) };
    }
    if (!forms.has(pair.sr)) this.#pairs.push(pair);
    this.#data.set(pair.ur, forms.set(pair.sr, datum));
    return datum;
  }

  /** The cells of a pair, if it can be read as the earlier ones were. Otherwise reading it afresh says why not. */
  #familiar({ ur, sr }: Pair): Datum | undefined {
    const transcription = this.#transcription;
    if (!transcription) return undefined;
    const { wordLength = Infinity } = this.#task.budget.limits;
    const isKnown = (cells: Cells): boolean =>
      cells.length - 2 <= wordLength &&
      cells.every((cell) => (cell & ID) < transcription.alphabet.inventorySize);
    try {
      const datum = { ur: transcription.cells(ur), sr: transcription.cells(sr) };
      return isKnown(datum.ur) && isKnown(datum.sr) ? datum : undefined;
    } catch (error) {
      if (error instanceof PhonolearnError) return undefined;
      throw error;
    }
  }
}
