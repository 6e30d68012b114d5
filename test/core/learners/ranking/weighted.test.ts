import { expect, test } from "vitest";
import { learn, Random } from "../../../../core/index.ts";
import { Noise } from "../../../../core/learners/ranking/noise.ts";
import { typed } from "./support.ts";

const variable = typed("*Coda Max", "pat: pa*3 01, pat*1 10");

test("the evaluation noise is Gaussian, out to its tails", () => {
  const noise = new Noise(2, new Random(1));
  const draws = Float64Array.from({ length: 1e6 }, () => noise.next());
  for (const [z, tail] of [
    [0, 0.5],
    [0.5, 0.308538],
    [1, 0.158655],
    [2, 0.02275],
    [3, 0.00135],
    [3.6, 0.000159],
  ]) {
    for (const sign of [1, -1]) {
      const share = draws.filter((x) => sign * x > 2 * z).length / draws.length;
      expect(Math.abs(share - tail)).toBeLessThan(4 * Math.sqrt(tail / draws.length));
    }
  }
});

test("gla matches a frequency, with the distance that Stochastic OT predicts", () => {
  const model = learn({ tableaux: variable, learner: "gla" });
  const { values } = model.report;
  // Three quarters of a normal distribution lie below 0.674 deviations.
  expect(values["*Coda"] - values.Max).toBeCloseTo(0.674 * 2 * Math.SQRT2, 1);
  expect(model.explain("pat").variants[0]).toEqual({
    sr: "pa",
    probability: expect.closeTo(0.75, 1),
  });
});

test("gla starts markedness above faithfulness, or where the data say", () => {
  const start = (tableaux) => learn({ tableaux, learner: "gla", options: { steps: 0 } }).report;
  expect(start(variable)).toMatchObject({
    values: { "*Coda": 100, Max: 95 },
    hasse: { edges: [{ above: "*Coda", below: "Max" }] },
  });
  expect(start({ ...variable, constraints: ["*Coda", { name: "Max", value: 101 }] })).toMatchObject(
    { strata: [["Max"], ["*Coda"]], hasse: { edges: [] } },
  );
});

test("gla keeps fixed rankings and frozen constraints", () => {
  const tableaux = typed("A B C", "x: x1* 100, x2 010");
  const constraints = ["A", { name: "B", plasticity: 0 }, "C"];
  const { values } = learn({
    tableaux: { ...tableaux, constraints, fixed: [{ above: "A", below: "C" }] },
    learner: "gla",
  }).report;
  expect(values.B).toBe(100);
  expect(values.A).toBeLessThan(92);
  expect(values.C).toBeLessThan(values.A);
});

test("maxent finds the weights that give the frequencies", () => {
  const { report } = learn({ tableaux: variable, learner: "maxent" });
  expect(report.weights).toEqual({
    "*Coda": expect.closeTo(Math.log(3), 3),
    Max: expect.closeTo(0, 3),
  });
  expect(report.logLikelihood).toBeCloseTo(3 * Math.log(0.75) + Math.log(0.25), 6);
});

test("maxent obeys its priors and its bound", () => {
  const weights = (tableaux, options) =>
    learn({ tableaux, learner: "maxent", options }).report.weights;
  const priors = [{ constraint: "Max", mu: 5, sigma2: 1e-9 }];
  expect(weights(variable, { priors })["*Coda"]).toBeCloseTo(5 + Math.log(3), 2);
  const rewarded = typed("A", "x: x1*3 1, x2*1 0");
  expect(weights(rewarded, {}).A).toBe(0);
  expect(weights(rewarded, { negative: true }).A).toBeCloseTo(-Math.log(3), 3);
});

test("maxent survives violations whose exponentials underflow", () => {
  const candidates = [
    { output: "a", freq: 9, violations: [5000, 0] },
    { output: "b", freq: 1, violations: [5001, 0] },
    { output: "c", violations: [9000, 0] },
  ];
  const model = learn({
    tableaux: { constraints: ["A", "B"], inputs: [{ input: "x", candidates }] },
    learner: "maxent",
    options: { mu: 3 },
  });
  expect(model.explain("x").variants).toEqual([
    { sr: "a", probability: expect.closeTo(0.9, 3) },
    { sr: "b", probability: expect.closeTo(0.1, 3) },
  ]);
});
