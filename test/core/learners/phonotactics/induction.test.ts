import { describe, expect, test } from "vitest";
import { learn, Random } from "../../../../core/index.ts";
import {
  AZBA,
  allStrings,
  corpusOf,
  judge,
  PSEUDO_KOREAN,
  train,
} from "../../../../site/experiments/phonotactics/languages.ts";
import {
  kendall,
  onsetRequest,
  ratingsOf,
} from "../../../../site/experiments/phonotactics/onsets.ts";
import { corpusPairs, corpusText, noCorpora } from "../../../support/corpora.ts";

/** `count` distinct words of two or three syllables, each made by `syllable`. */
function wordsOf(count, syllable) {
  const random = new Random(1);
  const words = new Set();
  while (words.size < count) {
    const set = random.int(2);
    words.add(Array.from({ length: 2 + random.int(2) }, () => syllable(random, set)).join(""));
  }
  return [...words];
}

const open = (random) => random.pick("ptkmnsl") + random.pick("aiu");
const withRole = (model, role) =>
  model.report.induced.flatMap((one) => (one.role === role ? one.constraint : []));

describe.each([AZBA, PSEUDO_KOREAN])("Given no constraints for $name", (language) => {
  test.each([
    ["induction", 3000, 0],
    ["mdl", 1000, 0.02],
  ])("%s recovers it on held-out strings from %i words with noise of %f", (name, size, noise) => {
    for (const seed of [11, 12, 13]) {
      const words = corpusOf(language, size, noise, new Random(seed));
      const seen = new Set(words);
      const heldOut = allStrings(language).filter((word) => !seen.has(word));
      expect(judge(train(name, language, words), language, heldOut)).toMatchObject({
        admitted: [],
        refused: [],
      });
    }
  });
});

test("induction makes up a faithfulness constraint, and drops the bans that it replaces", () => {
  const model = train("induction", AZBA, corpusOf(AZBA, 3000, 0, new Random(1)));
  expect(model.report.strata.slice(-3)).toEqual([
    ["Ident(voi) of b / __ a"],
    ["*z"],
    ["Ident(voi)"],
  ]);
  expect(withRole(model, "ban")).toHaveLength(2);
  expect(["azbba", "azbb"].map((word) => model.predict(word))).toEqual(["azbba", "aspp"]);
});

test("induction narrows Max for a segment that can only be deleted", () => {
  const strings = allStrings({ segments: ["a", "i", "t", "h"] }, 4);
  const words = strings.filter((word) => !/h(?!a)/.test(word));
  const model = learn({ words, learner: "induction" });
  expect(strings.filter((word) => model.score(word) === 1)).toEqual(words);
  expect(model.report.strata.slice(-3)).toEqual([["Max(h) / __ a"], ["*h"], ["Max(h)"]]);
  expect(model.predict("hatahit")).toBe("hatait");
});

test("induction accepts every training word, slips included", () => {
  const words = corpusOf(PSEUDO_KOREAN, 300, 0.05, new Random(1));
  const model = train("induction", PSEUDO_KOREAN, words);
  expect(words.filter((word) => model.score(word) !== 1)).toEqual([]);
});

