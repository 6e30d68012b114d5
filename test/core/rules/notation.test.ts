import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PhonolearnError, writeGrammar } from "../../../core/index.ts";
import { parseRule, printRule } from "../../../core/rules/notation.ts";
import { rules } from "./arbitrary.ts";
import { mutations } from "./mutations.ts";

test("printing a rule and parsing it changes nothing, whatever its symbols", async () => {
  const symbol = fc
    .oneof(
      fc.constantFrom("V", "C", "0", "1", "on", "_", "{", '"', "∅", "AO1", "₁", "+"),
      fc.string({ unit: "grapheme", minLength: 1, maxLength: 2 }),
    )
    .filter((text) => text !== "#");
  const property = fc.property(rules(symbol), maybeRate(), (rule, rate) => {
    expect(parseRule(printRule({ ...rule, rate }))).toEqual({ ...rule, rate });
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

function maybeRate() {
  return fc.option(
    fc.nat(1000).map((n) => n / 1000),
    { nil: undefined },
  );
}

test.each([
  ["[+voi, −son] -> [-voi] / _ .", "[+voi,-son] → [-voi] / __ ."],
  ["0 > ə / C___C#", "∅ → ə / [-syl] __ [-syl] #"],
  ["{p t k}-->Ø/V_V", "{p,t,k} → ∅ / [+syl] __ [+syl]"],
  ["0 → ʔi / #_CC st", "∅ → ʔ i / # __ [-syl] [-syl] s t"],
  ["aɪ → ʌɪ / _ tʃ", "aɪ → ʌɪ / __ tʃ"],
  ["(2) t → ɾ // flapping", "t → ɾ"],
])("%s is read as typed", (typed, printed) => {
  expect(writeGrammar(typed).grammar).toEqual([printed]);
});

test.each([
  ["a → b\n\nt → / a __", /^Line 3, column 5: expected a segment/],
  ["t → d / a", /^Line 1, column 10: expected __/],
  ["t → [+voicey]", /^Line 1: There is no feature "voicey". The features are: syl, /],
  ["t → [αvoi]", /α is in the output, but not in the target or context/],
  ["V → i / i C₀ __", /is written with a tier/],
  ["V → i / i (C) __", /Write a rule for each/],
  ["∅ → [+voi]", /features need a target/],
])("%j gets an error that says where and why", (text, message) => {
  expect(() => writeGrammar(text)).toThrow(message);
});

test("the reader never crashes on a damaged rule", async () => {
  const property = fc.property(rules().map(printRule).chain(mutations), (text) => {
    try {
      expect(writeGrammar(text).explain("pataniu").ur).toBe("pataniu");
    } catch (error) {
      expect(error).toBeInstanceOf(PhonolearnError);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});
