import { expect, test } from "vitest";
import { learn, load, PhonolearnError } from "../../../../core/index.ts";

const words = ["pa", "ba", "ap", "ab", "sa", "as", "apsa", "aspa", "azba"];
const models = {
  "edbpr-plus": learn({ words, constraints: "azba" }),
  mdl: learn({ words }),
  induction: learn({ words, learner: "induction" }),
  bigram: learn({ words, learner: "bigram" }),
};
const saved = (name) => JSON.parse(JSON.stringify(models[name]));

test.each(Object.keys(models))("A saved %s model explains words as before", (name) => {
  const loaded = load(saved(name));
  for (const word of ["azba", "abza", "zzz", "ʘa", "∅"]) {
    expect(loaded.explain(word)).toEqual(models[name].explain(word));
    expect(loaded.score(word)).toBe(loaded.explain(word).score);
  }
});

test("A saved ranking holds its constraints, not the name of their set", () => {
  expect(saved("edbpr-plus").constraints).toContain("*z = *[-son,+cont,+voi]");
});

test.each([
  ["edbpr-plus", { rankings: [] }],
  ["edbpr-plus", { rankings: [{ strata: [[0, 1, 2, 3, 4, 5, 99]], weight: 1 }] }],
  ["edbpr-plus", { rankings: [{ strata: [[0, 1, 2, 3, 4, 5, 6]], weight: 0 }] }],
  ["edbpr-plus", { constraints: ["*["] }],
  ["mdl", { hierarchy: { bans: [] } }],
  ["mdl", { grading: { weights: [["*[+nothing]", 1]], pairs: [], scale: 1 } }],
  ["mdl", { grading: { weights: [["Max(a)", 1]], pairs: [], scale: 1 } }],
  ["mdl", { grading: { weights: [], pairs: [], scale: 0 } }],
  ["mdl", { transcription: undefined }],
  ["bigram", { counts: [[0, 99, 1]] }],
  ["bigram", { smoothing: 0 }],
])("A damaged %s model is refused: %j", (name, damage) => {
  expect(() => load({ ...saved(name), ...damage })).toThrow(PhonolearnError);
});

test("bigram scores by add-one probabilities, with 0.5 for chance", () => {
  const model = learn({ words: [{ word: "pa", freq: 3 }], learner: "bigram" });
  // Three symbols can come next, so a seen pair has (3 + 1) / (3 + 3) and an unseen one 1 / 6.
  expect(model.score("pa")).toBeCloseTo(2 / (1 + 2), 5);
  expect(model.score("ap")).toBeCloseTo(0.5 / (1 + 0.5), 5);
});

test("bigram names the unseen pairs, and deletes as little as it can", () => {
  expect(models.bigram.explain("absa")).toMatchObject({
    violations: { "*b s": 1 },
    sr: expect.stringMatching(/^a[bs]a$/),
  });
});
