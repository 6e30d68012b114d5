import { PhonolearnError } from "../base/errors.ts";
import type { Alphabet } from "../segments/alphabet.ts";
import { memberTest, type SegmentSet, signOf } from "../segments/classes.ts";
import { partsOf } from "../segments/symbols.ts";
import { ANY_SEGMENT, type Constraint, type Context, type Item } from "./constraint.ts";
import { parseConstraint, variablesIn } from "./notation.ts";

export type Test = (id: number) => boolean;

/** A run of tests and morpheme boundaries. The violation belongs to the segment at `focus`. */
export interface Pattern {
  terms: (Test | "+")[];
  focus: number;
}

// Without syllable boundaries, a medial cluster gives its last consonant to the onset.
const POSITIONS = {
  onset: "*C / __ V, {#,.} (C) (C) (C) __",
  coda: "*C / V (C) (C) (C) __ {C,.,#}",
};
const ANYWHERE: Context = { left: [], right: [] };
const CONSONANT: SegmentSet = { symbols: [], classes: [[{ feature: "syl", value: "-" }]] };

/** A constraint is violated at each segment that is the focus of any of these. */
export function patternsOf(constraint: Constraint, alphabet: Alphabet): Pattern[] {
  const { contexts = [] } = constraint;
  const patterns: Pattern[] = [];
  for (const signs of assignments(variablesIn(constraint))) {
    const compile = (items: Item[]): Pattern["terms"] =>
      items.map((item) => (item === "+" ? item : testOf(alphabet, bind(item, signs))));
    for (const core of coresOf(constraint, alphabet, compile)) {
      for (const { left, right } of contexts.length > 0 ? contexts : [ANYWHERE]) {
        for (const before of spelledOut(left)) {
          for (const after of spelledOut(right)) {
            const terms = [...compile(before), ...core.terms, ...compile(after)];
            patterns.push({ terms, focus: before.length + core.focus });
          }
        }
      }
    }
  }
  return patterns;
}

/** The patterns of a consonant in an onset or a coda. */
export function positionPatterns(position: "onset" | "coda", alphabet: Alphabet): Pattern[] {
  const { contexts } = parseConstraint(POSITIONS[position]);
  return patternsOf({ type: "*", sequence: [CONSONANT], contexts }, alphabet);
}

/** A membership test, after checking that each symbol can be a segment of these data. */
export function testOf(alphabet: Alphabet, set: SegmentSet): Test {
  for (const symbol of set.symbols) {
    const id = alphabet.id(symbol);
    if (id < alphabet.inventorySize || alphabet.features.rows.has(alphabet.symbols[id])) continue;
    const isSingle = partsOf(symbol).letters.length === 1 || /[\u0361\u035c]/.test(symbol);
    if (isSingle && alphabet.vectors[id]) continue;
    throw new PhonolearnError(
      `"${symbol}" is not a segment of the data. Put spaces between segments and write classes as features, such as [+nas]; or list it after "inventory:".`,
    );
  }
  return memberTest(alphabet, set);
}

function coresOf(
  { type, feature = "", sequence = [], of = ANY_SEGMENT }: Constraint,
  alphabet: Alphabet,
  compile: (items: Item[]) => Pattern["terms"],
): Pattern[] {
  if (type === "*") {
    return spelledOut(sequence).map((items) => {
      const last = items.findLastIndex((item) => item !== "+" && !isBoundary(item));
      const focus = last >= 0 ? last : items.findLastIndex((item) => item !== "+");
      return { terms: compile(items), focus };
    });
  }
  if (type !== "Agree") return [{ terms: [() => true], focus: 0 }];
  const member = testOf(alphabet, of);
  const [plus, minus] = ["+", "-"].map((value): Test => {
    const has = testOf(alphabet, { symbols: [], classes: [[{ feature, value }]] });
    return (id) => member(id) && has(id);
  });
  const dot = testOf(alphabet, { symbols: ["."], classes: [] });
  const disagreements = [
    [plus, minus],
    [minus, plus],
    [plus, dot, minus],
    [minus, dot, plus],
  ];
  return disagreements.map((terms) => ({ terms, focus: terms.length - 1 }));
}

function isBoundary({ symbols, classes }: SegmentSet): boolean {
  return classes.length === 0 && symbols.every((symbol) => symbol === "#" || symbol === ".");
}

/** A sequence with and without each of its optional items. */
function spelledOut(items: Item[]): Item[][] {
  let sequences: Item[][] = [[]];
  for (const item of items) {
    const longer = sequences.map((sequence) => [...sequence, item]);
    sequences = item !== "+" && item.optional ? [...sequences, ...longer] : longer;
  }
  return sequences;
}

/** Every way of making each variable plus (true) or minus. */
function assignments(variables: string[]): Map<string, boolean>[] {
  return Array.from(
    { length: 2 ** variables.length },
    (_, bits) => new Map(variables.map((variable, i) => [variable, ((bits >> i) & 1) === 1])),
  );
}

function bind({ symbols, classes }: SegmentSet, signs: Map<string, boolean>): SegmentSet {
  const bound = (value: string): string => {
    if (signOf(value) !== undefined) return value;
    return signs.get(value.slice(-1)) === (value.length === 1) ? "+" : "-";
  };
  return {
    symbols,
    classes: classes.map((values) =>
      values.map(({ feature, value }) => ({ feature, value: bound(value) })),
    ),
  };
}
