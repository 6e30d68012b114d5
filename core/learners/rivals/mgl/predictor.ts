import type { Budget } from "../../../base/budget.ts";
import { EDGE, ID, Tape } from "../../../segments/cells.ts";
import { parseVector, type Vector } from "../../../segments/features.ts";
import { printSymbol } from "../../../segments/notation.ts";
import { idsOf, MappingPredictor, type Tracer } from "../mapping.ts";
import { confidence } from "./confidence.ts";
import type { SavedMgl, SavedRule } from "./model.ts";
import { ContextTree } from "./tree.ts";

export const CLASS = /^\[ [-+0]* \]$/;

/** A segment's id, or a class's values. */
type Test = number | Vector;

interface Rule {
  /** Its place in the grammar, where the most confident comes first. */
  rank: number;
  to: number[];
  /** What is left to check, outward, beyond the segments that it is filed under. */
  left: Test[];
  right: Test[];
}

function hasValues(vector: Vector | undefined, values: Vector): boolean {
  if (!vector) return false;
  for (let f = 0; f < values.length; f++) if (values[f] && values[f] !== vector[f]) return false;
  return true;
}

interface Target {
  contexts?: ContextTree<Rule>;
  longer: Map<number, Target>;
}

export class MglPredictor extends MappingPredictor {
  readonly grammar: string[];
  readonly #targets: Target = { longer: new Map() };
  readonly #terms = new Map<string, { test: Test; text: string }>();
  readonly #bare = new Tape();

  constructor({ transcription, rules }: SavedMgl) {
    super(transcription);
    const scored = rules.map((rule) => ({ rule, score: confidence(rule.hits, rule.scope) }));
    this.grammar = scored
      .sort((a, b) => b.score - a.score)
      .map(({ rule, score }, rank) => {
        this.#file(rule, rank);
        const { from, to, left, right, hits, scope } = rule;
        const print = (terms: string[]): string[] => terms.map((term) => this.#term(term).text);
        const side = (symbols: string): string =>
          print(symbols.match(/\S+/g) ?? []).join(" ") || "∅";
        const context = [...print(left), "__", ...print(right)].join(" ");
        return `${side(from)} → ${side(to)} / ${context}; ${hits} of ${scope}, confidence ${score.toFixed(3)}`;
      });
  }

  #term(term: string): { test: Test; text: string } {
    let known = this.#terms.get(term);
    if (known) return known;
    const { alphabet } = this.transcription;
    if (CLASS.test(term)) {
      const test = parseVector(term.slice(2, -2), alphabet.features.names.length);
      const members = alphabet.vectors.flatMap((vector, id) =>
        id < alphabet.inventorySize && hasValues(vector, test) ? this.transcription.spell(id) : [],
      );
      known = { test, text: `{${members.map(printSymbol).join(",")}}` };
    } else known = { test: alphabet.id(term), text: printSymbol(term) };
    this.#terms.set(term, known);
    return known;
  }

  #file({ from, to, ...context }: SavedRule, rank: number): void {
    const { alphabet } = this.transcription;
    let target = this.#targets;
    for (const id of idsOf(from, alphabet)) {
      const longer = target.longer.get(id) ?? { longer: new Map() };
      target.longer.set(id, longer);
      target = longer;
    }
    const [left, right] = [context.left.toReversed(), context.right].map((terms) =>
      terms.map((term) => this.#term(term).test),
    );
    const named = (tests: Test[]): number[] => {
      const end = tests.findIndex((test) => typeof test !== "number" || test === EDGE);
      return tests.splice(0, end < 0 ? tests.length : end) as number[];
    };
    target.contexts ??= new ContextTree();
    target.contexts
      .file(named(left), named(right))
      .push({ rank, to: idsOf(to, alphabet), left, right });
  }

  /** Every rule that fits offers a form, and the most confident wins. Only that one rule applies. */
  protected map(word: Tape, out: Tape, budget: Budget, tracer?: Tracer): void {
    const { length } = word;
    const cells = this.#bare.reserve(length);
    for (let i = 0; i < length; i++) cells[i] = word.cells[i] & ID;
    const { vectors } = this.transcription.alphabet;
    const fits = (tests: Test[], at: number, step: number): boolean => {
      for (let k = 0, i = at; k < tests.length; k++, i += step) {
        const test = tests[k];
        steps++;
        if (i < 0 || i >= length) return false;
        if (typeof test === "number" ? test !== cells[i] : !hasValues(vectors[cells[i]], test))
          return false;
      }
      return true;
    };
    let best: { rule: Rule; start: number; end: number } | undefined;
    let [start, end, steps] = [1, 1, 0];
    const consider = (rules: Rule[], left: number, right: number): void => {
      for (const rule of rules) {
        if (best && best.rule.rank <= rule.rank) return;
        if (fits(rule.right, right, 1) && fits(rule.left, left, -1)) best = { rule, start, end };
      }
    };
    for (; start < length; start++) {
      let target: Target | undefined = this.#targets;
      for (end = start; target; target = target.longer.get(cells[end++])) {
        const passed = target.contexts?.search(cells, start, end, consider) ?? 0;
        steps += 1 + passed;
      }
      budget.spend(2 * steps);
      steps = 0;
    }
    out.append(word.cells, 0, best?.start ?? length);
    if (!best) return;
    out.append(best.rule.to);
    out.append(word.cells, best.end, length);
    tracer?.(this.grammar[best.rule.rank], out.cells, out.length);
  }
}
