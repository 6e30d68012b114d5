import * as fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate, learn, load } from "../../../../core/index.ts";
import { corpusPairs, noCorpora } from "../../../support/corpora.ts";

const ostia = (pairs) => learn({ pairs, learner: "ostia" });
const stringsUpTo = (length) =>
  length === 0
    ? [""]
    : ["", ...stringsUpTo(length - 1).flatMap((s) => [..."adt"].map((c) => c + s))];

test.each([
  ["final devoicing", (word) => word.replace(/d$/, "t"), 2],
  ["epenthesis", (word) => word.replace(/t(?=d)/g, "ta"), 2],
  ["voicing between vowels", (word) => word.replace(/(?<=a)t(?=a)/g, "d"), 3],
])("it finds the smallest transducer for %s from all short strings", (_, process, states) => {
  const pairsOf = (words) => words.map((word) => ({ ur: word || "∅", sr: process(word) || "∅" }));
  const model = ostia(pairsOf(stringsUpTo(5)));
  expect(model.report.transducer).toEqual({ treeStates: 364, states });
  expect(pairsOf(stringsUpTo(7)).filter(({ ur, sr }) => model.predict(ur) !== sr)).toEqual([]);
});

test("it holds output back until it is sure, and the trace shows that", () => {
  const model = ostia(
    stringsUpTo(3)
      .slice(1)
      .map((ur) => ({ ur, sr: ur.replace(/d$/, "t") })),
  );
  expect(model.grammar[1]).toBe("State 1: a:da → 0, d:d → 1, t:dt → 0, end:t");
  expect(model.explain("ad").trace.map(({ form }) => form)).toEqual(["a", "a", "at"]);
});

test("it reproduces any function that it is trained on, in any order of rows", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abd"), maxLength: 6 }).map((s) => s || "∅");
  const pairs = fc.uniqueArray(fc.record({ ur: word, sr: word }), {
    minLength: 1,
    maxLength: 40,
    size: "max",
    selector: ({ ur }) => ur,
  });
  const property = fc.property(pairs, (pairs) => {
    const model = ostia(pairs);
    expect(pairs.map(({ ur }) => model.predict(ur))).toEqual(pairs.map(({ sr }) => sr));
    expect(ostia(pairs.toReversed()).grammar).toEqual(model.grammar);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.skipIf(noCorpora).each(["german", "english"])("it reproduces the whole %s corpus", (name) => {
  const pairs = corpusPairs(`${name}/pairs.txt`);
  const forms = Map.groupBy(pairs, ({ ur }) => ur);
  const test = pairs.filter(({ ur, sr }) => forms.get(ur).every((pair) => pair.sr === sr));
  expect(evaluate({ pairs, test, learner: "ostia" }).results[0].accuracy).toBe(1);
});

test("of two surface forms it keeps the more frequent, and says so", () => {
  const model = ostia([
    { ur: "ad", sr: "ad" },
    { ur: "ad", sr: "at", freq: 2 },
  ]);
  expect(model.predict("ad")).toBe("at");
  expect(model.report.warnings).toMatchObject([{ row: 1 }]);
});

test("a word with no path has no output", () => {
  expect(ostia([{ ur: "ad", sr: "at" }]).explain("ma").error).toMatch(/state 0 has no arc for m/);
});

test("a word of 20,000 segments does not overflow the stack", () => {
  const ur = "ad".repeat(10_000);
  expect(
    ostia([
      { ur, sr: ur },
      { ur: "a", sr: "a" },
    ]).predict(ur),
  ).toBe(ur);
});

test.each([
  [[]],
  [[null]],
  [[{ arcs: [["a", "a", 1]] }]],
  [[{ arcs: [["a", 1, 0]] }]],
  [[{ arcs: [], final: 0 }]],
])("a saved model with the states %j is refused", (states) => {
  expect(() => load({ ...ostia([{ ur: "a", sr: "a" }]).toJSON(), states })).toThrow(
    /not a valid model: states/,
  );
});
