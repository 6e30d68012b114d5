import { describe, expect, test } from "vitest";
import { BUILT_IN_SETS } from "../../../../core/constraints/built-in.ts";
import { learn, learner, Random } from "../../../../core/index.ts";
import {
  AZBA,
  allStrings,
  corpusOf,
  isExact,
  judge,
  PSEUDO_KOREAN,
  train,
} from "../../../../site/experiments/phonotactics/languages.ts";

const korean = (seed, size = 200, noise = 0) =>
  corpusOf(PSEUDO_KOREAN, size, noise, new Random(seed));
const SLIPS = ["data", "atʰ"];
const seeds = (count, first) => Array.from({ length: count }, (_, i) => first + i);
const pairOf = (model, above, below) =>
  model.report.rankingPairs.find((pair) => pair.above === above && pair.below === below);

// Most corpora give the same grammar, and one grammar needs checking only once.
const checked = new Map();
function isExactOn(model, language) {
  const { rankings } = model.toJSON();
  const [main] = rankings;
  const others = rankings.slice(1).reduce((sum, { weight }) => sum + weight, 0);
  if (others >= 0.9 * main.weight) return isExact(judge(model, language));
  const key = JSON.stringify(model.report.strata.map((stratum) => stratum.toSorted()));
  if (!checked.has(key)) checked.set(key, isExact(judge(model, language)));
  return checked.get(key);
}

describe.each([AZBA, PSEUDO_KOREAN])("On $name", (language) => {
  test.each(["biased-rcd", "edbpr-plus"])(
    "%s is exact, whatever the order of words and constraints",
    (name) => {
      const random = new Random(7);
      for (const words of [language.examples, corpusOf(language, 200, 0, random)]) {
        for (let run = 0; run < 3; run++) {
          const constraints = random
            .shuffle(BUILT_IN_SETS.get(language.name).split("\n"))
            .join("\n");
          const model = learn({
            learner: name,
            words: random.shuffle([...words]),
            constraints,
            seed: run,
          });
          expect(isExactOn(model, language)).toBe(true);
        }
      }
    },
  );

  test("biased-rcd is exact under the second measure of permissiveness too", () => {
    const options = { permissiveness: "identities" };
    const model = learn({
      learner: "biased-rcd",
      words: language.examples,
      constraints: language.name,
      options,
    });
    expect(isExactOn(model, language)).toBe(true);
  });

  test("edbpr-plus stays exact when 5% of the words are random illegal forms", () => {
    for (const seed of seeds(20, 1000)) {
      const model = train("edbpr-plus", language, corpusOf(language, 200, 0.05, new Random(seed)));
      expect(isExactOn(model, language), `seed ${seed}`).toBe(true);
    }
  });
});

test("Plain bcd admits [abza], and lfcd and edbpr do not", () => {
  const score = (name) => train(name, AZBA, AZBA.examples).score("abza");
  expect(["bcd", "lfcd", "edbpr"].map(score)).toEqual([1, 0, 0]);
});

test("lfcd finds the strata of Table 1", () => {
  expect(train("lfcd", PSEUDO_KOREAN, korean(1)).report.strata).toEqual([
    ["*dʰ"],
    ["Ident(asp)/_V"],
    ["*VTV", "*asp"],
    ["*voi"],
    ["Ident(asp)", "Ident(voice)/_V", "Ident(voice)"],
  ]);
});

test("Both measures count what a constraint can apply to", () => {
  const measures = train("lfcd", AZBA, AZBA.examples).report.permissiveness;
  const of = (name) => measures.find(({ constraint }) => constraint === name);
  // A window has any of 5 segments or # on each side; an identity string may have # at either end.
  expect(of("*b").windows).toBe(6 * 1 * 6);
  expect(of("stop-voi/Ons").windows).toBe(6 * 2 * 1);
  expect(of("fr-voi").windows).toBe(6 * 2 * 6);
  expect(of("*b").identities).toBe(5 * 4 * 5);
  expect(of("fr-voi").identities).toBe(4 * 3 * 4);
});

