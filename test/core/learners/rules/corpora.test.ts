import { describe, expect, test } from "vitest";
import { learn, mean } from "../../../../core/index.ts";
import { corpusPairs, noCorpora, noTextbook } from "../../../support/corpora.ts";
import { textbookResults } from "./textbook.ts";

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

  test.skipIf(noTextbook)(
    "at least 17 of the 19 sound textbook tables are fitted exactly, with 0.92 in cross-validation",
    () => {
      const tables = textbookResults("plp-plus", "sound");
      expect(tables).toHaveLength(19);
      expect(tables.filter(({ isExact }) => isExact).length).toBeGreaterThanOrEqual(17);
      expect(mean(tables.map(({ accuracy }) => accuracy))).toBeGreaterThanOrEqual(0.92);
      expect(mean(tables.map(({ rules }) => rules))).toBeLessThan(2.2);
    },
  );
});
