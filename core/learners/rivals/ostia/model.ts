import type { Budget } from "../../../base/budget.ts";
import { PhonolearnError } from "../../../base/errors.ts";
import { ensure, isList } from "../../../models/header.ts";
import type { SavedModel } from "../../../models/model.ts";
import { EDGE, ID, type Tape } from "../../../segments/cells.ts";
import type { SavedTranscription } from "../../../segments/transcription.ts";
import type { ModelKind } from "../../entry.ts";
import { idsOf, MappingPredictor, symbolsTest, type Tracer } from "../mapping.ts";

type SavedArc = [symbol: string, output: string, to: number];

interface SavedState {
  arcs: SavedArc[];
  /** What a word that ends here adds. No word can end in a state without it. */
  final?: string;
}

/** A subsequential transducer, which starts in its first state. */
export interface SavedTransducer extends SavedModel {
  kind: "transducer";
  transcription: SavedTranscription;
  states: SavedState[];
}

export const transducerKind: ModelKind<SavedTransducer> = {
  kind: "transducer",
  check(header, budget) {
    const saved = header as SavedTransducer;
    const { states } = saved;
    const isSymbols = symbolsTest(saved);
    const isArc = (arc: unknown): arc is SavedArc => {
      const [symbol, output, to] = Array.isArray(arc) ? arc : [];
      budget.spend(20);
      const isSymbol = isSymbols(symbol) && /^\S+$/.test(symbol);
      return isSymbol && isSymbols(output) && Number.isInteger(to) && to in states;
    };
    const isState = (state: unknown): state is SavedState => {
      const { arcs, final = "" } = Object(state);
      return isList(arcs, isArc) && isSymbols(final);
    };
    ensure(
      isList(states, isState) && states.length > 0,
      "states",
      "a list of states with their arcs",
    );
    return saved;
  },
  open: (saved) => new TransducerPredictor(saved),
};

const STOP = -1;

class TransducerPredictor extends MappingPredictor {
  readonly grammar: string[];
  /** For each state, its arcs by symbol. Its final output is the arc on STOP. */
  readonly #arcs: Map<number, { output: number[]; to: number; text: string }>[];

  constructor({ transcription, states }: SavedTransducer) {
    super(transcription);
    const { alphabet } = this.transcription;
    const shown = (output: string): string => output.replaceAll(" ", "") || "∅";
    this.#arcs = states.map(({ arcs, final }) => {
      const bySymbol = new Map(
        arcs.map(([symbol, output, to]) => [
          alphabet.id(symbol),
          { output: idsOf(output, alphabet), to, text: `${symbol}:${shown(output)} → ${to}` },
        ]),
      );
      if (final === undefined) return bySymbol;
      return bySymbol.set(STOP, {
        output: idsOf(final, alphabet),
        to: 0,
        text: `end:${shown(final)}`,
      });
    });
    this.grammar = this.#arcs.map(
      (arcs, i) => `State ${i}: ${Array.from(arcs.values(), ({ text }) => text).join(", ")}`,
    );
  }

  protected map(word: Tape, out: Tape, budget: Budget, tracer?: Tracer): void {
    out.append([EDGE]);
    for (let i = 1, state = 0; i < word.length; i++) {
      const symbol = i === word.length - 1 ? STOP : word.cells[i] & ID;
      const arc = this.#arcs[state].get(symbol);
      if (!arc) {
        const wanted = symbol === STOP ? "the end of the word" : this.transcription.spell(symbol);
        const message = `The transducer has no path for this word: state ${state} has no arc for ${wanted}.`;
        throw new PhonolearnError(message);
      }
      budget.spend(4 + arc.output.length);
      budget.check("wordLength", out.length + arc.output.length - 1);
      out.append(arc.output);
      out.reserve(1)[out.length] = EDGE;
      tracer?.(`State ${state}: ${arc.text}`, out.cells, out.length + 1);
      state = arc.to;
    }
    out.length++;
  }
}
