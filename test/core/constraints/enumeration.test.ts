import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Gen } from "../../../core/constraints/gen.ts";
import { parseConstraints, printConstraints } from "../../../core/constraints/sets.ts";
import { Transcription } from "../../../core/segments/transcription.ts";

// Everything below is worked out on strings, with none of the generator's own parts.
const FEATURES = {
  a: "+syl +voi -nas",
  ã: "+syl +voi +nas",
  t: "-syl -voi -nas",
  d: "-syl +voi -nas",
};
const PARTNER = { a: "ã", ã: "a", t: "d", d: "t" };
const has = (symbol, value) => FEATURES[symbol]?.includes(value) ?? false;
const member = (set, symbol) =>
  set.symbols.includes(symbol) ||
  set.classes.some(
    (values) =>
      symbol in FEATURES && values.every(({ feature, value }) => has(symbol, value + feature)),
  );

const value = fc.record({
  feature: fc.constantFrom("syl", "voi", "nas"),
  value: fc.constantFrom("+", "-"),
});
const naturalClass = fc
  .array(value, { maxLength: 2 })
  .map((values) => ({ symbols: [], classes: [values] }));
const symbols = fc
  .subarray(["a", "t", "d", "#", "."], { minLength: 1, maxLength: 2 })
  .map((list) => ({ symbols: list, classes: [] }));
const term = fc.oneof(naturalClass, naturalClass, symbols);
const item = fc.oneof(
  { arbitrary: term, weight: 8 },
  naturalClass.map((set) => ({ ...set, optional: true })),
  fc.constant("+"),
);
const side = fc.array(item, { maxLength: 2 });
const sometimes = (arbitrary) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, arbitrary);
const contexts = sometimes(
  fc.array(fc.record({ left: side, right: side }), { minLength: 1, maxLength: 2 }),
);
const scope = sometimes(fc.constantFrom("stem", "affix"));
const feature = fc.constantFrom("voi", "nas");
const position = sometimes(fc.constantFrom("onset", "coda"));
const sequence = fc
  .tuple(fc.array(term, { maxLength: 2 }), naturalClass)
  .map(([before, last]) => [...before, last]);
const constraint = fc.oneof(
  fc.record({ type: fc.constant("*"), sequence, contexts, scope, position }),
  fc.record({ type: fc.constant("*"), sequence, tier: naturalClass }),
  fc.record({ type: fc.constant("Agree"), feature, of: sometimes(naturalClass) }),
  fc.record({
    type: fc.constant("Ident"),
    feature,
    of: sometimes(naturalClass),
    contexts,
    scope,
    position,
  }),
  fc.record({
    type: fc.constantFrom("Max", "Dep"),
    of: sometimes(naturalClass),
    contexts,
    scope,
    position,
  }),
);
const segment = fc.constantFrom("a", "ã", "t", "d");
const word = fc
  .tuple(fc.array(segment, { minLength: 1, maxLength: 2 }), fc.constantFrom("", ".", "+"), segment)
  .map(([start, joint, end]) => [...start, joint, end].filter(Boolean));

/** Every way to change, delete and insert t, as columns of {from, to, affix}. */
function alignments(input, mayInsert) {
  let all = [[{ from: "#", to: "#", affix: false }]];
  let affix = false;
  const choose = (from, outputs) => {
    all = all.flatMap((columns) => outputs.map((to) => [...columns, { from, to, affix }]));
  };
  for (const from of [...input, "#"]) {
    if (from === "+") affix = true;
    else if (mayInsert) choose("", ["", "t"]);
    choose(from, from in FEATURES ? [from, PARTNER[from], ""] : [from]);
  }
  return all;
}

/** Whether `items` match from index `at`, going in `direction`. Unnamed morpheme boundaries are skipped. */
function matches(items, tape, at, direction) {
  if (items.length === 0) return true;
  const [first, ...rest] = direction > 0 ? items : items.toReversed();
  const others = direction > 0 ? rest : rest.toReversed();
  if (first.optional && matches(others, tape, at, direction)) return true;
  if (tape[at] === "+")
    return matches(first === "+" ? others : items, tape, at + direction, direction);
  return (
    first !== "+" &&
    at in tape &&
    member(first, tape[at]) &&
    matches(others, tape, at + direction, direction)
  );
}

