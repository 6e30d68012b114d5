import { describe, expect, test } from "vitest";
import { evaluate, learn } from "../../../../core/index.ts";
import { corpusPairs, corpusText, noCorpora } from "../../../support/corpora.ts";

// The learning curves and the harmony corpora are experiments of the site, and are checked there.
describe.skipIf(noCorpora)("plp-plus on real data", () => {
  test("German is one rule, and Polish two that fit all 60 pairs", () => {
    expect(learn({ pairs: corpusPairs("german/pairs.txt") }).grammar).toEqual([
      "[+voi,-son] → [-voi] / __ .",
    ]);
    const { grammar, report } = learn({ pairs: corpusPairs("polish/pairs.txt") });
    expect([grammar.length, report.fit.correct]).toEqual([2, 60]);
  });

  test("English keeps the d of birthday", () => {
    const model = learn({ pairs: corpusPairs("english/pairs.txt") });
    expect([model.grammar.length, model.report.unexplained.length]).toEqual([4, 1]);
    expect(model.predict("bɝθdeɪ")).toBe("bɝθdeɪ");
  });

  test("at least 17 of the 19 sound textbook tables are fitted exactly, with 0.92 in cross-validation", () => {
    const tables = [...corpusText("textbook/INDEX.tsv").matchAll(/^(\S+)\t\d+\tsound/gm)].map(
      ([, name]) => {
        const request = {
          pairs: corpusPairs(`textbook/${name}.tsv`),
          features: corpusText(`textbook/${name}.features.tsv`),
        };
        const { grammar, report } = learn(request);
        const [{ correct, total }] = evaluate({
          ...request,
          learners: ["plp-plus"],
          folds: 5,
          shuffle: false,
        }).results;
        return {
          rules: grammar.length,
          isExact: report.unexplained.length === 0,
          accuracy: correct / total,
        };
      },
    );
    const mean = (key) => tables.reduce((sum, table) => sum + table[key], 0) / tables.length;
    expect(tables).toHaveLength(19);
    expect(tables.filter(({ isExact }) => isExact).length).toBeGreaterThanOrEqual(17);
    expect(mean("accuracy")).toBeGreaterThanOrEqual(0.92);
    expect(mean("rules")).toBeLessThan(2.2);
  });
});