describe("From a student's list of open syllables, mdl", () => {
  const words = wordsOf(40, open);
  const model = learn({ words });

  test("is the default, keeps every word, and accepts new ones like them", () => {
    expect(model.report).toMatchObject({ learner: "mdl", rejected: [], warnings: [] });
    const fresh = wordsOf(140, open).slice(40);
    expect(fresh.filter((word) => model.score(word) < 0.5)).toEqual([]);
  });

  test("rejects clusters, codas and hiatus, names what they offend, and repairs them", () => {
    for (const word of ["stuka", "pakat", "taima", "apa"]) {
      const { score, violations, sr } = model.explain(word);
      expect(score).toBeLessThan(0.5);
      expect(Object.keys(violations).some((name) => withRole(model, "ban").includes(name))).toBe(
        true,
      );
      expect(sr).toMatch(/^([ptkmnsl][aiu])+$/);
    }
  });

  test("scores a worse word lower", () => {
    expect(model.score("stkuptk")).toBeLessThan(model.score("stuka"));
  });

  test("is not fooled by a syllable boundary that it never saw", () => {
    expect(model.score("pak.ta")).toBe(model.score("pakta"));
  });

  test("rejects a foreign segment, and puts the nearest one for it", () => {
    expect(model.explain("baka")).toMatchObject({
      sr: "paka",
      score: 0,
      warnings: ["Not in the training data: b."],
    });
  });

  test("learns the same whatever the order of rows and the unit of frequency", () => {
    const scaled = words.toReversed().map((word) => ({ word, freq: 0.001 }));
    expect(learn({ words: scaled }).toJSON()).toEqual(model.toJSON());
  });

  test("sets a lone typo aside, and says so", () => {
    const { rejected, warnings } = learn({ words: [...wordsOf(150, open), "pktai"] }).report;
    expect(rejected).toEqual([{ word: "pktai", row: 151, count: 1 }]);
    expect(warnings[0].message).toContain("pktai");
  });
});

test("mdl finds vowel harmony across any number of consonants", () => {
  const harmonic = (random, set) =>
    random.pick("ptkms") + random.pick(["ie", "uo"][set]) + random.pick(["", "n", "ns"]);
  const words = wordsOf(150, harmonic);
  const accepts = (options) => {
    const model = learn({ words, options });
    return ["pinste", "pinsto"].map((word) => model.score(word) >= 0.5);
  };
  expect(accepts({})).toEqual([true, false]);
  expect(accepts({ vowelTier: false })).toEqual([true, true]);
});

test("mdl says when it has too few words to ban anything", () => {
  expect(learn({ words: ["pa", "it"] }).report.warnings[0].message).toMatch(/No ban was found/);
});

test("A symbol with no features is a segment like any other", () => {
  const words = ["€a€a", "a€€i", "ia", "€"];
  const model = learn({ words, learner: "induction" });
  expect(words.map((word) => model.score(word))).toEqual([1, 1, 1, 1]);
});

test("Lists that cannot be learned from are refused, with the cause", () => {
  expect(() => learn({ words: ["pa", "pa".repeat(51)] })).toThrow(
    /Row 2: .* limit of 100 segments/,
  );
  expect(() => learn({ words: [{ word: "pa", freq: 0 }] })).toThrow(/frequency of 0/);
  expect(() => learn({ words: wordsOf(40, open) }, { limits: { steps: 1e5 } })).toThrow(
    /work budget/,
  );
});

describe.skipIf(noCorpora)("On real words, mdl", () => {
  test("finds German's ban on syllable-final voiced obstruents among its strongest", () => {
    const words = corpusPairs("german/pairs.txt").map(({ sr, freq }) => ({ word: sr, freq }));
    const options = { maxBans: 12, maxTendencies: 0 };
    const model = learn({ words, features: corpusText("german/features.txt"), options });
    expect(withRole(model, "ban")).toContain("*[-son,+voi] {[-son],.}");
    expect(["tag.", "hʊnd.", "ta.gɘ."].map((word) => model.predict(word))).toEqual([
      "tak.",
      "hʊnt.",
      "ta.gɘ.",
    ]);
  });

  test("ranks English onsets more as speakers do than the bigram model", () => {
    const items = ratingsOf(corpusText);
    const [mdl, bigram] = ["mdl", "bigram"].map((learner) => {
      const model = learn({ ...onsetRequest(corpusText), learner });
      return kendall(
        items.map(({ onset }) => model.score(onset)),
        items.map(({ rating }) => rating),
      );
    });
    expect(bigram).toBeCloseTo(0.67, 3);
    expect(mdl).toBeGreaterThan(bigram);
  });
});
