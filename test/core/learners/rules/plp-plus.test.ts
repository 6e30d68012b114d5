import { describe, expect, test } from "vitest";
import { learn, mean, Random } from "../../../../core/index.ts";
import { lexicon, randomAccuracies, withNoise } from "./languages.ts";
import { pairsOf } from "./pairs.ts";

const learned = (text) => learn({ pairs: pairsOf(text) });

test("it is the default for pairs", () => {
  expect(learned("tad>tat tada").report.learner).toBe("plp-plus");
});

test.each([
  [["[+voi,-son] → [-voi] / __ #"]],
  [["∅ → ə / [-syl] [-syl] __ [-syl]"]],
  [["[+syl] → ∅ / [+syl] [-syl] __ [-syl] [+syl]"]],
  [["∅ → i / # __ [-syl] [-syl]", "∅ → ʔ / # __ [+syl]"]],
  [["[+syl] → [+nas] / [+nas] __; left to right"]],
  [["[+syl] → [+nas] / __ [+nas]; right to left"]],
  [["[-son] → [αvoi] / __ [-son,αvoi]; right to left"]],
  [["∅ → []₁ / [+syl]₁ [-syl] __ [-syl] [-syl]"]],
  [["[+sib] → [αant,βdistr] / __ [αant,βdistr]; on [+sib]; right to left"]],
  [["[+syl,-lo] → [αback,βround] / [αback,βround] __; on [+syl,-lo]; left to right"]],
  [["a → e / __ i; on [+syl]"]],
])("it recovers %j from 400 words", (rules) => {
  expect(learn({ pairs: lexicon(rules, 400, 1) }).grammar).toEqual(rules);
});

describe("rules that interact", () => {
  test("feeding: Classical Arabic epenthesis, (23)", () => {
    const model = learned(`dˤrib>ʔidˤrib ktub>ʔiktub ʃrab>ʔiʃrab skun>ʔiskun akal>ʔakal ibn>ʔibn
      umm>ʔumm amal>ʔamal katab darab ʃarib jadrib maktab fataħ`);
    expect(model.explain("slam").trace.map(({ form }) => form)).toEqual(["islam", "ʔislam"]);
  });

  test("counterfeeding: Bedouin Arabic raising, (24)", () => {
    const model = learned(`dafaʕ>difaʕ katab>kitab samak>simak ʃaribat>ʃarbat libisat>libsat
      kutibat>kutbat ʃarbat bin dafʕa maktab>maktab kaːtib>kaːtib nizilat>nizlat`);
    expect(model.report.fit).toEqual({ correct: 12, total: 12 });
    expect([model.grammar.length, model.predict("nazal")]).toEqual([2, "nizal"]);
  });

  const canadian = (
    writer,
    biter,
  ) => `r_ˈaɪ_t>r_ˈʌɪ_t l_ˈaɪ_f>l_ˈʌɪ_f n_ˈaɪ_s>n_ˈʌɪ_s p_ˈaɪ_p_ɚ>p_ˈʌɪ_p_ɚ r_ˈaɪ_d
    l_ˈaɪ_v p_ˈaɪ t_ˈaɪ_m r_ˈaɪ_d_ɚ>r_ˈaɪ_ɾ_ɚ b_ˈɛ_t_ɚ>b_ˈɛ_ɾ_ɚ l_ˈæ_d_ɚ>l_ˈæ_ɾ_ɚ s_ˈɪ_t_i>s_ˈɪ_ɾ_i b_ˈɛ_t
    ˈæ_f_t_ɚ ə_t_ˈæ_k p_ˈɛ_p_ɚ l_ˈɛ_s_ɚ ˈɑ_n_ɚ r_ˈaɪ_t_ɚ>r_${writer}_ɾ_ɚ b_ˈaɪ_t_ɚ>b_${biter}_ɾ_ɚ`;
  const spaced = (form) => form.replaceAll("_", " ");

  test.each([
    ["counterbleeding: Canadian raising, (25)", "ˈʌɪ", "ˈf ʌɪ ɾ ɚ"],
    ["bleeding: its other dialect, (26)", "ˈaɪ", "ˈf aɪ ɾ ɚ"],
  ])("%s", (_, vowel, fighter) => {
    const pairs = pairsOf(canadian(vowel, vowel)).map(({ ur, sr }) => ({
      ur: spaced(ur),
      sr: spaced(sr),
    }));
    const model = learn({ pairs });
    expect([model.grammar.length, model.report.unexplained]).toEqual([2, []]);
    expect(model.predict("ˈf aɪ t ɚ")).toBe(fighter);
  });

  test.each([0, 0.03])(
    "random grammars of one to four rules give 0.99 from 600 pairs with noise of %d",
    (noise) => {
      expect(mean(randomAccuracies("plp-plus", 16, noise))).toBeGreaterThanOrEqual(0.99);
    },
  );
});

