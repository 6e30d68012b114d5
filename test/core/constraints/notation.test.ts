import { expect, test } from "vitest";
import { BUILT_IN_SETS } from "../../../core/constraints/built-in.ts";
import {
  parseConstraint,
  printConstraint,
  printDefinition,
} from "../../../core/constraints/notation.ts";
import { parseConstraints, printConstraints } from "../../../core/constraints/sets.ts";
import { grammar } from "./support.ts";

test.each([
  ["*[+voi,-son].", "*[+voi,-son] ."],
  ["*[+voi, −son]]σ", "*[+voi,-son] {.,#}"],
  ["*VV", "*[+syl] [+syl]"],
  ["*#CC", "*# [-syl] [-syl]"],
  ["NOCODA", "*[-syl] in coda"],
  ["IDENT-IO[voice]/_V", "Ident(voice) / __ [+syl]"],
  ["Id(+nas); in the stem", "Ident(nas) of [+nas] in stem"],
  ["Max-V", "Max([+syl])"],
  ["Max-stem / # __, __ V", "Max / # __, __ [+syl] in stem"],
  ["Harmony = Agree(back) on V", "Agree(back) on [+syl]"],
  ["F:stop-voi/Ons = Ident(voi) of {p, b} in onsets", "Ident(voi) of {p,b} in onset"],
])("%s is read as %s", (text, definition) => {
  expect(printDefinition(parseConstraint(text))).toBe(definition);
});

test.each(["a = b", 'say "x"', "insert: it", "x // y", " padded", "two\nlines", "__proto__"])(
  "the name %j survives printing",
  (name) => {
    const [constraint] = parseConstraints(printConstraint({ type: "Max", name })).constraints;
    expect(constraint.name).toBe(name);
  },
);

test.each([...BUILT_IN_SETS.keys()])(
  "the set %s is the same after printing and reading",
  (name) => {
    const lines = printConstraints(parseConstraints(name));
    expect(printConstraints(parseConstraints(lines.join("\n")))).toEqual(lines);
  },
);

test("comments, blank lines, numbering, a byte order mark and any line ends are skipped", () => {
  const { constraints } = parseConstraints(
    "\ufeff// German\r\n\r\n1. Max // no deletion\r(2)\u00a0Dep\t\n",
  );
  expect(constraints.map(({ name, line }) => [name, line])).toEqual([
    ["Max", 3],
    ["Dep", 4],
  ]);
});

test.each([
  ["Max\n*[+voi,son]", /Line 2, column 8: expected a value/],
  ["Max\nLinearity", /Line 2, column 1: expected "\*", Agree, Ident, Max or Dep/],
  ["Ident voi", /column 7: expected "\(" and a feature/],
  ["Max / V", /column 8: expected __/],
  ["Max\nMax", /Line 2.*line 1 already has a constraint Max/],
  ["Max on V", /only a markedness constraint can be on a tier/],
  ["*(C)", /not optional/],
  [`*${"C ".repeat(31)}`, /limited to 30/],
  ["Max / __ V", /Add a plain Max, or write "delete: any"/],
  ["inventory: a [+nas]\nMax", /column 14: list segments here/],
  ["insert: .\nDep", /boundaries are never inserted/],
  ["insertions: 10\nDep", /a number from 1 to 9/],
  ["insert: a\ninsert: i\nDep", /Line 2.*set twice/],
  ["// nothing", /no constraints/],
  ["german", /neither a constraint nor a built-in set. The sets are: azba/],
  ["Max\n*[+vioce]", /Line 2, \*\[\+vioce\]: There is no feature "vioce"/],
  ["*tl\nMax", /Line 1.*"tl" is not a segment of the data. Put spaces/],
  ["*N C", /"N" is not a segment/],
  ["change: vioce\nMax", /There is no feature "vioce"/],
])("%j is refused with the place and the cause", (text, message) => {
  expect(() => grammar(text, ["atla"])).toThrow(message);
});
