import { evaluate, type Result } from "../../core/index.ts";
import { colour, inWords } from "../reports/blocks.ts";
import { experiment } from "../reports/experiment.ts";
import { LANGUAGES, pluralsOf, SEGMENTS } from "./alternations/artificial-languages.ts";
import { curvePlot, legendOf, type Series } from "./alternations/charts.ts";
import {
  at,
  csvRows,
  height,
  MGL,
  PLP,
  PLUS,
  type Point,
  pointOf,
  ranking,
  SEED,
  sampleOf,
} from "./alternations/curves.ts";
import { BELTH, seeds } from "./alternations/prose.ts";
import { errorTable, score } from "./alternations/tables.ts";

const PARTICIPANTS = 100;
const EXPOSURE = 50;
const SIZES = [3, 10, 20, 30, 50];
/** The size at which errors are sampled. */
const EARLY = 10;
/** A language is harder than another when its curve lies this much lower on average. */
const MARGIN = 0.05;

const PANELS = [
  ["PLP", "third harder"],
  ["MGL", "all alike"],
  ["Grounded constraint", "first easier"],
  ["All constraints", "all alike"],
  ["Relevant constraint", "all alike"],
  ["PLP-plus", "–"],
];

function constraints(...languages: typeof LANGUAGES): string {
  return ["inventory: y u", ...languages.map((it) => it.constraint), "Ident(back) of y"].join("\n");
}

function simulate(language: (typeof LANGUAGES)[0]): Result[] {
  const learners = [
    PLP,
    { ...MGL, options: { generalisation: "full" } },
    ranking("Grounded constraint", constraints(LANGUAGES[0])),
    ranking("All constraints", constraints(...LANGUAGES)),
    ranking("Relevant constraint", constraints(language)),
    PLUS,
  ];
  return evaluate({
    ...pluralsOf(language),
    learners,
    sizes: SIZES,
    runs: PARTICIPANTS,
    seed: SEED,
  }).results;
}

type Curves = { points: Point[] }[];

function heights(languages: Curves, learner: string): number[] {
  return languages.map(({ points }) => height(points, learner));
}

function patternOf([first, second, third]: number[]): string {
  if (Math.max(first, second, third) - Math.min(first, second, third) < MARGIN) return "all alike";
  if (Math.min(first, second) - third >= MARGIN) return "third harder";
  return first - Math.max(second, third) >= MARGIN ? "first easier" : "mixed";
}

