import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { learn, load } from "../../../core/index.ts";
import { load as loadRules } from "../../../core/predict.ts";
import { REQUESTS } from "../learners/requests.ts";

// These files are what users have on disk. Add to them; never change or regenerate one.
const folder = new URL("../../cases/models/", import.meta.url);
const fixtures = readdirSync(folder).map((file) => ({
  file,
  ...JSON.parse(readFileSync(new URL(file, folder), "utf8")),
}));
const answer = ({ ur, sr, score, variants, violations }) => ({
  ur,
  sr,
  score,
  variants,
  violations,
});

test.each(fixtures)(
  "$file opens whole and answers as it did",
  ({ model, grammar, predictions }) => {
    for (const opened of model.kind === "rules" ? [load(model), loadRules(model)] : [load(model)]) {
      expect([opened.grammar, opened.toJSON()]).toEqual([grammar, model]);
      expect(predictions.map(({ ur }) => answer(opened.explain(ur)))).toEqual(predictions);
    }
  },
);

test("every kind of model has a fixture", () => {
  const kept = new Set(fixtures.map(({ model }) => model.kind));
  expect(
    REQUESTS.map(({ request }) => learn(request).toJSON().kind).filter((kind) => !kept.has(kind)),
  ).toEqual([]);
});

test.each([
  [{ version: 2 }, /saved by a later phonolearn/],
  [{ transcription: { ipa: 2, inventory: [] } }, /saved by a later phonolearn/],
  [{ format: "other" }, /not a valid model: format/],
  [{ rules: ["a →"] }, /^Line 1, column 4/],
])("a model with %j is refused", (change, message) => {
  const { model } = fixtures.find((fixture) => fixture.model.kind === "rules");
  expect(() => load({ ...model, ...change })).toThrow(message);
  expect(() => loadRules({ ...model, ...change })).toThrow(message);
});