describe("With one [data] and one [atʰ] among 200 words", () => {
  const words = [...korean(1), ...SLIPS];

  test("lfcd admits illegal forms", () => {
    const model = train("lfcd", PSEUDO_KOREAN, words);
    expect(["da", "ata", "tatʰ"].map((word) => model.score(word))).toEqual([1, 1, 1]);
  });

  test("edbpr gives Ident(asp) ≫ *asp a probability near 0", () => {
    const model = train("edbpr", PSEUDO_KOREAN, words);
    expect(pairOf(model, "Ident(asp)", "*asp")).toMatchObject({ reinforcements: 1 });
    expect(pairOf(model, "Ident(asp)", "*asp").probability).toBeLessThan(1e-6);
    expect(pairOf(model, "Ident(asp)/_V", "*asp").probability).toBeGreaterThan(0.999);
    expect(model.score("atʰ")).toBe(0);
  });

  test("edbpr-plus is exact in 20 of 20 corpora, and names the slips", () => {
    for (const seed of seeds(20, 2000)) {
      const model = train("edbpr-plus", PSEUDO_KOREAN, [...korean(seed), ...SLIPS]);
      expect(isExactOn(model, PSEUDO_KOREAN), `seed ${seed}`).toBe(true);
      expect(model.report.rejected.map(({ word }) => word).sort()).toEqual(["atʰ", "data"]);
    }
  });
});

test("edbpr-plus survives ten copies of each slip", () => {
  const words = [...korean(3), ...Array(10).fill(SLIPS).flat()];
  expect(isExactOn(train("edbpr-plus", PSEUDO_KOREAN, words), PSEUDO_KOREAN)).toBe(true);
});

test("edbpr-plus keeps a rare legal pattern that edbpr takes for noise", () => {
  const legal = allStrings(PSEUDO_KOREAN).filter((word) => !PSEUDO_KOREAN.illegal.test(word));
  const plain = legal.filter((word) => !word.includes("ʰ")).map((word) => ({ word, freq: 20 }));
  const rare = new Random(1).shuffle(legal.filter((word) => word.includes("ʰ"))).slice(0, 15);
  const score = (name) => train(name, PSEUDO_KOREAN, [...plain, ...rare]).score("tʰa");
  expect(score("edbpr")).toBeLessThan(0.01);
  expect(score("edbpr-plus")).toBeGreaterThan(0.5);
});

test("edbpr scales opposed pairs to add up to 1, and a form between them is half acceptable", () => {
  const model = train("edbpr", PSEUDO_KOREAN, [
    { word: "ada", freq: 50 },
    { word: "ata", freq: 50 },
  ]);
  const [one, other] = [pairOf(model, "*VTV", "*voi"), pairOf(model, "*voi", "*VTV")];
  expect([one.unscaled, other.unscaled, one.probability, other.probability]).toEqual([
    1, 1, 0.5, 0.5,
  ]);
  expect(model.score("ata")).toBeCloseTo(0.5, 1);
  expect(
    model
      .explain("ata")
      .variants.map(({ sr }) => sr)
      .sort(),
  ).toEqual(["ada", "ata"]);
  expect(model.report.cycles).toHaveLength(1);
});

test.each(["edbpr", "edbpr-plus"])(
  "%s updates as words arrive, and ends where the batch does",
  (name) => {
    const request = {
      learner: name,
      constraints: "pseudo-korean",
      seed: 3,
      options: { trials: 1000 },
    };
    const child = learner(request);
    for (const word of ["ta", "at", "tat"]) child.add(word);
    const early = child.model();
    for (const word of korean(4, 60)) child.add(word);
    expect([early.score("tʰa"), child.model().score("tʰa")]).toEqual([0, 1]);
    expect(child.model().toJSON()).toEqual(
      learn({ ...request, words: ["ta", "at", "tat", ...korean(4, 60)] }).toJSON(),
    );
  },
);

test("A word that no ranking accepts is an error for lfcd, and is set aside by the Bayesian learners", () => {
  const request = { words: ["ta", "at", "da"], constraints: "change: voi\n*[-son,+voi]" };
  expect(() => learn({ ...request, learner: "lfcd" })).toThrow(
    /Row 3: no ranking accepts \[da\].*\[ta\]/,
  );
  for (const name of ["edbpr", "edbpr-plus"])
    expect(learn({ ...request, learner: name }).report.rejected).toEqual([
      { word: "da", row: 3, count: 1 },
    ]);
});

test("A model gives a word's repair, what it offends, and the arguments for its ranking", () => {
  const model = train("edbpr-plus", AZBA, AZBA.examples);
  expect(model.explain("abza")).toMatchObject({
    sr: "apsa",
    violations: { "*b": 1, "*z": 1 },
    trace: [{ rule: "*z", form: "apsa" }],
  });
  expect(model.report.hasse.edges).toContainEqual({ above: "stop-voi", below: "*b" });
});
