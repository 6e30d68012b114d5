import * as fc from "fast-check";
import { parseRule, printRule } from "../../../core/rules/notation.ts";

export const SEGMENTS = [..."ptbdnsaiu"];

const value = (values) =>
  fc.record({
    feature: fc.constantFrom("syl", "voi", "nas", "back"),
    value: fc.constantFrom(...values),
  });
const naturalClass = fc.array(value(["+", "-", "+", "-", "α", "-α"]), { maxLength: 2 });
const maybe = (arbitrary) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, arbitrary);

const setOf = (symbol) =>
  fc.oneof(
    fc.array(symbol, { minLength: 1, maxLength: 3 }).map((symbols) => ({ symbols, classes: [] })),
    naturalClass.map((values) => ({ symbols: [], classes: [values] })),
    fc
      .tuple(symbol, value(["+", "-"]))
      .map(([one, other]) => ({ symbols: [one], classes: [[other]] })),
  );

const parses = (rule) => {
  try {
    return Boolean(parseRule(printRule(rule)));
  } catch (error) {
    // Only rules that make no sense are left out: a fault of syntax would be the printer's.
    return /expected/.test(error.message);
  }
};

/** Rules of every kind, over these symbols. */
export function rules(symbol = fc.constantFrom(...SEGMENTS)) {
  const label = maybe(fc.constantFrom(1, 2));
  const termOf = (symbols) =>
    fc.tuple(setOf(symbols), label).map(([set, label]) => ({ ...set, label }));
  const neighbour = termOf(fc.oneof({ weight: 3, arbitrary: symbol }, fc.constantFrom("#", ".")));
  const context = fc.array(fc.oneof({ weight: 5, arbitrary: neighbour }, fc.constant("+")), {
    maxLength: 2,
  });
  return fc
    .record({
      target: fc.array(termOf(symbol), { maxLength: 2 }),
      output: fc.array(
        fc.oneof(fc.record({ symbol }), fc.record({ values: naturalClass, copy: label })),
        { maxLength: 2 },
      ),
      left: context,
      right: context,
      tier: maybe(value(["+", "-"]).map((one) => ({ symbols: [], classes: [[one]] }))),
      direction: maybe(fc.constantFrom("left to right", "right to left")),
    })
    .filter(parses);
}

export const words = fc.string({
  unit: fc.constantFrom(...SEGMENTS, ...SEGMENTS, ".", "-", "m"),
  minLength: 1,
  maxLength: 9,
});
