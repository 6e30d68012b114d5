import { describe, expect, test } from "vitest";
import { grammar } from "./support.ts";

describe.each([
  ["final devoicing", "*[+voi,-son] ]σ; Ident(voi)", "ad.bad", ["at.bat"]],
  ["nothing changes with no faithfulness constraint", "*[+voi,-son]", "bad", ["bad"]],
  ["only what Max names is deleted", "*V; *C; Max(V)", "pat", ["pt"]],
  ["only what Dep names is inserted", "Onset; Dep(ʔ)", "aa", ["ʔaʔa"]],
  ["every optimum of a tie is given", "*CC; Max", "apta", ["apa", "ata"]],
  ["a context protects a segment", "*CC; Max / __ V; Max", "apta", ["ata"]],
  [
    "an onset is protected",
    "Ident(voi) in onset; Agree(voi) of [-son]; Ident(voi)",
    "as.bla",
    ["az.bla"],
  ],
  [
    "the stem is protected",
    "Agree(voi) of [-son]; Ident-stem(voi); Ident-affix(voi)",
    "kat-z",
    ["kats"],
  ],
  [
    "the stem can be last",
    "stem: last; Agree(voi) of [-son]; Ident-stem(voi); Ident(voi)",
    "as-ba",
    ["azba"],
  ],
  [
    "the stem can be the longest",
    "stem: longest; *[+voi,-son] in affix; Ident(voi)",
    "ba-bab-ab",
    ["pababap"],
  ],
  [
    "an unmarked suffix is found",
    "suffixes: a z; *[+voi,-son] in affix; Ident(voi)",
    "bazaz",
    ["bazas"],
  ],
  ["a stem is never all suffix", "suffixes: a z; *[+voi,-son] in affix; Ident(voi)", "az", ["az"]],
  ["a morpheme boundary can be named", "*C + C; Dep(i)", "apt-ka", ["aptika"]],
  [
    "a tier sees past consonants",
    "inventory: i ɯ t; Agree(back) on V; Ident-stem(back); Ident(back)",
    "tɯt-iti",
    ["tɯtɯtɯ"],
  ],
  [
    "a variable has one value",
    "*[αvoi,-son] [-αvoi,-son]; Ident(voi) / __ V; Ident(voi)",
    "absa",
    ["apsa"],
  ],
  ["a change brings others with it", "inventory: a t s; *V [-cont] V; Ident(cont)", "ata", ["asa"]],
  [
    "a vowel is nasalised though the data have none such",
    "*[+syl,-nas] [+nas]; Ident(nas)",
    "an",
    ["ãn"],
  ],
  [
    "a declared inventory is closed",
    "inventory: a n; *[+syl,-nas] [+nas]; Ident(nas)",
    "an",
    ["an"],
  ],
  ["a setting overrides the constraints", "delete: none; NoCoda; Max", "pat", ["pat"]],
  ["insertion is bounded", "insert: a; *C #; *C V #; Dep", "t", ["ta"]],
  ["the bound can be raised", "insert: a; insertions: 2; *C #; *C V #; Dep", "t", ["taa"]],
  ["nothing follows a final syllable boundary", "insert: a; *C . #; Dep", "pat.", ["pata."]],
  ["stress stays where it was typed", "*[+voi,-son] #; Ident(voi)", "paˈtad", ["paˈtat"]],
])("%s", (_, text, word, optima) => {
  test(`${word} → ${optima} under ${text}`, () => {
    expect(grammar(text.replaceAll("; ", "\n"), [word]).optima(word).sort()).toEqual(optima);
  });
});

test("a word is accepted only when it is its own sole optimum", () => {
  const { gen, transcription } = grammar("azba", ["a"]);
  const accepts = (word, ranking) => gen.accepts(transcription.cells(word), ranking);
  const exact = [0, 3, 2, 4, 1, 5, 6];
  expect(["ba", "ab", "azba", "za", "abza", "asba"].filter((word) => accepts(word, exact))).toEqual(
    ["ba", "ab", "azba"],
  );
  expect(accepts("pa", [])).toBe(false);
  expect(gen.faithful(transcription.cells("asbaz"))).toEqual([1, 1, 1, 0, 0, 0, 0]);
});

test("a form out of the generator's reach has no parse", () => {
  const { candidates, transcription } = grammar("NoCoda\nMax", ["pata"]);
  expect(candidates("pat").only(transcription.cells("pata"))).toBeUndefined();
  expect(candidates("pat").only(transcription.cells("a")).optimum([0, 1]).violations).toEqual([
    0, 2,
  ]);
});

test("the work grows in proportion to the length of the word", () => {
  const { candidates, budget, order } = grammar("english-ucon", ["dænszɪ"]);
  const work = (copies) => {
    const before = budget.spent;
    candidates("dænsz".repeat(copies)).best(order, 3);
    candidates("dænsz".repeat(copies)).optimum(order);
    return budget.spent - before;
  };
  work(3);
  expect(work(200) / work(20)).toBeLessThan(12);
});

test("a budget stops the generator", () => {
  const { candidates, order } = grammar("english-ucon", ["dænszɪ"], { steps: 500_000 });
  expect(() => candidates("dænsz".repeat(5000)).optimum(order)).toThrow(/work budget/);
});