function isIn(position, tape, at) {
  const shapes = tape.map((symbol) =>
    symbol in FEATURES ? (has(symbol, "+syl") ? "V" : "C") : symbol,
  );
  const text = shapes
    .with(at, shapes[at] === "C" ? "_" : "x")
    .join("")
    .replaceAll("+", "");
  return (position === "onset" ? /_V|[#.]C{0,3}_/ : /VC{0,3}_[C.#]/).test(text);
}

function violationsOf({ type, feature, sequence, of, contexts, scope, position, tier }, columns) {
  const side = type === "Max" ? "from" : "to";
  const seen = columns.filter(
    (column) => column[side] && (!tier || /[#+]/.test(column.to) || member(tier, column.to)),
  );
  const tape = seen.map((column) => column[side]);
  const inClass = (symbol) => symbol in FEATURES && (!of || member(of, symbol));
  const differ = (x, y) => has(x, `+${feature}`) !== has(y, `+${feature}`);
  return seen.filter(({ from, to, affix }, at) => {
    if ((scope && affix !== (scope === "affix")) || (position && !isIn(position, tape, at)))
      return false;
    const before = tape
      .slice(0, at)
      .findLast(
        (symbol, i) => symbol !== "+" && (symbol !== "." || tape.slice(i + 1, at).includes(".")),
      );
    const offends = {
      "*": () => member(sequence.at(-1), to),
      Agree: () => inClass(to) && inClass(before) && differ(to, before),
      Ident: () => inClass(from) && differ(from, to),
      Max: () => to === "" && inClass(from),
      Dep: () => from === "" && inClass(to),
    }[type]();
    const holds = ({ left, right }) =>
      matches([...left, ...(sequence?.slice(0, -1) ?? [])], tape, at - 1, -1) &&
      matches(right, tape, at + 1, 1);
    return offends && (contexts ?? [{ left: [], right: [] }]).some(holds);
  }).length;
}

const compare = (a, b) => a.map((count, i) => count - b[i]).find(Boolean) ?? 0;

test("the finite-state optimum, its ties and its rivals are those of brute-force enumeration", async () => {
  const transcription = new Transcription({ ipa: 1, inventory: Object.keys(FEATURES) });
  const cases = fc.tuple(
    fc.array(fc.tuple(constraint, fc.nat(5)), { minLength: 1, maxLength: 7 }),
    word,
    fc.boolean(),
    fc.boolean(),
  );
  const property = fc.property(cases, ([ranked, input, mayInsert, padded]) => {
    const constraints = ranked.map(([definition], c) => ({ ...definition, name: `C${c}` }));
    const strata = [0, 1, 2, 3, 4, 5].map((depth) =>
      [...ranked.keys()].filter((c) => ranked[c][1] === depth),
    );
    // Copies of the top stratum change nothing, but push the others out of the first pass.
    const copies = padded ? Array.from({ length: 24 }, () => strata[0]).flat() : [];
    const ranking = [...copies.map((_, k) => constraints.length + k), ...strata];
    const everything = [
      ...constraints,
      ...copies.map((c, k) => ({ ...constraints[c], name: `copy${k}` })),
    ];
    const lines = printConstraints({
      constraints: everything,
      inventory: Object.keys(FEATURES),
      change: ["voi", "nas"],
      delete: { symbols: [], classes: [[]] },
      insert: { symbols: mayInsert ? ["t"] : [], classes: [] },
    });
    const scoreOf = (violations) => [
      ...copies.map((c) => violations[c]),
      ...strata.map((stratum) => stratum.reduce((sum, c) => sum + violations[c], 0)),
    ];
    const scores = new Map();
    for (const columns of alignments(input, mayInsert)) {
      const output =
        columns
          .map(({ to }) => to)
          .join("")
          .replace(/[#+]/g, "") || "∅";
      const score = scoreOf(constraints.map((definition) => violationsOf(definition, columns)));
      if (!scores.has(output) || compare(score, scores.get(output)) < 0) scores.set(output, score);
    }
    const sorted = [...scores.values()].sort(compare);
    const winners = [...scores.keys()].filter(
      (output) => compare(scores.get(output), sorted[0]) === 0,
    );

    const gen = new Gen(parseConstraints(lines.join("\n")), transcription.alphabet);
    const candidates = gen.candidates(transcription.cells(input.join("")));
    const write = ({ output }) => transcription.write(output);
    const optimum = candidates.optimum(ranking);
    expect(winners).toContain(write(optimum));
    expect(scoreOf(optimum.violations)).toEqual(sorted[0]);
    expect(optimum.tied).toBe(winners.length > 1);
    expect(candidates.optima(ranking, 1000).map(write).sort()).toEqual(winners.sort());
    const best = candidates.best(ranking, 6);
    expect(best.map(({ violations }) => scoreOf(violations))).toEqual(sorted.slice(0, 6));
    for (const rival of best) {
      expect(scoreOf(candidates.only(rival.output).optimum(ranking).violations)).toEqual(
        scores.get(write(rival)),
      );
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 400 });
}, 60_000);
