import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget, learn, learner, learners, load, PhonolearnError } from "../../../core/index.ts";
import { REQUESTS } from "./requests.ts";

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const pathsIn = (value, path = []) => [
  path,
  ...(value && typeof value === "object"
    ? Object.keys(value)
        .slice(0, 12)
        .flatMap((key) => pathsIn(value[key], [...path, key]))
    : []),
];

describe.each(REQUESTS)(
  "$name, from $kind",
  ({ name, kind, request, probes, incremental, options }) => {
    const model = learn(request);
    const recordsOf = (subject) => probes.map((word) => subject.explain(word));

    test("gives a grammar and a report that are plain JSON", () => {
      expect(model.grammar.every((line) => typeof line === "string")).toBe(true);
      expect(viaJson(model.report)).toEqual({ ...model.report, learner: name });
    });

    test("gives the same model for the same request", () => {
      expect(learn(request).toJSON()).toEqual(model.toJSON());
    });

    test("answers the same after saving, whatever it was asked before", () => {
      const loaded = load(viaJson(model));
      loaded.explain("ʘɚ€ʒ");
      expect([loaded.grammar, recordsOf(loaded)]).toEqual([model.grammar, recordsOf(model)]);
      expect(recordsOf(model)[0].error).toBeUndefined();
    });

    test("gives a bad word an error of its own", () => {
      expect(model.explain("\ufffd")).toEqual({ ur: "\ufffd", error: expect.any(String) });
    });

    test("stops with a clear error when its budget runs out", () => {
      expect(() => learn(request, { limits: { steps: 10 } })).toThrow(/work budget of 10 steps/);
    });

    test("describes its options, and refuses others", () => {
      expect(Object.values(options).filter(({ description }) => !description)).toEqual([]);
      expect(() => learn({ ...request, options: { colour: 1 } })).toThrow(
        `${name} has no option "colour"`,
      );
    });

    test("opens a damaged model or refuses it, and never crashes or hangs", async () => {
      const junk = fc.oneof(
        fc.constantFrom(undefined, null, -1, 0, 1, 1e9, 0.5, "", "#", "__proto__", [], {}, [[]]),
        fc.jsonValue({ maxDepth: 1 }),
      );
      const damage = fc.property(
        fc.constantFrom(...pathsIn(viaJson(model)).slice(1)),
        junk,
        (path, value) => {
          const saved = viaJson(model);
          path.slice(0, -1).reduce((node, key) => node[key], saved)[path.at(-1)] = value;
          const budget = new Budget({ limits: { steps: 1e7, memory: 1e7, wordLength: 1000 } });
          try {
            load(viaJson(saved), budget).explain(probes[0], { budget });
          } catch (error) {
            if (!(error instanceof PhonolearnError)) throw error;
          }
        },
      );
      await expect(fc.assert(damage, { seed: 1, numRuns: 120 })).resolves.toBeUndefined();
    });

    if (!incremental.includes(kind)) return;
    test("takes its data one item at a time", () => {
      const { pairs, words, ...rest } = request;
      const child = learner(rest);
      for (const item of pairs ?? words) child.add(item);
      expect(load(viaJson(child.model())).explain(probes[0]).sr).toEqual(expect.any(String));
    });
  },
);

test("each kind of data has its default", () => {
  expect(
    Object.fromEntries(
      learners().flatMap(({ name, defaultFor }) => defaultFor.map((kind) => [kind, name])),
    ),
  ).toEqual({
    pairs: "plp-plus",
    "pairs and constraints": "gla",
    tableaux: "rcd",
    "words and constraints": "edbpr-plus",
    words: "mdl",
  });
});

test.each([
  [{}, /nothing to learn from/],
  [{ pairs: [] }, /no pairs/],
  [{ pairs: [{ ur: "a" }] }, /^pairs\.0\.sr: /],
  [{ pairs: [{ ur: "a", sr: "a" }], words: ["a"] }, /one kind of data/],
  [
    { pairs: [{ ur: "a", sr: "a" }], learner: "mdl" },
    /mdl learns from words\. The learners for pairs are: plp-plus, plp/,
  ],
  [{ pairs: [{ ur: "a", sr: "a" }], lerner: "plp" }, /lerner/],
])("the request %j is refused with its cause", (request, message) => {
  expect(() => learn(request)).toThrow(message);
});
