import { evaluate } from "../../core/index.ts";
import type { Block } from "../reports/blocks.ts";
import type { Corpora } from "../reports/corpora.ts";
import { experiment } from "../reports/experiment.ts";
import { curvePlot, legendOf, seriesOf } from "./alternations/charts.ts";
import {
  at,
  csvRows,
  glanceAt,
  ID,
  MGL,
  OSTIA,
  PLP,
  PLUS,
  type Point,
  pointOf,
  ranking,
  SEED,
  sampleOf,
  settlesAt,
} from "./alternations/curves.ts";
import {
  ERROR_TYPES,
  type ErrorCount,
  errorType,
  errorTypeBlocks,
} from "./alternations/error-types.ts";
import { BELTH, childhood, PLP_DATA, RANKERS } from "./alternations/prose.ts";
import {
  accuracyTable,
  agreement,
  counted,
  errorTable,
  grammarsOf,
  type Published,
  score,
  significance,
} from "./alternations/tables.ts";

const SIZES = [100, 200, 300, 400];
const EARLY = [25, 50];
const RUNS = 10;
const MODELS = ["PLP-plus", "PLP", "MGL", "ED", "OSTIA", "UCON", "ORACLE", "ID"];
const ACCURATE = ["PLP-plus", "PLP", "UCON", "ORACLE"];

// biome-ignore format: a table
const TABLE_1: Published = {
  PLP:    [[1, 0], [1, 0], [1, 0], [1, 0]],
  MGL:    [[0.918, 0], [0.918, 0], [0.918, 0], [0.919, 0]],
  ED:     [[0.008, 0], [0.178, 0.03], [0.389, 0.04], [0.543, 0.04]],
  OSTIA:  [[0.023, 0.02], [0.022, 0.01], [0.031, 0.01], [0.04, 0]],
  UCON:   [[0.96, 0.03], [0.988, 0], [0.992, 0], [0.995, 0]],
  ORACLE: [[0.982, 0.01], [0.997, 0], [0.998, 0], [0.999, 0]],
  ID:     [[0.918, 0], [0.918, 0], [0.918, 0], [0.918, 0]],
};

function dataOf({ pairs, text }: Corpora) {
  return { pairs: pairs("german/pairs.txt"), features: text("german/features.txt"), seed: SEED };
}

function run(corpora: Corpora) {
  const errorTypes: ErrorCount[] = ACCURATE.flatMap((learner) =>
    ERROR_TYPES.map((type) => ({ learner, type, count: 0 })),
  );
  const learners = [
    PLP,
    PLUS,
    MGL,
    OSTIA,
    ranking("UCON", "german-ucon"),
    ranking("ORACLE", "german-oracle"),
    ID,
  ];
  const request = { ...dataOf(corpora), learners, sizes: [...EARLY, ...SIZES], runs: RUNS };
  const { results } = evaluate(request, {}, ({ learner, errors }) => {
    const own = errorTypes.filter((count) => count.learner === learner);
    for (const error of own.length > 0 ? errors : []) {
      const tally = own[ERROR_TYPES.indexOf(errorType(error))];
      tally.count++;
      tally.example ??= `/${error.ur}/ → *[${error.predicted}]`;
    }
  });
  const samples = results.filter(({ size }) => size === 400).map(sampleOf);
  return { points: results.map(pointOf), samples, errorTypes };
}

function curves(points: Point[]): Block {
  const x = { domain: [0, 400] };
  return {
    figure: {
      caption:
        "Accuracy on held-out words as the vocabulary grows. Bands show one standard deviation over the runs.",
      legend: legendOf(seriesOf(points)),
      panels: [
        {
          title: "All words",
          alt: "Learning curves of the eight models on all words",
          plot: curvePlot(seriesOf(points), x),
        },
        {
          title: "Words that devoice",
          alt: "Learning curves on the words that devoice",
          plot: curvePlot(seriesOf(points, "changed"), x),
        },
      ],
    },
  };
}

