import * as Plot from "@observablehq/plot";
import { mean, Random } from "../../core/index.ts";
import { type Block, colour } from "../reports/blocks.ts";
import { experiment } from "../reports/experiment.ts";
import {
  AZBA,
  allStrings,
  corpusOf,
  INDUCERS,
  isExact,
  judge,
  PSEUDO_KOREAN,
  RANKERS,
  train,
} from "./phonotactics/languages.ts";
import { code, count } from "./phonotactics/verdicts.ts";

const LANGUAGES = [AZBA, PSEUDO_KOREAN];
const LEARNERS = [...RANKERS, ...INDUCERS];
const LEVELS = [0, 0.02, 0.05, 0.1, 0.2];
const WORDS = 1000;
const RUNS = 2;
const TEST_LENGTH = 5;

interface Point {
  language: string;
  learner: string;
  noise: number;
  accuracy: number;
  /** Runs with no error. */
  exact: number;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function tableOf(points: Point[], language: string): Block {
  const rows = LEARNERS.map((learner) => [
    code(learner),
    ...points
      .filter((point) => point.language === language && point.learner === learner)
      .map(({ accuracy, exact }) => ({ text: accuracy.toFixed(3), strong: exact === RUNS })),
  ]);
  const columns = ["Learner", ...LEVELS.map(percent)];
  const note = "Bold: no error in any run.";
  return {
    table: {
      caption: `Accuracy on ${code(language)}, by the share of slips`,
      columns,
      rows,
      numbersFrom: 1,
      note,
    },
  };
}

export default experiment({
  title: "Learning through noise",
  topic: "Phonotactics",
  order: 3,
  source: "Albro (2000), section 2.2 and appendix D, extended",
  question: "How many of the words can be mistakes before each learner loses the language?",
  corpora: [],
  run: (): Point[] =>
    LANGUAGES.flatMap((language) => {
      const strings = allStrings(language, TEST_LENGTH);
      return LEVELS.flatMap((noise) => {
        const corpora = Array.from({ length: RUNS }, (_, run) =>
          corpusOf(language, WORDS, noise, new Random(run + 1)),
        );
        return LEARNERS.map((learner) => {
          const verdicts = corpora.map((words) =>
            judge(train(learner, language, words), language, strings),
          );
          const accuracy = Number(mean(verdicts.map((verdict) => verdict.accuracy)).toFixed(4));
          return {
            language: language.name,
            learner,
            noise,
            accuracy,
            exact: verdicts.filter(isExact).length,
          };
        });
      });
    }),
  finding(points) {
    const at = (learner: string, noise: number): string =>
      mean(
        points.flatMap((point) =>
          point.learner === learner && point.noise === noise ? point.accuracy : [],
        ),
      ).toFixed(2);
    return `With 2% of the words wrong, ${code("lfcd")} falls to an accuracy of ${at("lfcd", 0.02)}; with 20% wrong, ${code("edbpr-plus")} still scores ${at("edbpr-plus", 0.2)}, and ${code("mdl")}, given no constraints, ${at("mdl", 0.2)}.`;
  },
  page: (points) => [
    "Some of the training words are replaced by random illegal strings. Accuracy is the mean of the share of legal strings accepted and the share of illegal strings rejected, so a grammar that accepts everything scores 0.5.",
    {
      figure: {
        caption:
          "Accuracy as noise rises. Learners with dashed lines are given no constraints. `biased-rcd`, `lfcd` and `bcd` must accept every word, and their lines mostly coincide.",
        legend: LEARNERS.map((label, i) => ({
          label,
          colour: colour(i),
          dashed: INDUCERS.includes(label),
        })),
        panels: LANGUAGES.map(({ name }) => ({
          title: code(name),
          alt: `Accuracy of eight learners on ${name} as noise rises from 0 to 20%. The table below has the figures.`,
          plot: {
            x: { label: "Share of slips", tickFormat: percent, ticks: LEVELS },
            y: { label: "Accuracy", domain: [0.5, 1], grid: true },
            marks: LEARNERS.map((learner, i) =>
              Plot.line(
                points.filter((point) => point.language === name && point.learner === learner),
                {
                  x: "noise",
                  y: "accuracy",
                  stroke: colour(i),
                  strokeWidth: 2,
                  strokeDasharray: INDUCERS.includes(learner) ? "6 4" : undefined,
                },
              ),
            ).reverse(),
          },
        })),
      },
    },
    ...LANGUAGES.map(({ name }) => tableOf(points, name)),
  ],
  rows: (points) => points.map((point) => ({ ...point, runs: RUNS })),
  method: [
    `Each point is the mean of ${RUNS} corpora of ${count(WORDS)} words (seeds 1 to ${RUNS}), the same for every learner. A word takes a length from one to six, then any legal string of that length, or for a slip any illegal one. Every learner runs with its default options and is not told the rate of noise. It is tested on all ${count(allStrings(AZBA, TEST_LENGTH).length)} strings of up to ${TEST_LENGTH} segments, and accepts those that it scores 0.5 or more.`,
  ],
  credit: [
    "The languages are from Prince & Tesar (1999) and Hayes (1999), as given by Albro (2000).",
  ],
});
