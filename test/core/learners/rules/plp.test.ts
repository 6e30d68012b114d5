import { describe, expect, test } from "vitest";
import { evaluate, learn, learner, Random } from "../../../../core/index.ts";
import { threshold, tolerates } from "../../../../core/learners/rules/tolerance.ts";
import { corpusPairs, corpusText, noCorpora } from "../../../support/corpora.ts";
import { lexicon, randomGrammar, withNoise } from "./languages.ts";
import { pairsOf } from "./pairs.ts";

const plp = (pairs, more = {}) =>
  learn({ learner: "plp", pairs: pairs.map ? pairs : pairsOf(pairs), ...more });

test("the Tolerance Principle needs a rule to be mostly right, too", () => {
  expect(threshold(100)).toBeCloseTo(21.71, 2);
  expect([tolerates(1, 0), tolerates(100, 21), tolerates(7, 3)]).toEqual([true, true, true]);
  expect([tolerates(100, 22), tolerates(7, 4), tolerates(3, 1), tolerates(2, 1)]).toEqual([
    false,
    false,
    false,
    false,
  ]);
});

test("the paper's example rejects z → s everywhere, and accepts it after {f,p,t}", () => {
  const { report } = plp("dɑgz seɪfz>seɪfs mæpz>mæps hɔrsz>hɔrsəz kætz>kæts bɝdz wɛbz");
  const { search, examples } = report.rules.find(({ rule }) => rule.includes("[-voi]"));
  expect(search.slice(0, 3)).toMatchObject([
    { rule: "z → [-voi]", n: 7, exceptions: 4, accepted: false },
    { rule: "z → [-voi] / __ #", accepted: false },
    { rule: "z → [-voi] / {f,p,t} __", n: 3, exceptions: 0, accepted: true },
  ]);
  expect(examples.map(({ row }) => row)).toEqual([2, 3, 5]);
  expect(report.fit).toEqual({ correct: 7, total: 7 });
});

test("six Tswana pairs give one rule, which devoices b after m and not after re", () => {
  const model = plp("m-batla>mpatla m-botsa>mpotsa m-bulela>mpulela re-batla re-botsa re-bulela");
  expect(model.grammar).toEqual(["b → [-voi] / [+nas] __"]);
  expect([model.predict("m-bona"), model.predict("re-bona")]).toEqual(["mpona", "rebona"]);
});

test("an ambiguous alignment does not count against a rule", () => {
  const model = plp("assa>asa asta>ata iska>ika ussi>usi usko>uko asa isu sa as");
  expect([model.grammar.length, model.report.fit.correct]).toEqual([1, 9]);
  expect(model.predict("osso")).toBe("oso");
});

test("one word can hold an insertion, a deletion and a change", () => {
  const model = plp("stahad>estaat spid>espit ahi>ai skud>eskut sa tada kasta");
  expect([model.grammar.length, model.predict("spohid")]).toEqual([3, "espoit"]);
});

test("disjoint contexts get a rule each", () => {
  const rules = ["∅ → i / [+sib] __ [+sib]", "∅ → i / [+nas] __ [+nas]"];
  expect(plp(lexicon(rules, 1500, 1)).grammar.toSorted()).toEqual(rules.toSorted());
});

test("a change that no window explains is reported, and gets no rule", () => {
  const { grammar, report } = plp("patak>patek pataki apatak patako ipatak");
  expect([grammar, report.unexplained]).toEqual([
    [],
    [{ ur: "patak", sr: "patek", predicted: "patak", row: 1 }],
  ]);
});

test("two surface forms for one underlying form are shown as variation", () => {
  expect(plp("tat>ta>3 pa tat>tat>2").report.variation).toEqual([
    {
      ur: "tat",
      forms: [
        { sr: "ta", freq: 3, row: 1 },
        { sr: "tat", freq: 2, row: 3 },
      ],
    },
  ]);
});

