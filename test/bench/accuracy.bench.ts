import { mean } from "../../core/index.ts";
import { randomAccuracies } from "../core/learners/rules/languages.ts";
import { textbookResults } from "../core/learners/rules/textbook.ts";
import { noTextbook } from "../support/corpora.ts";
import { record } from "./measure.ts";

for (const learner of ["plp-plus", "plp"]) {
  const target = (atLeast) => (learner === "plp-plus" ? { atLeast } : {});
  for (const kind of noTextbook ? [] : ["sound", "quirky"]) {
    const tables = textbookResults(learner, kind);
    const input = `${tables.length} ${kind} textbook tables`;
    const of = (key) => tables.map((table) => Number(table[key]));
    const bar = (atLeast) => (kind === "sound" ? target(atLeast) : {});
    record({
      job: `fit exactly, ${learner}`,
      input,
      value: tables.length * mean(of("isExact")),
      unit: "tables",
      ...bar(17),
    });
    record({ job: `grammar size, ${learner}`, input, value: mean(of("rules")), unit: "rules" });
    record({
      job: `cross-validate, ${learner}`,
      input,
      value: mean(of("accuracy")),
      unit: "right",
      ...bar(0.92),
    });
  }
  for (const noise of [0, 0.03]) {
    const input = `100 random grammars, 600 pairs, ${100 * noise}% noise`;
    const value = 100 * mean(randomAccuracies(learner, 100, noise));
    record({
      job: `predict held-out words, ${learner}`,
      input,
      value,
      unit: "% right",
      ...target(99),
    });
  }
}
