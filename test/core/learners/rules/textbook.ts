import { evaluate, learn } from "../../../../core/index.ts";
import { corpusPairs, corpusText } from "../../../support/corpora.ts";

/** How a learner does on each textbook table of a kind, "sound" or "quirky". */
export function textbookResults(learner, kind) {
  const rows = corpusText("textbook/INDEX.tsv")
    .split("\n")
    .map((line) => line.split("\t"));
  return rows
    .filter((row) => row[2] === kind)
    .map(([name]) => {
      const request = {
        pairs: corpusPairs(`textbook/${name}.tsv`),
        features: corpusText(`textbook/${name}.features.tsv`),
      };
      const { grammar, report } = learn({ ...request, learner });
      const [{ correct, total }] = evaluate({
        ...request,
        learners: [learner],
        folds: 5,
        shuffle: false,
      }).results;
      return {
        rules: grammar.length,
        isExact: report.fit.correct === report.fit.total,
        accuracy: correct / total,
      };
    });
}
