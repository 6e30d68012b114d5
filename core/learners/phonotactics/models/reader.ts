import type { Budget } from "../../../base/budget.ts";
import { type Cells, ID, SYLLABLE, Tape } from "../../../segments/cells.ts";
import {
  type SavedTranscription,
  type Style,
  Transcription,
} from "../../../segments/transcription.ts";

/** Reads the words that a phonotactic model is asked about. */
export class Reader {
  readonly transcription: Transcription;
  readonly #syllables: boolean;
  readonly #tape = new Tape();

  /** A model that never saw a syllable boundary must not let one hide a cluster, so it skips them. */
  constructor(saved: SavedTranscription, syllables: boolean) {
    this.transcription = new Transcription(saved);
    this.#syllables = syllables;
  }

  read(word: string, budget: Budget): { cells: Cells; style: Style } {
    this.#tape.length = 0;
    const style = this.transcription.read(word, this.#tape);
    budget.check("wordLength", this.#tape.length - 2);
    budget.spend(20 + 4 * this.#tape.length);
    const cells = this.#tape.copy();
    return {
      cells: this.#syllables ? cells : cells.filter((cell) => (cell & ID) !== SYLLABLE),
      style,
    };
  }
}
