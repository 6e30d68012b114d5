import { describe, expect, test } from "vitest";
import { generateTableaux, learn, learner, load, Random, tableau } from "../../../../core/index.ts";
import { corpusPairs, corpusText, noCorpora } from "../../../support/corpora.ts";

const constraints = "*D# = *[+voi,-son] #\nMax\nDep(i)\nIdent(voi)";
const pairsOf = (text) =>
  text.split(", ").map((pair) => ({ ur: pair.split(" ")[0], sr: pair.split(" ")[1] }));
const pairs = pairsOf("bad bat, tag tak, dab dap, kat kat, bada bada");
const options = { steps: 4000 };

test("gla learns a repair from pairs, and extends it to segments that it has not seen", () => {
  const model = learn({ pairs, constraints, options });
  expect(model.report).toMatchObject({
    learner: "gla",
    fit: { correct: 5, total: 5 },
    warnings: [],
  });
  expect(model.report.strata.at(-1)).toEqual(["Ident(voi)"]);
  expect(model.explain("gaz")).toEqual({
    ur: "gaz",
    sr: "gas",
    violations: { "Ident(voi)": 1 },
    trace: [{ rule: "*D#", form: "gas" }],
    warnings: [expect.stringMatching(/training data/)],
  });
  expect(learn({ pairs: pairsOf("bad badi, kat kat"), constraints, options }).predict("tab")).toBe(
    "tabi",
  );
});

test("a tableau shows the winner, the faithful form and the other repairs, each with its fatal mark", () => {
  const { columns, candidates } = tableau(learn({ pairs, constraints, options }), "gad", {
    rivals: 3,
  });
  const fates = Object.fromEntries(
    candidates.map(({ output, fatal }) => [output, columns[fatal?.column]?.name ?? "wins"]),
  );
  expect(fates).toEqual({ gat: "wins", gad: "*D#", ga: "Max", gadi: "Dep(i)" });
});

test("variation is learned, and a noisy model speaks with it", () => {
  const varied = [
    { ur: "bad", sr: "bat", freq: 7 },
    { ur: "bad", sr: "bad", freq: 3 },
  ];
  const request = { pairs: varied, constraints, options: { steps: 20_000 } };
  expect(learn(request).explain("dab").variants.slice(0, 2)).toEqual([
    { sr: "dap", probability: expect.closeTo(0.7, 1) },
    { sr: "dab", probability: expect.closeTo(0.3, 1) },
  ]);
  const noisy = learn({ ...request, options: { ...request.options, noisy: true } });
  const words = Array.from(
    { length: 400 },
    (_, i) => `${i.toString(2).replace(/./g, (bit) => (bit === "1" ? "ba" : "da"))}d`,
  );
  const spoken = words.map((word) => noisy.predict(word));
  expect(spoken.filter((form) => form.endsWith("t")).length / 400).toBeCloseTo(0.7, 1);
  const loaded = load(JSON.parse(JSON.stringify(noisy)));
  expect(words.toReversed().map((word) => loaded.predict(word))).toEqual(spoken.toReversed());
});

test("a pair that the generator cannot reach is reported and teaches nothing", () => {
  const { report } = learn({ pairs: [...pairs, { ur: "bad", sr: "bod" }], constraints, options });
  expect(report.unexplained).toEqual([{ ur: "bad", sr: "bod", row: 6, predicted: "bat" }]);
  expect(report.warnings[0].message).toMatch(
    /^Row 6: the constraints allow no way from bad to bod/,
  );
});

test("the incremental learner meets new segments, survives a bad pair, and leaves old models alone", () => {
  const child = learner({ learner: "gla", constraints });
  expect(child.model().predict("pat")).toBe("pat");
  for (let i = 0; i < 30; i++) child.add({ ur: "bad", sr: "bat" });
  const early = child.model();
  expect(() => child.add({ ur: "", sr: "bat" })).toThrow(/Row 31, ur/);
  for (let i = 0; i < 60; i++)
    child.add(i % 2 ? { ur: "zug", sr: "zugi" } : { ur: "bad", sr: "badi" });
  expect([early.predict("tab"), child.model().predict("tab")]).toEqual(["tap", "tabi"]);
});

test("a model holds its constraints' definitions, not the name of a set, and no training word", () => {
  const saved = learn({
    pairs: pairsOf("hʊnd. hʊnt."),
    constraints: "german-oracle",
    options,
  }).toJSON();
  expect(JSON.stringify(saved)).not.toMatch(/german|hʊn/);
  expect(() => load({ ...saved, constraints: saved.constraints.slice(0, -1) })).toThrow(
    /a number for each constraint/,
  );
  expect(() =>
    load({
      ...saved,
      constraints: ["*[+nothing]"],
      evaluator: { ...saved.evaluator, values: [1] },
    }),
  ).toThrow(/no feature "nothing"/);
});

test("generated tableaux can be ranked like typed ones", () => {
  const tableaux = generateTableaux({ constraints, pairs: [...pairs, { ur: "gab" }] });
  const model = learn({ tableaux });
  expect(model.grammar).toEqual(["*D#, Max, Dep(i)", "Ident(voi)"]);
  expect(model.predict("gab")).toBe("gap");
  expect(() => generateTableaux({ constraints, pairs: pairsOf("bad bod") })).toThrow(
    /Row 1: .*no way from bad to bod/,
  );
});

// Belth's protocol, on a sample of the held-out words. The experiments run it in full.
describe.skipIf(noCorpora)("Belth's Tables 1 and 3, at the largest vocabulary", () => {
  test.each([
    ["german-oracle", 400, 0.999],
    ["german-ucon", 400, 0.995],
    ["english-oracle", 4000, 0.992],
    ["english-ucon", 4000, 0.99],
  ])(
    "%s at %i words comes within 0.01 of %f",
    (set, size, published) => {
      const [language] = set.split("-");
      const corpus = corpusPairs(`${language}/pairs.txt`);
      const draw = new Random(1).weighted(corpus.map(({ freq }) => freq));
      const child = learner({
        learner: "gla",
        constraints: set,
        features: corpusText(`${language}/features.txt`),
        options: { noisy: true },
      });
      const heard = new Set();
      while (heard.size < size) {
        const pair = corpus[draw()];
        heard.add(pair);
        child.add(pair);
      }
      const model = child.model();
      const unheard = corpus.filter((pair, i) => i % 3 === 0 && !heard.has(pair));
      const right = unheard.filter(({ ur, sr }) => model.predict(ur) === sr.normalize("NFC"));
      expect(Math.abs(right.length / unheard.length - published)).toBeLessThan(0.01);
    },
    30_000,
  );
});
