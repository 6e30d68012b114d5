import type { Budget } from "../base/budget.ts";
import { locate } from "../base/errors.ts";
import { Grammar } from "../rules/grammar.ts";
import { parseRule } from "../rules/notation.ts";
import { Rewriter } from "../rules/rewriter.ts";
import { Tape } from "../segments/cells.ts";
import { type SavedTranscription, type Style, Transcription } from "../segments/transcription.ts";
import { strangersIn } from "../segments/unknown.ts";
import { Narrator, variantsOf } from "./derivation.ts";
import { ensure, isList, isText } from "./header.ts";
import type { ExplainOptions, Predictor, SavedModel, WordRecord } from "./model.ts";

/** An ordered grammar of rewrite rules. It holds no training words. */
export interface SavedRules extends SavedModel {
  kind: "rules";
  transcription: SavedTranscription;
  rules: string[];
  /** For each rule and each of its terms, the segments that it applied with in training. */
  attested?: string[][];
}

export function checkRules(header: SavedModel, budget: Budget): SavedRules {
  const saved = header as SavedRules;
  const isTexts = (value: unknown): value is string[] => isList(value, isText);
  ensure(saved.transcription, "transcription", "present");
  ensure(isTexts(saved.rules), "rules", "a list of rules");
  ensure(
    isList(saved.attested ?? [], isTexts),
    "attested",
    "a list of segments for each term of each rule",
  );
  budget.check("rules", saved.rules.length, { field: "rules" });
  return saved;
}

export class RulePredictor implements Predictor {
  readonly grammar: string[];
  readonly transcription: Transcription;
  readonly #compiled: Grammar;
  readonly #narrator: Narrator;
  readonly #varies: boolean;
  readonly #word = new Tape();

  constructor(saved: SavedRules) {
    this.transcription = new Transcription(saved.transcription);
    const { alphabet } = this.transcription;
    const rewriters = saved.rules.map((text, i) => {
      const rule = parseRule(text, i + 1);
      try {
        return new Rewriter(rule, alphabet);
      } catch (error) {
        throw locate(error, `Line ${i + 1}`, { field: `rules.${i}`, line: i + 1 });
      }
    });
    this.grammar = [...saved.rules];
    this.#compiled = new Grammar(rewriters, alphabet);
    this.#narrator = new Narrator(this.transcription, this.grammar, rewriters, saved.attested);
    this.#varies = rewriters.some(({ rule }) => rule.rate !== undefined);
  }

  predict(word: string, budget: Budget): string {
    const style = this.#read(word, budget);
    return this.#write(
      word,
      style,
      this.#compiled.derive(this.#word.cells, 0, this.#word.length, budget),
    );
  }

  explain(word: string, { trace, budget }: Required<ExplainOptions>): WordRecord {
    const style = this.#read(word, budget);
    const { cells, length } = this.#word;
    const narrator = this.#narrator;
    narrator.begin(
      trace ? style : undefined,
      strangersIn(this.transcription, cells, length),
      budget,
    );
    const surface = this.#compiled.derive(cells, 0, length, budget, narrator);
    const record: WordRecord = { ur: word, sr: this.#write(word, style, surface) };
    if (this.#varies) {
      const variants = variantsOf(this.#compiled, this.#word, budget, (tape) =>
        this.#write(word, style, tape),
      );
      if (variants.length > 1) record.variants = variants;
    }
    if (trace) record.trace = narrator.trace;
    if (narrator.warnings) record.warnings = narrator.warnings;
    return record;
  }

  #read(word: string, budget: Budget): Style {
    this.#word.length = 0;
    const style = this.transcription.read(word, this.#word);
    budget.check("wordLength", this.#word.length - 2);
    return style;
  }

  #write(word: string, style: Style, surface: Tape | undefined): string {
    if (!surface && style.verbatim) return word;
    const { cells, length } = surface ?? this.#word;
    return this.transcription.write(cells, style, 0, length);
  }
}
