import type { Budget } from "../base/budget.ts";
import { UNLIMITED } from "../base/unlimited.ts";
import type { DerivationObserver, Grammar } from "../rules/grammar.ts";
import type { Rewriter } from "../rules/rewriter.ts";
import type { Tape } from "../segments/cells.ts";
import type { Style, Transcription } from "../segments/transcription.ts";
import type { Step, Variant } from "./model.ts";

/** Watches a derivation, and puts its steps and its doubts into words. */
export class Narrator implements DerivationObserver {
  trace: Step[] = [];
  warnings: string[] | undefined;
  readonly #transcription: Transcription;
  readonly #grammar: string[];
  readonly #attested = new Map<Rewriter, Set<number>[]>();
  #style: Style | undefined;
  #budget = UNLIMITED;
  #note: string | undefined;
  #unseen = -1;

  constructor(
    transcription: Transcription,
    grammar: string[],
    rewriters: Rewriter[],
    attested: string[][] = [],
  ) {
    this.#transcription = transcription;
    this.#grammar = grammar;
    const ids = (symbols: string): Set<number> =>
      new Set(symbols.match(/\S+/g)?.map((symbol) => transcription.alphabet.id(symbol)));
    for (const [r, terms] of attested.entries()) this.#attested.set(rewriters[r], terms.map(ids));
  }

  /** Starts on a new word. Steps are recorded only when there is a style to write them in. */
  begin(style: Style | undefined, warnings: string[] | undefined, budget: Budget): void {
    this.#style = style;
    this.#budget = budget;
    this.#note = undefined;
    this.#unseen = -1;
    this.warnings = warnings;
    if (style) this.trace = [];
  }

  site(rewriter: Rewriter): boolean {
    const { found } = rewriter.pattern;
    const attested = this.#attested.get(rewriter);
    for (let k = 0; attested && k < found.length; k++) {
      if (attested[k]?.has(found[k]) === false) this.#unseen = found[k];
    }
    return rewriter.isUsual;
  }

  impossible(id: number): void {
    this.#note = `No segment is ${this.#transcription.spell(id)} with these features, so it stays.`;
  }

  step(index: number, word: Tape, changes: number): void {
    const rule = this.#grammar[index];
    if (this.#unseen >= 0 && changes > 0) {
      const segment = this.#transcription.spell(this.#unseen);
      this.warnings = [
        ...(this.warnings ?? []),
        `In training, ${rule} was never seen with ${segment} there.`,
      ];
    }
    if (this.#style && (changes > 0 || this.#note)) {
      this.#budget.spend(8 * word.length + rule.length);
      const form = this.#transcription.write(word.cells, this.#style, 0, word.length);
      this.trace.push(this.#note ? { rule, form, note: this.#note } : { rule, form });
    }
    this.#note = undefined;
    this.#unseen = -1;
  }
}

const MOST_DERIVATIONS = 64;

/** The outcomes of optional rules, each deciding anew at each place, from the likeliest derivations. */
export function variantsOf(
  grammar: Grammar,
  word: Tape,
  budget: Budget,
  write: (surface: Tape | undefined) => string,
): Variant[] {
  const totals = new Map<string, number>();
  // A derivation makes the choices it is given and then the usual ones, and queues the others.
  const queue = [{ choices: [] as boolean[], probability: 1 }];
  for (let done = 0; done < MOST_DERIVATIONS && queue.length > 0; done++) {
    let { choices, probability } = queue
      .sort((a, b) => a.probability - b.probability)
      .pop() as (typeof queue)[0];
    let next = 0;
    const site = ({ rule: { rate = 1 }, isUsual }: Rewriter): boolean => {
      if (rate === 0 || rate === 1) return isUsual;
      if (next === choices.length) {
        const usual = Math.max(rate, 1 - rate);
        if (next < MOST_DERIVATIONS)
          queue.push({ choices: [...choices, !isUsual], probability: probability * (1 - usual) });
        choices.push(isUsual);
        probability *= usual;
      }
      return choices[next++];
    };
    const sr = write(grammar.derive(word.cells, 0, word.length, budget, { site }));
    budget.spend(4 * queue.length);
    totals.set(sr, (totals.get(sr) ?? 0) + probability);
  }
  const variants = Array.from(totals, ([sr, total]) => ({
    sr,
    probability: Number(total.toPrecision(6)),
  }));
  return variants.sort((a, b) => b.probability - a.probability);
}
