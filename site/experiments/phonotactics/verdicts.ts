import type { Model } from "../../../core/index.ts";
import type { Cell, Table } from "../../reports/blocks.ts";
import { allStrings, judge, type Language } from "./languages.ts";

/** How a learner's language differs from the intended one: counts, and the shortest few strings. */
export interface Outcome {
  learner: string;
  /** What it learned from. */
  data: string;
  admitted: number;
  refused: number;
  admits: string[];
  refuses: string[];
  grammar: string[];
}

export function outcomeOf(
  learner: string,
  data: string,
  model: Model,
  language: Language,
): Outcome {
  const { admitted, refused } = judge(model, language);
  return {
    learner,
    data,
    admitted: admitted.length,
    refused: refused.length,
    admits: admitted.slice(0, 4),
    refuses: refused.slice(0, 4),
    grammar: model.grammar,
  };
}

export const code = (text: string): string => `\`${text}\``;
export const count = (value: number): string => value.toLocaleString("en");

export function outcomeTable(caption: string, outcomes: Outcome[], language: Language): Table {
  const strings = allStrings(language);
  const legal = strings.filter((word) => !language.illegal.test(word)).length;
  const errors = (total: number, examples: string[]): Cell =>
    total === 0
      ? { text: "none", strong: true }
      : { text: count(total), aside: examples.map(code).join(", ") };
  return {
    caption,
    columns: ["Learner", "Learned from", "Wrongly admitted", "Wrongly rejected"],
    rows: outcomes.map((one) => [
      code(one.learner),
      one.data,
      errors(one.admitted, one.admits),
      errors(one.refused, one.refuses),
    ]),
    note: `Of all ${count(strings.length)} strings of up to six segments, ${count(legal)} are legal. The shortest errors are shown.`,
  };
}

export function outcomeRows(outcomes: Outcome[]): Record<string, string | number>[] {
  return outcomes.map(({ learner, data, admitted, refused }) => ({
    learner,
    data,
    admitted,
    refused,
  }));
}
