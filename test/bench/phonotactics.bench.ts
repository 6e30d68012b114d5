import { learn, Random } from "../../core/index.ts";
import { corpusOf, PSEUDO_KOREAN } from "../../site/experiments/phonotactics/languages.ts";
import { onsetRequest } from "../../site/experiments/phonotactics/onsets.ts";
import { corpusPairs, corpusText, noCorpora } from "../support/corpora.ts";
import { peakMemory, record, time } from "./measure.ts";

const korean = {
  words: corpusOf(PSEUDO_KOREAN, 200, 0.01, new Random(1)),
  constraints: "pseudo-korean",
};
record({
  job: "edbpr, 10,000 trials",
  input: "200 Pseudo-Korean words",
  value: await time(() => learn({ ...korean, learner: "edbpr" })),
  atMost: 200,
});
for (const learner of ["edbpr-plus", "biased-rcd"]) {
  record({
    job: learner,
    input: "200 Pseudo-Korean words",
    value: await time(() => learn({ ...korean, learner })),
  });
}

if (!noCorpora) {
  const onsets = onsetRequest(corpusText);
  record({
    job: "mdl",
    input: "English onsets",
    value: await time(() => learn(onsets)),
    atMost: 2000,
  });

  for (const learner of ["induction", "bigram"]) {
    record({
      job: learner,
      input: "English onsets",
      value: await time(() => learn({ ...onsets, learner })),
    });
  }

  const once = { warmUp: 0, least: 1 };
  const words = corpusPairs("german/pairs.txt").map(({ sr, freq }) => ({ word: sr, freq }));
  const features = corpusText("german/features.txt");
  const few = new Random(1).shuffle(words.map(({ word }) => word)).slice(0, 200);
  record({
    job: "mdl",
    input: "200 German words",
    value: await time(() => learn({ words: few }), once),
  });

  const input = `${words.length.toLocaleString("en")} German words`;
  const models = [];
  const value = await time(() => models.push(learn({ words, features })), once);
  record({ job: "mdl", input, value, atMost: 20_000, memory: peakMemory() });
  const scoring = await time(() => words.map(({ word }) => models[0].score(word)));
  record({
    job: "Score with an mdl model",
    input,
    value: (1000 * words.length) / scoring,
    unit: "words/s",
  });
}
