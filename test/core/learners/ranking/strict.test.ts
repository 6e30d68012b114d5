import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../../../core/base/budget.ts";
import { learn, load, Random, tableau, typology } from "../../../../core/index.ts";
import { smallestConflict } from "../../../../core/learners/ranking/conflict.ts";
import { bcd, rcd } from "../../../../core/learners/ranking/demotion.ts";
import { ercOf } from "../../../../core/learners/ranking/erc.ts";
import { NAMES, optimaUnder, permutations, randomTableaux, typed } from "./support.ts";

const ORDERS = permutations([0, 1, 2, 3, 4]);
const LEARNERS = ["rcd", "edcd", "bcd", "lfcd", "biased-rcd"];
const check = (arbitrary, body) =>
  fc.assert(fc.property(arbitrary, body), { seed: 4, numRuns: 120 });
const fits = (order, { inputs }) =>
  inputs.every(({ candidates }) => optimaUnder(order, candidates)[0] === candidates[0]);
const outranks = (order, oneOf, below) =>
  oneOf.some((name) => order.indexOf(NAMES.indexOf(name)) < order.indexOf(NAMES.indexOf(below)));
/** The same tableaux, with the winners of one ranking. */
const consistent = fc
  .tuple(randomTableaux, fc.constantFrom(...ORDERS))
  .map(([{ constraints, inputs }, order]) => ({
    constraints,
    inputs: inputs.map(({ input, candidates }) => {
      const [winner] = optimaUnder(order, candidates);
      const losers = candidates.filter((k) => k !== winner);
      return {
        input,
        candidates: [winner, ...losers].map((k) => ({ ...k, freq: Number(k === winner) })),
      };
    }),
  }));

test("every order within each learner's strata picks the winners", async () => {
  await check(consistent, (tableaux) => {
    for (const learner of LEARNERS) {
      const { strata, fit } = learn({ tableaux, learner }).report;
      const depth = (c) => strata.findIndex((stratum) => stratum.includes(NAMES[c]));
      const refinements = ORDERS.filter((order) =>
        order.every((c, i) => i === 0 || depth(order[i - 1]) <= depth(c)),
      );
      expect(strata.flat().sort()).toEqual(NAMES.toSorted());
      expect(refinements.every((order) => fits(order, tableaux))).toBe(true);
      expect(fit.correct).toBe(fit.total);
    }
  });
});

test("the arguments, and the Hasse diagram, each allow just the rankings that fit", async () => {
  await check(consistent, (tableaux) => {
    const { arguments: found, hasse } = learn({ tableaux }).report;
    const allowed = ORDERS.filter((order) => fits(order, tableaux));
    const obeying = (demands) =>
      ORDERS.filter((order) =>
        demands.every(({ oneOf, below }) =>
          [below].flat().every((name) => outranks(order, oneOf, name)),
        ),
      );
    const diagram = [
      ...hasse.edges.map(({ above, below }) => ({ oneOf: [above], below })),
      ...hasse.disjunctions,
    ];
    for (const demands of [found, diagram]) {
      expect(obeying(demands)).toEqual(allowed);
      // An edge is drawn even if a disjunction implies it.
      for (const i of [...demands.keys()].slice(demands === diagram ? hasse.edges.length : 0))
        expect(obeying(demands.toSpliced(i, 1)).length).toBeGreaterThan(allowed.length);
    }
  });
});

test("the typology is the set of languages of all rankings", async () => {
  await check(randomTableaux, (tableaux) => {
    const language = (order) =>
      tableaux.inputs.map(({ candidates }) => optimaUnder(order, candidates)[0].output).join();
    const { patterns } = typology(tableaux);
    expect(patterns.map(({ outputs }) => outputs.join()).sort()).toEqual(
      [...new Set(ORDERS.map(language))].sort(),
    );
    for (const { outputs, strata } of patterns)
      expect(language(strata.flat().map((name) => NAMES.indexOf(name)))).toBe(outputs.join());
  });
});

test("no conflict is smaller than the one that is named", async () => {
  const budget = new Budget();
  const clash = (pairs) => rcd(pairs, 5, budget).unranked.length > 0;
  await check(randomTableaux, (tableaux) => {
    const ercs = tableaux.inputs.flatMap(({ candidates: [winner, ...losers] }) =>
      losers.map((k) => ercOf(winner.violations, k.violations)),
    );
    const conflict = smallestConflict(ercs, 5, budget);
    expect(conflict === undefined).toBe(ORDERS.some((order) => fits(order, tableaux)));
    if (!conflict) return;
    let subsets = [[]];
    for (const erc of ercs)
      subsets = subsets
        .flatMap((set) => [set, [...set, erc]])
        .filter((set) => set.length < conflict.pairs.length);
    expect(clash(conflict.pairs)).toBe(true);
    expect(subsets.some(clash)).toBe(false);
  });
});

test("inconsistent data are refused with the pairs at fault, and only those", () => {
  const tableaux = typed(
    "A B C",
    "x: x1* 010, x2 100",
    "y: y1* 001, y2 010",
    "w: w1* 001, w2 110",
    "z: z1* 100, z2 001",
  );
  expect(() => learn({ tableaux })).toThrow(
    /conflict:\nfor x, x1 must beat x2, which needs A ≫ B.\nfor y.*B ≫ C.\nfor z.*C ≫ A.\nCheck.*gla or maxent/,
  );
  expect(() => learn({ tableaux: typed("A B", "x: x1* 11, x2 10") })).toThrow(
    /no constraint prefers it, and it does worse on B/,
  );
});

