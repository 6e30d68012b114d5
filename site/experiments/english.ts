import { evaluate, mean } from "../../core/index.ts";
import { experiment } from "../reports/experiment.ts";
import { orderOfMastery, wugBlocks, wugTest } from "./alternations/berko.ts";
import { curvePlot, legendOf, seriesOf } from "./alternations/charts.ts";
import {
  at,
  csvRows,
  glanceAt,
  ID,
  PLP,
  PLUS,
  pointOf,
  ranking,
  SEED,
  sampleOf,
} from "./alternations/curves.ts";
import { BELTH, childhood, PLP_DATA, RANKERS } from "./alternations/prose.ts";
import {
  accuracyTable,
  agreement,
  counted,
  errorTable,
  grammarsOf,
  number,
  type Published,
  score,
  significance,
} from "./alternations/tables.ts";

const SIZES = [1000, 2000, 3000, 4000];
const RUNS = 10;
const LEARNING = ["PLP-plus", "PLP", "UCON", "ORACLE"];

// biome-ignore format: a table
const TABLE_3: Published = {
  PLP:    [[0.984, 0.01], [0.992, 0], [0.995, 0], [0.997, 0]],
  UCON:   [[0.969, 0], [0.982, 0], [0.987, 0], [0.99, 0]],
  ORACLE: [[0.98, 0], [0.989, 0], [0.991, 0], [0.992, 0]],
  ID:     [[0.51, 0], [0.51, 0], [0.51, 0], [0.51, 0]],
};

/** The paper's (46), with the inserted vowel as the corpus writes it. */
const GRAMMAR_46 = [
  "[+syl] → [+nas] / __ [+nas]",
  "∅ → ɪ / [+sib] __ [+sib]",
  "[+sib,+voi] → [-voi] / [-voi] __",
  "∅ → ɪ / [+cor,-cont,-nas] __ [+cor,-cont,-nas]",
  "[+cor,-cont,-nas,+voi] → [-voi] / [-voi] __",
];

export default experiment({
  title: "English plurals, past tenses and nasal vowels",
  topic: "Alternations",
  order: 2,
  source: "Belth (2023), section 4.4",
  question:
    "Can a learner find several interacting processes at once, and does it find them in the order that children do?",
  corpora: ["english/pairs.txt", "english/features.txt"],
  run({ pairs, text }) {
    const request = {
      pairs: pairs("english/pairs.txt"),
      features: text("english/features.txt"),
      seed: SEED,
      runs: RUNS,
    };
    const learners = [
      PLP,
      PLUS,
      ranking("UCON", "english-ucon"),
      ranking("ORACLE", "english-oracle"),
      ID,
    ];
    const { results } = evaluate({ ...request, learners, sizes: SIZES });
    const samples = results.filter(({ size }) => size === 4000).map(sampleOf);
    const unchanged = mean(request.pairs.map(({ ur, sr }) => Number(ur === sr)));
    return { points: results.map(pointOf), samples, unchanged, ...wugTest(request) };
  },
  finding({ points, samples, wugs }) {
    const [plp, plus] = [PLP, PLUS].map(({ label }) => score(at(points, label).accuracy));
    return `After 4,000 words PLP scores ${plp} with ${counted(at(samples, "PLP").lines, "rule")} and PLP-plus scores ${plus} with ${counted(at(samples, "PLP-plus").lines, "rule")}, against ${score(at(points, "ORACLE").accuracy)} for a ranking of just the right constraints; ${orderOfMastery(wugs)}.`;
  },
  page({ points, samples, unchanged, wugs, growth }) {
    const series = seriesOf(points.filter(({ learner }) => LEARNING.includes(learner)));
    const lowest = Math.min(...series.flatMap((it) => it.points.map(({ mean, sd }) => mean - sd)));
    const stages = growth.filter(
      (_, i) => (growth.length - 1 - i) % Math.ceil(growth.length / 6) === 0,
    );
    return [
      { heading: "Accuracy" },
      "The suffixes `/-z/` and `/-d/` devoice in `[wɔks]` and `[wɔkt]`, and take a vowel in `[hɔrsɪz]` and `[foʊldɪd]`. A vowel is nasalised before a nasal, as in `[dæ̃ns]`. The vowel has to be inserted before devoicing applies, or “horses” would end in `[s]`.",
      accuracyTable(
        "Accuracy on held-out words by vocabulary size, above the figures of the paper's Table 3.",
        points,
        [...LEARNING, "ID"],
        SIZES,
        TABLE_3,
      ),
      significance(points, "PLP-plus", LEARNING.slice(1), 4000),
      {
        figure: {
          caption:
            "Accuracy on held-out words, with bands of one standard deviation. ID lies far below the axis.",
          legend: legendOf(series),
          panels: [
            {
              alt: "Learning curves of four models from 1,000 to 4,000 words",
              plot: curvePlot(
                series,
                { ticks: SIZES },
                { domain: [Math.floor(100 * lowest) / 100, 1] },
              ),
            },
          ],
        },
      },
      { heading: "The grammar as it grows" },
      "PLP adds a rule when a word calls for one, and rebuilds a rule that a new word proves too narrow or too wide. These are stages of its first run.",
      {
        grammars: stages.map(({ size, grammar }) => ({
          title: `${number(size)} words`,
          lines: grammar,
        })),
      },
      "The other models of that run end, at 4,000 words, with these grammars.",
      grammarsOf([
        ...LEARNING.filter((name) => name !== "PLP").map((name) => at(samples, name)),
        { ...at(samples, "PLP"), learner: "The paper's PLP", grammar: GRAMMAR_46 },
      ]),
      { heading: "The wug test" },
      ...wugBlocks(wugs),
      { heading: "Errors" },
      "The corpus marks no boundaries inside words, so a rule that does not name the end of the word will also apply inside a compound such as “bedtime”.",
      errorTable(
        "Errors that remain at 4,000 words.",
        LEARNING.map((name) => at(samples, name)),
      ),
      { heading: "Where we differ from the paper" },
      `${agreement(points, SIZES, TABLE_3)} ID scores ${score(unchanged)} over all the rows of the corpus; we test it like the others, on the distinct words not yet heard, which are rarer and change more often. The paper writes the inserted vowel as \`ə\`, and its corpus as \`ɪ\`. It does not give its transcriptions of Berko's words, so ours are made in the corpus's style, and are model-labelled. Its Figure 3 has no table of values, so we compare only the order of mastery, and we show no children's scores. PLP-plus is not in the paper.`,
    ];
  },
  glance: ({ points }) => [glanceAt("English suffixes", points)],
  rows: ({ points, wugs }) => [
    ...csvRows(points, { test: "held-out words" }),
    ...csvRows(wugs, { test: "nonce words" }),
  ],
  method: [
    childhood(RUNS),
    `${RANKERS} Their faithfulness constraints tell stems from affixes, and they take any final \`z\` or \`d\` for an affix. Like the paper, we leave out MGL, ED and OSTIA.`,
  ],
  credit: [
    `The 20,421 pairs and their feature table were made for ${BELTH}, from child-directed speech in CHILDES (MacWhinney 2000) and the CMU Pronouncing Dictionary (Weide 2014). They come from ${PLP_DATA}. The nonce words are from Jean Berko (1958), The child's learning of English morphology.`,
  ],
});
