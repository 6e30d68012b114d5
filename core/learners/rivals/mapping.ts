import type { Budget } from "../../base/budget.ts";
import { ensure } from "../../models/header.ts";
import type {
  ExplainOptions,
  Predictor,
  SavedModel,
  Step,
  WordRecord,
} from "../../models/model.ts";
import type { Alphabet } from "../../segments/alphabet.ts";
import { type Cells, Tape } from "../../segments/cells.ts";
import { type SavedTranscription, Transcription } from "../../segments/transcription.ts";
import { strangersIn } from "../../segments/unknown.ts";

/** Notes a step of a derivation, with the form after it, edges included. */
export type Tracer = (rule: string, form: Cells, length: number) => void;

/** Reads a word and writes the result, for a model that maps the cells between. */
export abstract class MappingPredictor implements Predictor {
  abstract readonly grammar: string[];
  readonly transcription: Transcription;
  readonly #word = new Tape();
  readonly #out = new Tape();

  constructor(saved: SavedTranscription) {
    this.transcription = new Transcription(saved);
  }

  /** Appends the surface form of `word` to `out`. Both have their edges. */
  protected abstract map(word: Tape, out: Tape, budget: Budget, tracer?: Tracer): void;

  predict(word: string, budget: Budget): string {
    return this.#run(word, budget);
  }

  explain(word: string, { trace, budget }: Required<ExplainOptions>): WordRecord {
    const steps = trace ? [] : undefined;
    const sr = this.#run(word, budget, steps);
    const warnings = strangersIn(this.transcription, this.#word.cells, this.#word.length);
    return { ur: word, sr, ...(steps && { trace: steps }), ...(warnings && { warnings }) };
  }

  #run(word: string, budget: Budget, steps?: Step[]): string {
    this.#word.length = 0;
    this.#out.length = 0;
    const style = this.transcription.read(word, this.#word);
    budget.check("wordLength", this.#word.length - 2);
    const write = (cells: Cells, length: number): string => {
      budget.spend(4 * length);
      return this.transcription.write(cells, style, 0, length);
    };
    const tracer: Tracer = (rule, form, length) => steps?.push({ rule, form: write(form, length) });
    this.map(this.#word, this.#out, budget, steps && tracer);
    return write(this.#out.cells, this.#out.length);
  }
}

/** Saved models hold a run of segments as their symbols, with spaces between. */
export function idsOf(symbols: string, alphabet: Alphabet): number[] {
  return symbols.match(/\S+/g)?.map((symbol) => alphabet.id(symbol)) ?? [];
}

/** A test for such a run. A model's own symbols are all in its inventory, or are the syllable boundary. */
export function symbolsTest({ transcription }: SavedModel): (value: unknown) => value is string {
  ensure(transcription, "transcription", "present");
  const known = new Set([".", ...transcription.inventory]);
  return (value): value is string =>
    typeof value === "string" && (value === "" || value.split(" ").every((it) => known.has(it)));
}