export default experiment({
  title: "The preference for local patterns",
  topic: "Alternations",
  order: 5,
  source: "Belth (2023), section 4.2",
  question:
    "People learn an alternation more easily when its cause is close by: which models do too?",
  corpora: [],
  run: () =>
    LANGUAGES.map((language) => {
      const results = simulate(language);
      const samples = [PLP, PLUS].map(({ label }) => ({
        ...sampleOf(at(results, label)),
        errors: sampleOf(at(results, label, EARLY)).errors,
      }));
      // A hundred runs at each point would swamp the stored results.
      const points = results.map((result) => ({ ...pointOf(result), runs: [] }));
      return { name: language.name, points, samples };
    }),
  finding(languages) {
    const names = PANELS.map(([name]) => name);
    const local = names.filter((name) => patternOf(heights(languages, name)) === "third harder");
    const [plp, mgl] = ["PLP", "MGL"]
      .map((name) => heights(languages, name))
      .map(([first, second, far]) => ({
        near: score((first + second) / 2, 2),
        far: score(far, 2),
      }));
    return `The far pattern is clearly the hardest for ${local.length > 0 ? `${inWords(local)} alone` : "no model"}: over the course of training PLP averages ${plp.far} on it and ${plp.near} on the near ones, where MGL averages ${mgl.far} and ${mgl.near}.`;
  },
  page(languages) {
    const series = (learner: string): Series[] =>
      languages.map(({ name, points }, i) => ({
        label: `${i + 1}. ${name}`,
        colour: colour([1, 3, 2][i]),
        dashed: i === 1,
        points: points.flatMap((it) =>
          it.learner === learner ? { size: it.size / EXPOSURE, mean: it.accuracy, sd: it.sd } : [],
        ),
      }));
    const x = { label: "Share of the exposure learned", domain: [0, 1] };
    const differing = PANELS.slice(0, 5).filter(
      ([name, paper]) => patternOf(heights(languages, name)) !== paper,
    );
    const samples = languages.flatMap(({ samples }, i) =>
      samples.map((it) => ({ ...it, learner: `${it.learner}, language ${i + 1}` })),
    );
    return [
      { heading: "Three languages" },
      "Baer-Henney and van de Vijver (2012) taught people three artificial languages in which a CVC stem takes the plural `[-y]` or `[-u]`. It is `[-u]` after a back vowel in the first, after a tense vowel in the second, and after a stem that begins with a sonorant in the third. The cause is two segments away in the first two, and three away in the third, which people found much harder.",
      {
        figure: {
          caption: `Accuracy on new stems, over ${PARTICIPANTS} simulated participants, with bands of one standard deviation. Panels a to e answer to the paper's Figure 2. Chance is 0.5.`,
          legend: legendOf(series("PLP")),
          panels: PANELS.map(([learner], i) => ({
            title: `(${"abcdef"[i]}) ${learner}`,
            alt: `Learning curves of ${learner} on the three languages`,
            plot: { ...curvePlot(series(learner), x, { domain: [0.3, 1] }), height: 210 },
          })),
        },
      },
      {
        table: {
          caption:
            "Accuracy averaged over the points of each curve, and the pattern that it shows.",
          columns: ["Model", "Paper", "Ours", ...languages.map(({ name }) => name)],
          numbersFrom: 3,
          rows: PANELS.map(([learner, paper]) => {
            const means = heights(languages, learner);
            return [learner, paper, patternOf(means), ...means.map((mean) => score(mean, 2))];
          }),
          note: `Two curves count as alike when their averages differ by less than ${MARGIN}.`,
        },
      },
      { heading: "The grammars" },
      "These are the first participant's, after the whole exposure.",
      { grammars: samples.map(({ learner, grammar }) => ({ title: learner, lines: grammar })) },
      { heading: "Errors" },
      errorTable(`Errors after ${EARLY} stems.`, samples),
      { heading: "Where we differ from the paper" },
      `${differing.length === 0 ? "Each of the five panels shows the paper's pattern." : `The pattern is not the paper's for: ${differing.map(([name]) => name).join(", ")}.`} We lack the original items and the participants' scores. So the items and the size of the exposure are ours, made from the paper's description, and we draw no human marks and fit nothing to them. PLP-plus is not in the paper.`,
    ];
  },
  rows: (languages) =>
    languages.flatMap(({ name, points }) =>
      csvRows(points, { language: name }).map((row) => ({ ...row, runs: PARTICIPANTS })),
    ),
  method: [
    `Each participant hears ${EXPOSURE} stems drawn at random, with \`/-y/\` as the underlying suffix, and is tested along the way on 64 stems that nobody hears, half of which take each suffix. There are ${seeds(PARTICIPANTS)}.`,
    "MGL is the fully minimal variant of the paper's section 4.2.1. The three rankings use the Gradual Learning Algorithm, with noise at test, and with `Ident(back)` for the suffix vowel, which alone can change. The grounded constraint is that of the first language, which alone has a phonetic motive; the relevant one is that of the language being learned.",
  ],
  credit: [
    `The design is that of Dinah Baer-Henney and Ruben van de Vijver (2012), On the role of substance, locality, and amount of exposure in the acquisition of morphophonemic alternations, as described in ${BELTH}. The stems are generated from the ${SEGMENTS}, with the built-in features.`,
  ],
});
