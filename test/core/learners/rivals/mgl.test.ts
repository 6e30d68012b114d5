import * as fc from "fast-check";
import { expect, test } from "vitest";
import { learn, load } from "../../../../core/index.ts";
import { confidence } from "../../../../core/learners/rivals/mgl/confidence.ts";

const pairsOf = (text) =>
  text
    .split(" ")
    .map((pair) => pair.split(">"))
    .map(([ur, sr = ur]) => ({ ur, sr }));
const mgl = (pairs, rest) => learn({ pairs, learner: "mgl", ...rest });

test("confidence is the lower 75% limit, and grows with scope", () => {
  expect(confidence(5, 5)).toBeCloseTo(0.825, 3);
  expect(confidence(1000, 1000)).toBeCloseTo(0.999, 3);
  expect(confidence(2, 2)).toBeCloseTo(0.57, 2);
});

test("it learns the English plural, and extends it to segments within the classes it has seen", () => {
  const model = mgl(
    pairsOf(
      "kætz>kæts mæpz>mæps bʊkz>bʊks klɪfz>klɪfs hætz>hæts dɔgz kæbz lɪdz pɛnz bɛlz bʌsz>bʌsɪz dɪʃz>dɪʃɪz roʊzz>roʊzɪz",
    ),
  );
  expect(["wʌgz", "zɪpz", "tæsz"].map((ur) => model.predict(ur))).toEqual([
    "wʌgz",
    "zɪps",
    "tæsɪz",
  ]);
  expect(model.explain("zɪpz").trace[0].rule).toMatch(/^z → s \/ .* __ #; \d+ of \d+, confidence/);
});

test("the original generalises one segment past what is shared, and the full variant all of them", () => {
  const pairs = pairsOf("bupy>bupu dopy>dopu");
  const [original, full] = ["original", "full"].map((generalisation) =>
    mgl(pairs, { options: { generalisation } }),
  );
  expect(original.grammar).toEqual(["y → u / {o,u} p __ #; 2 of 2, confidence 0.570"]);
  expect(full.grammar).toEqual(["y → u / # {b,d} {o,u} p __ #; 2 of 2, confidence 0.570"]);
  expect([original, full].map((model) => model.predict("lopy"))).toEqual(["lopu", "lopy"]);
  expect(full.predict("bopy")).toBe("bopu");
});

const VALUES = { a: "+++", i: "++-", d: "-++", t: "--+", k: "---" };
const features = [
  "\tsyl\tvoi\tf",
  ...Object.entries(VALUES).map(([s, v]) => [s, ...v].join("\t")),
].join("\n");

/** The procedure as its authors state it: each word's rule is merged with every rule so far. */
function slowMgl(pairs) {
  const shared = (a, b) => [...a].map((value, f) => (value === b[f] ? value : ".")).join("");
  const valuesOf = (term) => VALUES[term] ?? (term?.length === 3 ? term : undefined);
  function merge(context, word) {
    const i = context.findIndex((term, k) => term !== word[k]);
    if (i < 0) return context;
    const [a, b] = [valuesOf(context[i]), valuesOf(word[i])];
    return a && b ? [...context.slice(0, i), shared(a, b)] : context.slice(0, i);
  }
  const fits = (context, side) =>
    context.every(
      (term, k) =>
        term === side[k] ||
        (term.length === 3 && VALUES[side[k]]?.match(term.replaceAll("+", "\\+"))),
    );
  const around = (ur, start, end) => [
    [...`#${ur.slice(0, start)}`].reverse(),
    [...`${ur.slice(end)}#`],
  ];
  const outputs = ({ from, to, left, right }, ur) =>
    [...`${ur}#`].flatMap((_, i) => {
      const [before, after] = around(ur, i, i + from.length);
      const applies = ur.startsWith(from, i) && fits(left, before) && fits(right, after);
      return applies ? ur.slice(0, i) + to + ur.slice(i + from.length) : [];
    });
  const rules = new Map();
  for (const { ur, sr } of pairs) {
    let [head, tail] = [0, 0];
    const most = Math.min(ur.length, sr.length);
    while (head < most && ur[head] === sr[head]) head++;
    while (head + tail < most && ur.at(-1 - tail) === sr.at(-1 - tail)) tail++;
    const [from, to] = [ur, sr].map((form) => form.slice(head, form.length - tail));
    const [left, right] = around(ur, head, ur.length - tail);
    const alike = [...rules.values()].filter((rule) => rule.from === from && rule.to === to);
    for (const other of [{ left, right }, ...alike]) {
      const rule = { from, to, left: merge(other.left, left), right: merge(other.right, right) };
      rules.set(JSON.stringify(rule), rule);
    }
  }
  const scored = [...rules.values()].map((rule) => {
    const tries = pairs.flatMap(({ ur, sr }) => outputs(rule, ur).map((output) => output === sr));
    return { rule, score: confidence(tries.filter(Boolean).length, tries.length) };
  });
  function best(ur) {
    const offers = scored.flatMap(({ rule, score }) =>
      outputs(rule, ur).map((sr) => ({ sr, score })),
    );
    const top = Math.max(...offers.map(({ score }) => score));
    return offers.length > 0
      ? offers.filter(({ score }) => score === top).map(({ sr }) => sr)
      : [ur];
  }
  return { count: rules.size, best };
}

test("it forms the rules that pairwise merging does, and dropping the beaten ones changes no prediction", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aidtk"), minLength: 2, maxLength: 5 });
  const words = fc.uniqueArray(word, { minLength: 8, maxLength: 30, size: "max" });
  const process = fc.constantFrom(
    [/d(?![ai])/, "t"],
    [/(?<=[ai])t/, "d"],
    [/(?<=[tk])(?=[dt])/, "i"],
    [/ii?(?=k|$)/, "a"],
    [/(?<=.)k/, ""],
  );
  const property = fc.property(words, words, process, (training, unseen, [pattern, change]) => {
    const pairs = training.map((ur) => ({ ur, sr: ur.replace(pattern, change) }));
    const [model, slow] = [mgl(pairs, { features }), slowMgl(pairs)];
    expect(model.report.generalisation.formed).toBe(slow.count);
    for (const ur of [...training, ...unseen]) expect(slow.best(ur)).toContain(model.predict(ur));
    expect(mgl(pairs.toReversed(), { features }).grammar).toEqual(model.grammar);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  { hits: 3 },
  { scope: 1.5 },
  { left: "a" },
  { right: ["[ x ]"] },
  { from: "#" },
  { to: "x" },
  { to: null },
])("a saved rule with %j is refused", (damage) => {
  const saved = mgl(pairsOf("ad>at")).toJSON();
  expect(() => load({ ...saved, rules: [{ ...saved.rules[0], ...damage }] })).toThrow(
    /not a valid model: rules/,
  );
});
