import { expect, test } from "vitest";
import { LANGUAGES, pluralsOf } from "../../site/experiments/alternations/artificial-languages.ts";
import { errorType } from "../../site/experiments/alternations/error-types.ts";
import { agreement, score } from "../../site/experiments/alternations/tables.ts";
import { encoderDecoder } from "../../site/experiments/encoder-decoder/learner.ts";

test.each([
  ["blau.", "bɘlau.", "Unmotivated"],
  ["blind.", "lint.", "Unmotivated"],
  ["kɪnd.", "kɪndɘ.", "Wrong repair"],
  ["kɪnd.", "kɪn.", "Wrong repair"],
  ["kɪnd.", "kɪnd.", "Under- or overextension"],
  ["ban.", "pan̥.", "Under- or overextension"],
])("/%s/ as [%s] is of the type %s", (ur, predicted, type) => {
  expect(errorType({ ur, predicted })).toBe(type);
});

test.each(LANGUAGES)(
  "the $name language tests on unheard stems, half with each suffix",
  (language) => {
    const { pairs, test } = pluralsOf(language);
    expect(new Set([...pairs, ...test].map(({ ur }) => ur)).size).toBe(pairs.length + test.length);
    expect(test.filter(({ sr }) => sr.endsWith("u"))).toHaveLength(test.length / 2);
  },
);

test("prose never rounds up to a perfect score, and owns up to a gap from the paper", () => {
  expect([0.9999, 1].map((value) => score(value))).toEqual(["0.999", "1.000"]);
  const points = [
    { learner: "A", size: 5, accuracy: 0.9 },
    { learner: "B", size: 5, accuracy: 0.5 },
  ];
  expect(agreement(points, [5], { A: [[0.905, 0]], B: [[0.7, 0]] })).toMatch(
    /for A are within.*for B \(0\.500 against 0\.700/,
  );
});

test("the encoder-decoder learns a small mapping", async () => {
  const answers = { ad: "at", da: "da", ta: "ta", d: "t" };
  const pairs = Object.entries(answers).flatMap(([ur, sr]) => Array(5).fill({ ur, sr }));
  const model = (await encoderDecoder(Object.keys(answers), 120)).learn({ pairs });
  expect(Object.keys(answers).map(model.predict)).toEqual(Object.values(answers));
});
