import { PhonolearnError } from "../base/errors.ts";
import type { Alphabet } from "./alphabet.ts";
import { FIRST_SEGMENT } from "./cells.ts";

/** `+`, `-`, `0`, a variable such as `α`, or its opposite, `-α`. */
export interface FeatureValue {
  feature: string;
  value: string;
}

/** The segments that have all of these values. With none, any segment. */
export type NaturalClass = FeatureValue[];

/** A union of symbols (`#` and `.` among them) and natural classes: `{p, t}`, `[+voi]`, `{[-syl], #}`. */
export interface SegmentSet {
  symbols: string[];
  classes: NaturalClass[];
}

const SIGNS: Record<string, number | undefined> = { "+": 1, "-": -1, "0": 0 };

/** 1, −1 or 0; `undefined` for a variable. */
export function signOf(value: string): number | undefined {
  return SIGNS[value];
}

export function valueName(sign: number): string {
  return "-0+"[sign + 1];
}

/** The column of a feature that the user named. */
export function columnOf(alphabet: Alphabet, feature: string): number {
  const column = alphabet.features.column(feature);
  if (column >= 0) return column;
  const names = alphabet.features.names.join(", ");
  throw new PhonolearnError(`There is no feature "${feature}". The features are: ${names}.`);
}

/** A test for membership by id. Variables match any value; binding them is the caller's job. */
export function memberTest(alphabet: Alphabet, set: SegmentSet): (id: number) => boolean {
  const ids = new Set(set.symbols.map((symbol) => alphabet.id(symbol)));
  const classes = set.classes.map((values) =>
    values.map(({ feature, value }) => ({
      column: columnOf(alphabet, feature),
      sign: signOf(value),
    })),
  );
  return (id) => {
    if (ids.has(id)) return true;
    const vector = alphabet.vectors[id];
    if (id < FIRST_SEGMENT) return false;
    return classes.some((values) =>
      values.every(({ column, sign }) => vector && (sign === undefined || vector[column] === sign)),
    );
  };
}
