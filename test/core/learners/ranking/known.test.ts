import { describe, expect, test } from "vitest";
import { learn, tableau, typology } from "../../../../core/index.ts";
import { corpusText, noCorpora } from "../../../support/corpora.ts";
import { tableauFile } from "./support.ts";

const ranking = (file, learner, options = {}) =>
  learn({ ...tableauFile(file), learner, options }).grammar.join(" ≫ ");
const patterns = (file) => typology(tableauFile(file).tableaux).patterns.length;
/** The winner among candidates that the file does not have. */
const winner = (file, learner, rows) => {
  const candidates = Object.entries(rows).map(([output, marks]) => ({
    output,
    violations: [...marks].map(Number),
  }));
  const model = learn({ ...tableauFile(file), learner });
  return tableau(model, { input: "new", candidates }).candidates.flatMap((k) =>
    k.optimal ? k.output : [],
  );
};

describe.skipIf(noCorpora)("published tableaux", () => {
  test.each(["rcd", "edcd", "bcd", "lfcd"])(
    "%s ranks OTSoft's tiny example, padded or not",
    (learner) => {
      for (const file of ["tiny.txt", "padded.txt"])
        expect(ranking(file, learner)).toBe("*No Onset, *Coda ≫ Max(t), Dep(?)");
    },
  );

  test("the factorial typologies have 4 and 12 patterns", () => {
    expect([patterns("tiny.txt"), patterns("ilokano-hiatus.txt")]).toEqual([4, 12]);
  });

  test.each([
    ["rcd", "Dep(h), Dep(+cons), Max, Max-stem, *VV, Ident(low), *Nonhigh glide"],
    ["bcd", "*VV, *Nonhigh glide ≫ Dep(h), Dep(+cons), Max, Max-stem, Ident(low)"],
    ["lfcd", "*VV, *Nonhigh glide ≫ Dep(h), Dep(+cons), Max-stem, Ident(low) ≫ Max"],
  ])("%s ranks Ilokano hiatus as OTSoft does", (learner, top) => {
    expect(ranking("ilokano-hiatus.txt", learner)).toBe(
      `${top} ≫ Dep ≫ Ident(syllabic), Ident(high)`,
    );
  });

  test("lfcd gives Albro's Table 1 for Pseudo-Korean", () => {
    expect(learn({ ...tableauFile("pseudo-korean.txt"), learner: "lfcd" }).report.strata).toEqual([
      ["*dh"],
      ["Ident (asp)/_V"],
      ["*[+v][-v][+v]", "*aspiration"],
      ["*[-son/+voice]"],
      ["Ident (asp)", "Ident (voice)", "Ident (voice)/_V"],
    ]);
  });

  test("bcd ranks general Ident(asp) second and admits final aspirates, unless it favours specificity", () => {
    const ath = { ath: "00000001", at: "10000000" };
    expect(ranking("pseudo-korean.txt", "bcd")).toMatch(/^\*dh ≫ Ident \(asp\) ≫/);
    expect(winner("pseudo-korean.txt", "bcd", ath)).toEqual(["ath"]);
    expect(ranking("pseudo-korean.txt", "bcd", { specificity: true })).toMatch(
      /^\*dh ≫ Ident \(asp\)\/_V ≫/,
    );
    for (const learner of ["lfcd", "biased-rcd"])
      expect(winner("pseudo-korean.txt", learner, ath)).toEqual(["at"]);
  });

  test("lfcd and biased-rcd are exact on azba, where bcd admits [abza]", () => {
    const abza = { abza: "0110000", apsa: "0001011", absa: "1100011", apza: "1011000" };
    expect(winner("azba.csv", "bcd", abza)).toEqual(["abza"]);
    for (const learner of ["lfcd", "biased-rcd"]) {
      expect(ranking("azba.csv", learner)).toMatch(
        /^M:Agree\(voi\) ≫ F:stop-voi\/Ons ≫ M:\*z ≫ F:stop-voi ≫ M:\*b ≫ F:fr/,
      );
      expect(winner("azba.csv", learner, abza)).toEqual(["apsa"]);
    }
  });

  test("maxent agrees with the MaxEnt Grammar Tool on Russian prepositions", () => {
    const { report } = learn({ ...tableauFile("russian-prepositions.txt"), learner: "maxent" });
    const answer = corpusText("tableaux/russian-prepositions.maxent-output.txt");
    const weights = [...answer.matchAll(/^(\S+) \(mu.*\t(\S+)/gm)];
    expect(weights).toHaveLength(8);
    for (const [, name, weight] of weights)
      expect(Math.abs(report.weights[name] - Number(weight))).toBeLessThan(0.01);
    const rows = answer.split("Predicted:")[1].trim().split("\n");
    const ours = report.tableaux.flatMap(({ candidates }) => candidates);
    expect(ours).toHaveLength(rows.length);
    for (const [k, row] of rows.entries())
      expect(ours[k].probability).toBeCloseTo(Number(row.split("\t")[3]), 3);
  });

  // Praat's ranges over five seeds, each widened by 0.01.
  test.each([
    [
      "ilokano-metathesis.praat.txt",
      [
        ["ta?o-en", "taw.?en", 0.502, 0.507],
        ...["bu:.bwa.ja", "bwaj.bwa.ja", "bub.wa.ja"].map((sr) => ["HRED-bwaja", sr, 0.318, 0.347]),
      ],
    ],
    [
      "finnish-genitives.praat.txt",
      [
        ["naapuri", "n\\a'a.pu.ri.en", 0.682, 0.698],
        ["korjaamo", "k\\o'r.jaa.mo.jen", 0.808, 0.817],
      ],
    ],
  ])("gla matches Praat's output frequencies for %s", (file, ranges) => {
    const model = learn({ ...tableauFile(file), learner: "gla", options: { steps: 1e6 } });
    for (const [ur, form, low, high] of ranges) {
      const { probability } = model.explain(ur).variants.find(({ sr }) => sr === form);
      expect(probability).toBeGreaterThan(low - 0.01);
      expect(probability).toBeLessThan(high + 0.01);
    }
  });

  test("the other files are read whole", () => {
    const shape = (file) => {
      const { constraints, inputs } = tableauFile(file).tableaux;
      return [
        constraints.length,
        inputs.length,
        inputs.flatMap(({ candidates }) => candidates).length,
      ];
    };
    expect(shape("one-header.csv")).toEqual([2, 4, 8]);
    expect(shape("turkish-vowels.csv")).toEqual([7, 8, 128]);
    expect(shape("finnish-genitives.txt")).toEqual([11, 25, 57]);
  });
});
