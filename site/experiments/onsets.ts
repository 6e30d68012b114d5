import * as Plot from "@observablehq/plot";
import { learn, mean, pearson } from "../../core/index.ts";
import { colour } from "../reports/blocks.ts";
import { experiment } from "../reports/experiment.ts";
import { INDUCERS } from "./phonotactics/languages.ts";
import { kendall, ONSET_FILES, onsetRequest, ratingsOf } from "./phonotactics/onsets.ts";
import { code } from "./phonotactics/verdicts.ts";

const KINDS = ["attested", "marginal", "unattested"];

/** Measured on the scores that these two publish for the same items; they are not run here. */
const PEERS = [
  { model: "Hayes & Wilson's grammar", r: 0.798, tau: 0.74 },
  // biome-ignore lint/suspicious/noApproximativeNumericConstant: a measurement, not ln 2
  { model: "Dai's exception-filtering learner", r: 0.826, tau: 0.693 },
];

const rounded = (value: number): number => Number(value.toFixed(3));

export default experiment({
  title: "English onsets against people's ratings",
  topic: "Phonotactics",
  order: 4,
  source: "Albro (2000), appendix D, on the data of Daland et al. (2011)",
  question: "Does a grammar learned from English onsets rank new ones as speakers do?",
  corpora: ONSET_FILES,
  run(corpora) {
    const request = onsetRequest((file) => corpora.text(file));
    const items = ratingsOf((file) => corpora.text(file));
    const ratings = items.map(({ rating }) => rating);
    const correlate = (model: string, score: (onset: string) => number) => {
      const scores = items.map(({ onset }) => score(onset));
      return {
        model,
        r: rounded(pearson(scores, ratings)),
        tau: rounded(kendall(scores, ratings)),
      };
    };
    const models = INDUCERS.map((learner) => learn({ ...request, learner }));
    const [mdl] = models;
    const onsets = [...new Map(items.map(({ onset, kind }) => [onset, kind]))].map(
      ([onset, kind]) => ({
        onset,
        kind,
        score: rounded(mdl.score(onset)),
        rating: Number(
          mean(items.flatMap((item) => (item.onset === onset ? item.rating : []))).toFixed(2),
        ),
      }),
    );
    return {
      fits: [
        ...models.map((model, i) => correlate(code(INDUCERS[i]), (onset) => model.score(onset))),
        correlate("Was the onset seen in training?", (onset) =>
          Number(
            request.words.some((item) => (typeof item === "string" ? item : item.word) === onset),
          ),
        ),
      ],
      items: items.length,
      onsets,
      grammar: mdl.grammar,
    };
  },
  finding: ({ fits: [mdl, , bigram] }) =>
    `${code("mdl")} agrees with speakers at Kendall's τ = ${mdl.tau.toFixed(3)}, against ${bigram.tau.toFixed(3)} for a bigram model and ${PEERS[0].tau.toFixed(3)} for Hayes and Wilson's grammar.`,
  page: ({ fits, items, onsets, grammar }) => [
    `Speakers rated ${items} nonce words that begin with ${onsets.length} clusters: some common in English, some marginal, some never found. The learners see only the onsets of real words, with their counts.`,
    {
      figure: {
        caption:
          "Each cluster's mean rating against its score. A score of 0.5 or more means that the grammar accepts it.",
        legend: KINDS.map((label, i) => ({ label, colour: colour(i) })),
        panels: [
          {
            alt: `A scatter plot of ${onsets.length} clusters. Ratings rise with the score, and attested clusters stand apart at the top right.`,
            plot: {
              x: { label: "Score under mdl", domain: [0, 1] },
              y: { label: "Rating", grid: true, nice: true },
              marks: [
                ...KINDS.map((kind, i) =>
                  Plot.dot(
                    onsets.filter((one) => one.kind === kind),
                    { x: "score", y: "rating", fill: colour(i), r: 4, title: "onset" },
                  ),
                ),
              ],
            },
          },
        ],
      },
    },
    {
      table: {
        caption: `Correlations with the ${items} ratings`,
        columns: ["Model", "Pearson's r", "Kendall's τ"],
        rows: [...fits, ...PEERS].map(({ model, r, tau }) => [model, r.toFixed(3), tau.toFixed(3)]),
        numbersFrom: 1,
        note: "The last two rows were measured on those models' stored outputs. `induction` scores only 0 or 1. τ is τ-b, which allows for ties.",
      },
    },
    { heading: "The grammar" },
    "Bans decide which onsets are legal. Their weights, the tendencies and a table of costs for neighbouring segments grade the onsets on each side of that line. Segments are in ARPAbet, and `[]` is any segment.",
    { grammars: [{ title: code("mdl"), lines: grammar }] },
  ],
  rows: ({ onsets }) => onsets,
  method: [
    "Every learner runs with its default options on 55 onsets with their counts and the feature table that goes with them. A nonce word is scored by its first two segments, so the two words that share a cluster get the same score.",
    "Nothing is fitted to the ratings. The way that `mdl` grades words, and its settings, were chosen by how well they rank the onset clusters of the CMU Pronouncing Dictionary, which has many that the training data lack. Two earlier designs, without the table of pair costs and without its sonority constraint, gave τ = 0.730 and 0.725; the dictionary prefers this one, so it was kept.",
  ],
  credit: [
    "The onset counts are from Hayes & Wilson (2008), the ratings from Daland et al. (2011), and the feature table from Huteng Dai's exception-filtering learner.",
  ],
});