test("an input with no winner is predicted, and a doubt is shown as one", () => {
  const model = learn({
    tableaux: typed(
      "*Coda Max Dep",
      "pat: pa* 010, pat 100",
      "tap: ta 010, tap 100",
      "kap: ka 010, kapi 001, kap 100",
      "x: x1 100, x2 001",
    ),
  });
  expect(model.report.fit).toEqual({ correct: 1, total: 1 });
  expect(model.explain("/tap/")).toEqual({ ur: "/tap/", sr: "ta", violations: { Max: 1 } });
  expect(model.explain("x")).toMatchObject({
    variants: [{ probability: 0.5 }, { probability: 0.5 }],
    warnings: [expect.stringMatching(/does not decide/)],
  });
  expect(model.explain("nap").error).toMatch(/no tableau for "nap".*pat, tap/);
});

test("variation and twin candidates are reported", () => {
  const { warnings } = learn({ tableaux: typed("A B", "x: x1*2 01, x2*5 10, x3 10") }).report;
  expect(warnings.map(({ message }) => message).join()).toMatch(
    /only x2 is taken.*no constraint tells x3 from x2/,
  );
});

test("the guess at faithfulness is shown, and can be overridden", () => {
  const tableaux = typed("Linearity Parse Idle *Map Align(L,R)", "x: x1* 00000, x2 11111");
  expect(learn({ tableaux, learner: "bcd" }).report.faithfulness).toEqual(["Linearity", "*Map"]);
  const options = { faithfulness: "Parse, Align(L,R)", markedness: ["*Map"] };
  expect(learn({ tableaux, learner: "lfcd", options }).report.strata).toEqual([
    ["Idle", "*Map"],
    ["Linearity", "Parse", "Align(L,R)"],
  ]);
  expect(() => learn({ tableaux, learner: "bcd", options: { faithfulness: "Fill" } })).toThrow(
    /no constraint "Fill"/,
  );
});

test("fixed rankings bind the learners and the typology", () => {
  const tableaux = {
    ...typed("A B C", "x: x1* 010, x2 100", "y: y1 001, y2 100"),
    fixed: [{ above: "C", below: "A" }],
  };
  expect(learn({ tableaux }).grammar).toEqual(["C", "A", "B"]);
  expect(typology(tableaux).patterns.map(({ outputs }) => outputs.join())).toEqual([
    "x1,y2",
    "x2,y2",
  ]);
  expect(typology(tableaux, { most: 1 })).toMatchObject({ complete: false, patterns: [{}] });
  expect(() => learn({ tableaux: { ...tableaux, fixed: [{ above: "B", below: "A" }] } })).toThrow(
    /B ≫ A is a fixed ranking/,
  );
});

test("bcd bounds its search for subsets, and still fits the data", () => {
  // The markedness constraint is freed only by all 30 faithfulness constraints together.
  const ercs = Array.from({ length: 30 }, (_, c) => ({ w: [c], l: [31] }));
  const faithfulness = Array.from({ length: 32 }, (_, c) => c < 31);
  const { strata, cutShort } = bcd([...ercs, { w: [30], l: [] }], {
    faithfulness,
    budget: new Budget(),
  });
  expect([cutShort, strata[0].length, strata[1], strata[2]]).toEqual([true, 30, [31], [30]]);
});

test("a conflict is still named when the search for the smallest is too long", () => {
  const random = new Random(1);
  const ercs = Array.from({ length: 400 }, (_, i) => ({
    w: [1, 2].map(() => (i + 1 + random.int(3)) % 100),
    l: [i % 100],
  }));
  const { pairs, smallest } = smallestConflict(ercs, 100, new Budget());
  expect(smallest).toBe(false);
  expect(rcd(pairs, 100, new Budget()).unranked).not.toEqual([]);
  expect(rcd(pairs.slice(1), 100, new Budget()).unranked).toEqual([]);
});

test("a saved model predicts and draws the same, whatever its constraints are called", () => {
  const model = learn({
    tableaux: typed("__proto__ constructor", "toString: a* 01, b 10", "__proto__: c 10, d 20"),
  });
  const loaded = load(JSON.parse(JSON.stringify(model)));
  expect(Object.entries(loaded.explain("__proto__").violations)).toEqual([["__proto__", 1]]);
  expect(tableau(loaded, "__proto__")).toEqual(model.report.tableaux[1]);
});

test.each([
  [{ evaluator: { strata: [[0]] } }, /a ranking of all the constraints/],
  [{ evaluator: { strata: [[0, 0]] } }, /a ranking of all the constraints/],
  [{ evaluator: { weights: [1] } }, /a number for each constraint/],
  [
    { inputs: [{ input: "x", candidates: [{ output: "y", violations: [1] }] }] },
    /1 violation counts, but there are 2/,
  ],
  [{ inputs: [{ input: "x", candidates: [] }] }, /inputs.0.candidates/],
])("a damaged model is refused: %j", (damage, message) => {
  const saved = learn({ tableaux: typed("A B", "x: a* 01, b 10") }).toJSON();
  expect(() => load({ ...saved, ...damage })).toThrow(message);
});

test.each([
  [typed("A A", "x: a* 01, b 10"), /Two constraints are called A/],
  [typed("A B", "x: a 01, b 10"), /No candidate has a frequency/],
  [{ ...typed("A B", "x: a* 01"), fixed: [{ above: "A", below: "A" }] }, /run in a circle/],
])("faulty tableaux are refused: %#", (tableaux, message) => {
  expect(() => learn({ tableaux })).toThrow(message);
});
