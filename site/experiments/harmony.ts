import * as Plot from "@observablehq/plot";
import { evaluate } from "../../core/index.ts";
import type { Panel } from "../reports/blocks.ts";
import { experiment } from "../reports/experiment.ts";
import { colourOf } from "./alternations/charts.ts";
import {
  at,
  csvRows,
  glanceAt,
  ID,
  OSTIA,
  PLP,
  PLUS,
  type Point,
  pointOf,
  SEED,
  sampleOf,
} from "./alternations/curves.ts";
import { seeds } from "./alternations/prose.ts";
import { errorTable, number, score } from "./alternations/tables.ts";

const RUNS = 30;
const LEARNERS = [PLUS, PLP, OSTIA, ID];

// biome-ignore format: a table
const CORPORA = [
  { name: "Turkish, child-directed",  file: "turkish/childes.txt", size: 1000, d2l: 0.9955 },
  { name: "Turkish, MorphoChallenge", file: "turkish/morpho.txt",  size: 1000, d2l: 0.9872 },
  { name: "Finnish",                  file: "finnish/pairs.txt",   size: 0.8,  d2l: 0.9799 },
  { name: "Latin",                    file: "latin/pairs.txt",     size: 0.8,  d2l: 0.9708 },
];

const featuresFor = (file: string): string => file.replace(/\/.*/, "/features.txt");

function runsPanel(title: string, points: Point[], d2l: number): Panel {
  const runs = points.flatMap(({ learner, runs }) =>
    runs.map((accuracy) => ({ learner, accuracy })),
  );
  const fill = ({ learner }: { learner: string }): string => colourOf(learner);
  return {
    title,
    alt: `The accuracy of each run of each model on ${title}`,
    plot: {
      height: 160,
      marginTop: 16,
      marginLeft: 66,
      color: { type: "identity" },
      x: {
        domain: [0, 1],
        label: "Accuracy",
        labelAnchor: "center",
        labelArrow: "none",
        grid: true,
        ticks: 5,
      },
      y: { domain: LEARNERS.map(({ label }) => label), label: null, tickSize: 0 },
      marks: [
        Plot.ruleX([d2l], { strokeDasharray: "3 3" }),
        Plot.text([d2l], { x: Plot.identity, text: () => "D2L", frameAnchor: "top", dy: -14 }),
        Plot.dot(runs, { x: "accuracy", y: "learner", fill, fillOpacity: 0.3, r: 3.5 }),
        Plot.tickX(points, { x: "accuracy", y: "learner", stroke: fill, strokeWidth: 2, inset: 2 }),
      ],
    },
  };
}

export default experiment({
  title: "Harmony in Turkish, Finnish and Latin",
  topic: "Alternations",
  order: 6,
  source: "After Belth (2024)",
  question:
    "Can a learner that looks nearby first also learn a process whose cause may be any distance away?",
  corpora: [...new Set(CORPORA.flatMap(({ file }) => [file, featuresFor(file)]))],
  run: ({ pairs, text }) =>
    CORPORA.map(({ name, file, size, d2l }) => {
      const data = { pairs: pairs(file), features: text(featuresFor(file)) };
      const { results } = evaluate({
        ...data,
        learners: LEARNERS,
        sizes: [size],
        runs: RUNS,
        seed: SEED,
      });
      return { name, d2l, points: results.map(pointOf), sample: sampleOf(at(results, PLUS.label)) };
    }),
  finding(corpora) {
    const range = (values: number[]): string =>
      `${score(Math.min(...values))} to ${score(Math.max(...values))}`;
    const [plus, plp] = [PLUS, PLP].map(({ label }) =>
      range(corpora.map(({ points }) => at(points, label).accuracy)),
    );
    return `On four corpora PLP-plus scores ${plus}, where PLP scores ${plp} and D2L, a learner built for such processes, scores ${range(corpora.map(({ d2l }) => d2l))}.`;
  },
  page(corpora) {
    const samples = corpora.map(({ name, sample }) => ({ ...sample, learner: name }));
    const gaps = corpora.map(({ name, d2l, points }) => {
      const gap = at(points, PLUS.label).accuracy - d2l;
      return `${Math.abs(gap).toFixed(4)} ${gap < 0 ? "below" : "above"} it on ${name}`;
    });
    return [
      { heading: "Accuracy" },
      "A Turkish or Finnish suffix vowel takes its backness from an earlier vowel, however many consonants lie between, and in Finnish across `i` and `e` as well. The Latin suffix `-alis` becomes `-aris` after an earlier `l`. Capitals stand for the segments that alternate. PLP has only a window of adjacent segments; PLP-plus can drop the segments that get in the way, and look at neighbours on the tier that remains.",
      {
        table: {
          caption: "Accuracy on held-out words: means, with standard deviations under them.",
          columns: ["Corpus", ...LEARNERS.map(({ label }) => label), "D2L"],
          numbersFrom: 1,
          rows: corpora.map(({ name, points, d2l }) => [
            { text: name, aside: `${number(points[0].size)} training words` },
            ...points.map(({ accuracy, sd }) => ({
              text: score(accuracy, 4),
              aside: `± ${sd.toFixed(4)}`,
              strong: points.every((other) => other.accuracy <= accuracy) && d2l <= accuracy,
            })),
            { text: score(d2l, 4), strong: points.every(({ accuracy }) => accuracy <= d2l) },
          ]),
          note: "D2L is Belth's tier learner. Its figures are for reference, and are not computed by this site.",
        },
      },
      {
        figure: {
          caption: "Each run is a dot, and the mean is a bar.",
          panels: corpora.map(({ name, points, d2l }) => runsPanel(name, points, d2l)),
        },
      },
      `Set beside D2L, PLP-plus is ${gaps.join("; ")}. The two were not run on the same samples, so a small gap means little.`,
      { heading: "The grammars" },
      "These are from the first run of PLP-plus. In the [rule notation](/docs/rules/), “on” names the tier, and `α` copies a value.",
      { grammars: samples.map(({ learner, grammar }) => ({ title: learner, lines: grammar })) },
      { heading: "Errors" },
      errorTable("Errors of PLP-plus on held-out words.", samples, "Corpus"),
    ];
  },
  glance: (corpora) => corpora.map(({ name, points }) => glanceAt(name, points)),
  rows: (corpora) => corpora.flatMap(({ name, points }) => csvRows(points, { corpus: name })),
  method: [
    `Training words are drawn by frequency: 1,000 for Turkish, and 80% of the corpus for Finnish and Latin. Each model is tested on all the other words, in ${seeds(RUNS)}. Every model has its default settings, and the corpus's own feature table.`,
  ],
  credit: [
    "The pairs and feature tables were made by Caleb Belth (2024) for his work on learning tiers. They come from [his repository](https://github.com/cbelth/Learning-Based-Tiers), under the Apache 2.0 licence.",
  ],
});