export default experiment({
  title: "German final devoicing",
  topic: "Alternations",
  order: 1,
  source: "Belth (2023), section 4.3",
  question:
    "From the first few hundred words that a child hears, which models learn that German obstruents lose their voicing at the end of a syllable?",
  corpora: ["german/pairs.txt", "german/features.txt"],
  run,
  async slow(corpora) {
    const { encoderDecoderCurve } = await import("./encoder-decoder/curve.ts");
    const results = await encoderDecoderCurve({ ...dataOf(corpora), sizes: SIZES });
    return { points: results.map(pointOf), sample: sampleOf(at(results, "ED")) };
  },
  finding({ points, samples }, ed) {
    const size = settlesAt(points, "PLP", 0.999) ?? 400;
    const [best] = ["MGL", "ED", "OSTIA"]
      .map((name) => at([...points, ...ed.points], name))
      .sort((a, b) => b.accuracy - a.accuracy);
    return `PLP scores ${score(at(points, "PLP", size).accuracy)} after ${size} words, with ${counted(at(samples, "PLP").lines, "rule")}; after 400, the best of its rivals that are not given constraints scores ${score(best.accuracy)}, and copying the input scores ${score(at(points, "ID").accuracy)}.`;
  },
  page({ points: computed, samples, errorTypes }, ed) {
    const points = [...computed, ...ed.points];
    const mgl = at(points, "MGL");
    return [
      { heading: "Accuracy" },
      `German \`/hʊnd./\` “dog” surfaces as \`[hʊnt.]\`, where a dot ends a syllable. Only ${(100 * (1 - at(points, "ID").accuracy)).toFixed(1)}% of words change, so a high score is cheap, and the words that change are the better test: MGL scores ${score(mgl.accuracy)} overall and ${score(mgl.changed)} on those.`,
      accuracyTable(
        "Accuracy on held-out words by vocabulary size, above the figures of the paper's Table 1.",
        points,
        MODELS,
        SIZES,
        TABLE_1,
      ),
      significance(
        points,
        "PLP",
        MODELS.filter((name) => name !== "PLP"),
        100,
      ),
      curves(points),
      { heading: "The grammars" },
      `These are from the first run, at 400 words. The paper's PLP finds \`[+voi,-son] → [-voi] / __ .\` MGL keeps ${counted(at(samples, "MGL").lines, "rule")} that can win, and OSTIA's transducer has ${counted(at(samples, "OSTIA").lines, "state")}.`,
      grammarsOf(ACCURATE.map((name) => at(samples, name))),
      { heading: "Errors" },
      ...errorTypeBlocks(errorTypes),
      errorTable(
        "Errors that remain at 400 words. A model that is not listed makes none in any run.",
        MODELS.map((name) => at([...samples, ed.sample], name)),
      ),
      { heading: "Where we differ from the paper" },
      `${agreement(points, SIZES, TABLE_1)} Every model here is our own implementation, where the paper ran other people's programs for MGL, ED and OSTIA, so details that it does not state will differ. Our MGL counts word types, where the paper's was also given frequencies. PLP-plus is not in the paper.`,
    ];
  },
  glance: ({ points }, ed) => [glanceAt("German devoicing", [...points, ...ed.points])],
  rows: ({ points }, ed) => csvRows([...points, ...ed.points]),
  method: [
    childhood(RUNS),
    RANKERS,
    "ED has the paper's sizes: two LSTM layers of 100 units, embeddings of 300, and 100 epochs in batches of 20. The rest is our choice: a bidirectional encoder, attention, dropout of 0.3, Adadelta and greedy decoding. It is slow, so it has only the first three runs, and its figures are always stored ones.",
  ],
  credit: [
    `The 9,538 pairs and their feature table were made for ${BELTH}, from the Leo corpus of CHILDES (Behrens 2006; MacWhinney 2000) and CELEX (Baayen, Piepenbrock & Gulikers 1996). They come from ${PLP_DATA}.`,
  ],
});
