import { evaluate, learn } from "../../core/index.ts";
import { corpusPairs, corpusText } from "../support/corpora.ts";
import { record, time } from "./measure.ts";

const dataOf = (language, rows) => ({
  pairs: corpusPairs(`${language}/pairs.txt`).slice(0, rows),
  features: corpusText(`${language}/features.txt`),
});
const FEW = { warmUp: 1, least: 3 };

for (const learner of ["mgl", "ostia"]) {
  for (const [language, name, rows] of [
    ["german", "German", 400],
    ["german", "German"],
    ["english", "English"],
  ]) {
    const request = { ...dataOf(language, rows), learner };
    const input = `${name}, ${request.pairs.length.toLocaleString("en")} rows`;
    record({ job: `Learn, ${learner}`, input, value: await time(() => learn(request), FEW) });
  }
  const { pairs, features } = dataOf("german");
  const model = learn({ pairs, features, learner });
  const ms = await time(() => pairs.map(({ ur }) => model.predict(ur)));
  record({
    job: `Predict, ${learner}`,
    input: "German",
    value: (1000 * pairs.length) / ms,
    unit: "words/s",
  });
}

for (const [input, request] of [
  ["German, 4 sizes, 10 runs", { ...dataOf("german"), sizes: [100, 200, 300, 400] }],
  ["English, 4 sizes, 10 runs", { ...dataOf("english"), sizes: [1000, 2000, 3000, 4000] }],
  ["English, 5 folds", dataOf("english")],
]) {
  const value = await time(() => evaluate({ ...request, learner: "plp" }), FEW);
  record({ job: "Evaluate, plp", input, value });
}