test.each([
  ["metathesis", "aska>aksa isku>iksu oske>okse aspa>apsa sa ka aksi asa", "uspa", "upsa"],
  ["a morpheme boundary", "a-ta>ada ata i-ka>iga ika o-pu>obu apa u-ki>ugi uti", "ete-te", "etede"],
  ["degemination", "pas-sa>pasa kat-ta>kata mak-ku>maku pas-ta kat-sa amka", "ap-pa", "apa"],
  ["tone", "bála>bálá kúma>kúmá bala kumá sílu>sílú nisu", "túni", "túní"],
  ["a short rule from one example", "ati>asi ata tu ito at", "oti", "osi"],
])("it learns %s", (_, pairs, ur, sr) => {
  const model = learned(pairs);
  expect([model.grammar.length, model.predict(ur)]).toEqual([1, sr]);
});

test("noise stays listed as exceptions, with no rule to hide it", () => {
  const rules = ["[+voi,-son] → [-voi] / __ #"];
  const clean = lexicon(rules, 600, 3);
  const pairs = withNoise(clean, 0.03, 3);
  const { grammar, report } = learn({ pairs });
  expect(grammar).toEqual(rules);
  expect(report.unexplained.map(({ ur }) => ur)).toEqual(
    pairs.filter(({ sr }, i) => sr !== clean[i].sr).map(({ ur }) => ur),
  );
});

test("a row that pairs unrelated forms gets no rules of its own", () => {
  const { grammar, report } = learned("tad>tat tada nab>nap naba gan man mimisu>doke");
  expect([grammar, report.unexplained.length]).toEqual([["[+voi,-son] → [-voi] / __ #"], 1]);
});

test("columns that do not match get a warning, and a runaway inventory a refusal", () => {
  const { warnings } = learned("kæt>felis dɑg>kanis hɔrs>ekwus maʊs>mus").report;
  expect(warnings).toEqual([{ message: expect.stringContaining("gets only 0 of 4 pairs right") }]);
  const pairs = Array.from({ length: 5001 }, (_, i) => ({ ur: `a w${i}`, sr: "a" }));
  expect(() => learn({ pairs })).toThrow(/over 5000 distinct segments/);
});

test("a rule too rare for the sample is still found in a large vocabulary", () => {
  const rare = pairsOf("axa>aha ixi>ihi uxu>uhu oxo>oho ax xa");
  const pairs = [...lexicon(["[+voi,-son] → [-voi] / __ #"], 60_000, 1), ...rare];
  expect(learn({ pairs }).report.fit).toEqual({ correct: 60_006, total: 60_006 });
});

describe("variation", () => {
  test.each([0.2, 0.5, 0.75])("a rule that applies at a rate of %d carries it", (rate) => {
    const nasalisation = "[+syl] → [+nas] / __ [+nas]";
    const [always, never] = [["[-son] → [-voi] / __ #"], []].map((rules) =>
      lexicon([nasalisation, ...rules], 1500, 2),
    );
    const random = new Random(1);
    const { grammar } = learn({
      pairs: always.map((pair, i) => (random.next() < rate ? pair : never[i])),
    });
    expect(grammar).toEqual([
      nasalisation,
      expect.stringMatching(/^\[\+voi,-son\] → \[-voi\] \/ __ #; \d+%$/),
    ]);
    expect(Math.abs(Number(/\d+/.exec(grammar[1])) / 100 - rate)).toBeLessThan(0.07);
  });

  test("a word attested both ways is enough, and its counts set the rate", () => {
    const model = learned("tat>ta>6 tat>tat>4 mat>ma>7 mat>mat>3 tam matam tata");
    expect(model.explain("mamat").variants).toEqual([
      { sr: "mama", probability: 0.65 },
      { sr: "mamat", probability: 0.35 },
    ]);
    expect(model.report.unexplained).toEqual([]);
  });
});

test("a prediction says when it rests on a context never seen in training", () => {
  const model = learned("tad>tat tada nab>nap naba gan man");
  expect(model.explain("nad").warnings).toBeUndefined();
  expect(model.explain("nag")).toMatchObject({
    sr: "nak",
    warnings: [expect.stringContaining("never seen with g")],
  });
});