test("counts are ignored, and the model holds no training word", () => {
  const model = plp("tabad>tabat>1 tabada>tabada>1000 rugad>rugat");
  expect(model.toJSON()).toEqual(plp("tabad>tabat>500 tabada rugad>rugat").toJSON());
  expect(JSON.stringify(model)).not.toMatch(/taba|ruga/);
});

test.each(["plp", "plp-plus"])("batch learning in %s ignores the order of rows", (name) => {
  for (let seed = 0; seed < 12; seed++) {
    const pairs = withNoise(
      lexicon(randomGrammar(1 + (seed % 3), seed), seed % 2 ? 80 : 500, seed),
      0.03,
      seed,
    );
    const shuffled = new Random(seed).shuffle([...pairs]);
    expect(learn({ learner: name, pairs: shuffled }).toJSON()).toEqual(
      learn({ learner: name, pairs }).toJSON(),
    );
  }
});

describe("incremental learning", () => {
  const taught = (text) => {
    const child = learner({ learner: "plp" });
    for (const pair of pairsOf(text)) child.add(pair);
    return child;
  };

  test("it starts as the identity", () => {
    expect(learner().model().predict("kætz")).toBe("kætz");
  });

  test("an overextension narrows the rule, and an earlier model stays as it was", () => {
    const child = taught("kæt-z>kæts");
    const early = child.model();
    child.add({ ur: "dɑg-z", sr: "dɑgz" });
    expect([early.predict("bɑg-z").at(-1), child.model().predict("bɑg-z")]).toEqual(["s", "bɑgz"]);
  });

  test("an underextension widens the rule", () => {
    const child = taught("ata>ada at ta iti>idi ap pa sa as asa");
    expect(child.model().predict("afa")).toBe("afa");
    child.add({ ur: "ufu", sr: "uvu" });
    expect(child.model().predict("afa")).toBe("ava");
  });

  test("a bad pair is refused and leaves the learner as it was", () => {
    const child = taught("tad>tat tada");
    expect(() => child.add({ ur: "pad", sr: "" })).toThrow(/^Row 3, sr/);
    expect(child.model().report.fit).toEqual({ correct: 2, total: 2 });
  });
});

describe.skipIf(noCorpora).each(["built-in", "own"])(
  "the paper's corpora, with %s features",
  (table) => {
    const request = (language) => ({
      learner: "plp",
      pairs: corpusPairs(`${language}/pairs.txt`),
      features: table === "own" ? corpusText(`${language}/features.txt`) : undefined,
    });
    const curve = (language, sizes) =>
      evaluate({
        ...request(language),
        learner: undefined,
        learners: [{ learner: "plp", incremental: true }],
        sizes,
        runs: 10,
      }).results.map(({ accuracy }) => accuracy);

    test("German gives rule (41) and Table 1", () => {
      expect(learn(request("german")).grammar).toEqual(["[+voi,-son] → [-voi] / __ ."]);
      for (const accuracy of curve("german", [100, 200, 300, 400]))
        expect(accuracy).toBeGreaterThan(0.9995);
    });

    test("English gives the processes of (46), epenthesis before devoicing, and Table 3", () => {
      expect(learn(request("english")).grammar).toEqual([
        "∅ → ɪ / [+sib] __ [+sib]",
        "∅ → ɪ / [-son,-cont,+cor] __ [-cont,+cor]",
        "[+voi,+sib] → [-voi] / [-voi] __",
        "[+voi,-son,-cont,+cor] → [-voi] / [-voi] __",
        "[+syl] → [+nas] / __ [+nas]",
      ]);
      const paper = [0.984, 0.992, 0.995, 0.997];
      for (const [i, accuracy] of curve("english", [1000, 2000, 3000, 4000]).entries()) {
        expect(Math.abs(accuracy - paper[i])).toBeLessThan(0.005);
      }
    });

    test("Polish gives raising before devoicing, as in (42)", () => {
      expect(learn(request("polish")).grammar).toEqual([
        "ɔ → u / __ [+voi] #",
        "[+voi,-son] → [-voi] / __ #",
      ]);
    });
  },
);
