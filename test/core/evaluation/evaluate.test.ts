import { describe, expect, test } from "vitest";
import { Budget, evaluate } from "../../../core/index.ts";

const VOICELESS = { b: "p", d: "t", g: "k", z: "s" };
const stems = [..."mtl"].flatMap((c) =>
  [..."aiu"].flatMap((v) => [..."bdgzpn"].map((f) => c + v + f)),
);
const pairs = stems.flatMap((stem) => [
  { ur: stem, sr: stem.replace(/[bdgz]$/, (last) => VOICELESS[last]) },
  { ur: `${stem}a`, sr: `${stem}a` },
]);
const own = (predict, name = "own") => ({ name, learn: () => ({ predict }) });

describe("on pairs", () => {
  test("learners meet in five folds by default, with changed words counted apart", () => {
    const { protocol, folds, results } = evaluate({ pairs, learners: ["plp", "identity"] });
    expect([protocol, folds]).toEqual(["folds", 5]);
    expect(results[0]).toMatchObject({
      learner: "plp",
      accuracy: 1,
      changed: 1,
      total: 108,
      errors: [],
    });
    expect(results[1]).toMatchObject({ correct: 72, changed: 0, changedTotal: 36 });
    expect(results[1].versus).toMatchObject({ learner: "plp", df: 4 });
    expect(results[1].versus.p).toBeLessThan(0.01);
    expect(results[1].errors).toContainEqual({ ur: "mab", sr: "map", predicted: "mab", row: 1 });
  });

  test("a learner that memorises gains nothing from repeated, respelled or variable rows", () => {
    const memoriser = {
      name: "memoriser",
      learn: ({ pairs }) => ({
        predict: (ur) =>
          pairs.find((pair) => pair.ur.replace("ɡ", "g") === ur.replace("ɡ", "g"))?.sr ?? "x",
      }),
    };
    const respelled = pairs.map(({ ur, sr }) => ({ ur: ur.replace("g", "ɡ"), sr }));
    const variants = pairs.map(({ ur }) => ({ ur, sr: `${ur}h` }));
    const request = { pairs: [...pairs, ...respelled, ...variants], learners: [memoriser] };
    for (const protocol of [{ folds: 4 }, { sizes: [50] }])
      expect(evaluate({ ...request, ...protocol }).results[0].correct).toBe(0);
  });

  test("predictions are compared as segments, not as spelling", () => {
    const test = [{ ur: "ga-ʧan", sr: "gaʧãn" }];
    const accuracy = (sr) =>
      evaluate({ pairs, test, learners: [own(() => sr)] }).results[0].accuracy;
    expect(["ɡa-t͡ʃa\u0303n", "g a ʧ ã n", "[gaʧãn]"].map(accuracy)).toEqual([1, 1, 1]);
    expect(["gaʧan", "", "\ufffd"].map(accuracy)).toEqual([0, 0, 0]);
  });

  test("a learning curve is seeded, and its vocabularies are nested", () => {
    const heard = [];
    const spy = {
      name: "spy",
      learn: ({ pairs }) => heard.push(pairs.map(({ ur }) => ur)) && { predict: String },
    };
    const request = { pairs, sizes: [0.5, 10], runs: 2, learners: [spy, "plp"] };
    const evaluation = evaluate(request);
    expect(evaluation.results.map(({ size, total }) => [size, total])).toEqual([
      [10, 196],
      [10, 196],
      [54, 108],
      [54, 108],
    ]);
    expect(heard[1].slice(0, 10)).toEqual(heard[0]);
    expect(heard[2]).not.toEqual(heard[0]);
    expect(JSON.parse(JSON.stringify(evaluate(request)))).toEqual(evaluation);
    expect(evaluate({ ...request, seed: 1 }).results[1].trials[0]).toEqual(
      evaluation.results[1].trials[1],
    );
  });

  test("constraints and options go to the learners that take them", () => {
    const constraints = "*[+voi,-son] #\nIdent(voi)";
    const learners = ["plp", "gla", { learner: "gla", incremental: true }];
    const { results } = evaluate({
      pairs,
      constraints,
      options: { steps: 500 },
      learners,
      sizes: [80],
      runs: 1,
    });
    expect(results.map(({ learner, accuracy }) => `${learner} ${accuracy}`)).toEqual([
      "plp 1",
      "gla 1",
      "gla (2) 1",
    ]);
  });

  test("a test set that overlaps the training data draws a warning", () => {
    const { warnings } = evaluate({
      pairs,
      test: [pairs[0], { ur: "sod", sr: "sot" }],
      learner: "plp",
    });
    expect(warnings[0].message).toMatch(/^1 of the 2 forms/);
  });

  test("a word that a model refuses is an error, and the run goes on", () => {
    const [{ errors }] = evaluate({
      pairs,
      test: [{ ur: "ʃo", sr: "ʃo" }],
      learner: "ostia",
    }).results;
    expect(errors).toEqual([{ ur: "ʃo", sr: "ʃo", predicted: null, row: 1 }]);
  });

  test("an own learner cannot change the answers or another learner's data", () => {
    const vandal = {
      name: "vandal",
      learn({ pairs }) {
        for (const pair of pairs) pair.sr = "x";
        return { predict: () => "x" };
      },
    };
    expect(evaluate({ pairs, learners: [vandal, "plp"] }).results.map((it) => it.accuracy)).toEqual(
      [0, 1],
    );
  });

  test("progress runs to its total, and one budget covers every run", () => {
    const seen = [];
    const budget = new Budget({
      onProgress: (step) => step.stage === "evaluating" && seen.push(step),
    });
    evaluate({ pairs, learner: "identity", folds: 3 }, budget);
    expect(seen.map(({ done, total }) => `${done}/${total}`)).toEqual(["0/3", "1/3", "2/3", "3/3"]);
    const limits = { steps: budget.spent };
    expect(() => evaluate({ pairs, learner: "identity", folds: 3, runs: 2 }, { limits })).toThrow(
      /budget/,
    );
  });
});

test("on words, a held-out word must outscore its scrambling, so accepting everything is chance", () => {
  const words = [..."ptkm"].flatMap((c) =>
    [..."aiu"].flatMap((v) => [..."ptkm"].map((d) => `${c}${v}${d}a`)),
  );
  const lax = { name: "lax", learn: () => ({ score: () => 1 }) };
  const [bigram, chance] = evaluate({ words, learners: ["bigram", lax] }).results;
  expect(bigram.accuracy).toBeGreaterThan(0.95);
  expect(chance).toMatchObject({ accuracy: 0.5, changed: null });
});

describe("on tableaux", () => {
  const tableau = (input, winner, loser) => ({
    input,
    candidates: [
      { output: "right", freq: 1, violations: winner },
      { output: "wrong", violations: loser },
    ],
  });
  const constraints = ["A", "B", "C"];
  const tableaux = {
    constraints,
    inputs: [..."abcd"].map((input) => tableau(input, [0, 1, 0], [1, 0, 0])),
  };

  test.each(["rcd", "maxent"])("%s is tested on tableaux that it has not seen", (learner) => {
    expect(evaluate({ tableaux, learner }).results[0]).toMatchObject({
      accuracy: 1,
      total: 4,
      size: 3,
    });
  });

  test("a tie earns a share of the credit, though the winner is listed first", () => {
    const test = { constraints, inputs: [tableau("e", [0, 0, 1], [0, 0, 1])] };
    expect(evaluate({ tableaux, test }).results[0].accuracy).toBe(0.5);
    expect(() => evaluate({ tableaux, test: { ...test, constraints: ["B", "A", "C"] } })).toThrow(
      /same constraints/,
    );
  });
});

test.each([
  [{}, /nothing to learn from/],
  [{ pairs: pairs.slice(0, 1) }, /2 folds need 2 distinct forms/],
  [{ pairs, folds: 3, sizes: [5] }, /folds or sizes, not both/],
  [{ pairs, sizes: [108] }, /up to 107/],
  [{ pairs, sizes: [2.5] }, /whole number/],
  [{ pairs, learner: "plp", learners: ["mgl"] }, /not both/],
  [{ pairs, learners: ["plp", "lstm"] }, /no learner "lstm"/],
  [{ pairs, options: { stpes: 1 } }, /no option "stpes"/],
  [{ pairs, learners: [{ learner: "plp", incremental: true }] }, /Give sizes/],
  [{ pairs, test: ["mab"] }, /^The test set: pairs\.0/],
  [{ pairs: [...pairs, { ur: "", sr: "a" }] }, /^Row 109, ur/],
  [{ pairs, learners: [own(() => 7)] }, /^own: .*returns a string/],
  [{ pairs, learners: [{ name: "slow", learn: async () => ({}) }] }, /^slow: .*not a promise/],
  [{ words: ["a", "i", "u"], learner: "bigram" }, /nothing to test/],
])("fault %# is refused with its cause", (request, message) => {
  expect(() => evaluate(request)).toThrow(message);
});
