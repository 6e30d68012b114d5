import { evaluate, type Pair, Random } from "../../core/index.ts";
import { colour } from "../reports/blocks.ts";
import { experiment } from "../reports/experiment.ts";
import { curvePlot, legendOf, type Series, seriesOf } from "./alternations/charts.ts";
import { at, csvRows, PLP, PLUS, pointOf, SEED, sampleOf } from "./alternations/curves.ts";
import { BELTH, seeds } from "./alternations/prose.ts";
import { errorTable, grammarsOf, score } from "./alternations/tables.ts";

const RUNS = 30;
/** The three stems of the paper's (2). */
const ATTESTED = ["batla", "botsa", "bulela"];
const WITHOUT = "Ranking without *NC̬";
const WITH = "Ranking with *NC̬";
const UNIVERSAL = "*NC̥ = *[+nas] [-voi]\nIdent(voi)";
const LEARNERS = [
  PLUS,
  PLP,
  ...[
    { label: WITHOUT, constraints: UNIVERSAL },
    { label: WITH, constraints: `${UNIVERSAL}\n*NC̬ = *[+nas] [+voi,-son]` },
  ].map((entrant) => ({ ...entrant, learner: "gla", options: { steps: 1000, stages: 1 } })),
];

const TABLE_4: Record<string, [grammar: string, accuracy: string]> = {
  PLP: ["b → [-voi] / m __", "1.0"],
  [WITHOUT]: ["{*NC̥, Ident(voice)}", "0.5"],
  [WITH]: ["*NC̬ ≫ {*NC̥, Ident(voice)}", "1.0"],
};

function madeUpStems(count: number): string[] {
  const random = new Random(SEED);
  const stems = new Set<string>();
  while (stems.size < count) stems.add(`b${random.pick("aeiou")}${random.pick("tkslnr")}a`);
  return [...stems];
}

function withClitics(stem: string): Pair[] {
  return [
    { ur: `m-${stem}`, sr: `mp${stem.slice(1)}` },
    { ur: `re-${stem}`, sr: `re${stem}` },
  ];
}

const STEMS = madeUpStems(12);
const [FILLERS, NONCE] = [STEMS.slice(0, 2), STEMS.slice(2)];
const listed = (stems: string[]): string => stems.map((stem) => `\`${stem}\``).join(", ");

export default experiment({
  title: "Tswana post-nasal devoicing",
  topic: "Alternations",
  order: 4,
  source: "Belth (2023), section 4.5",
  question:
    "Can a process that runs against phonetic pressure be learned with no constraint supplied for it?",
  corpora: [],
  run() {
    const { results } = evaluate({
      pairs: [...ATTESTED, ...FILLERS].flatMap(withClitics),
      test: NONCE.flatMap(withClitics),
      learners: LEARNERS,
      sizes: [1, 2, 3, 4, 6, 8, 10],
      runs: RUNS,
      seed: SEED,
    });
    return {
      points: results.map(pointOf),
      samples: results.filter(({ size }) => size === 10).map(sampleOf),
    };
  },
  finding({ points }) {
    const [plp, without, given] = ["PLP", WITHOUT, WITH].map((name) =>
      score(at(points, name).accuracy, 2),
    );
    return `From ten pairs PLP scores ${plp} on nonce words; a constraint ranking scores ${without} with the usual constraints, and ${given} once it is handed one against voiced stops after nasals.`;
  },
  page({ points, samples }) {
    const series: Series[] = [
      ...seriesOf(points),
      ...[WITH, WITHOUT].map((label, i) => ({
        label,
        colour: colour(2 + i),
        points: points.flatMap(({ learner, size, accuracy, sd }) =>
          learner === label ? { size, mean: accuracy, sd } : [],
        ),
      })),
    ];
    const differing = Object.entries(TABLE_4).filter(
      ([name, [, accuracy]]) => at(points, name).accuracy !== Number(accuracy),
    );
    const [rule] = at(samples, "PLP").grammar;
    const widened =
      rule === TABLE_4.PLP[0]
        ? ""
        : ` Our PLP writes \`${rule}\`, since it generalises from a single segment too, as it must for German.`;
    return [
      { heading: "Accuracy" },
      "Many languages voice a stop after a nasal, and the constraint `*NC̥` is held to be universal. Tswana does the reverse: `/m-batla/` “want me” is `[mpatla]`, beside `[rebatla]` “want us”. To rank its way to that, a learner needs the opposite constraint, `*NC̬`.",
      {
        table: {
          caption: "Accuracy on 20 nonce words after all ten pairs, beside the paper's Table 4.",
          columns: ["Model", "The paper's grammar", "Paper", "Ours"],
          numbersFrom: 2,
          rows: LEARNERS.map(({ label }) => {
            const [grammar, accuracy] = TABLE_4[label] ?? [];
            const ours = at(points, label);
            return [
              label,
              grammar ? `\`${grammar}\`` : "–",
              accuracy ?? "–",
              `${score(ours.accuracy, 2)} ± ${ours.sd.toFixed(2)}`,
            ];
          }),
        },
      },
      {
        figure: {
          caption:
            "Accuracy on the nonce words as the pairs come in, with bands of one standard deviation. Copying the input scores 0.5.",
          legend: legendOf(series),
          panels: [
            {
              alt: "Learning curves of four models over ten pairs",
              plot: curvePlot(series, { label: "Pairs learned" }),
            },
          ],
        },
      },
      { heading: "The grammars" },
      grammarsOf(samples),
      { heading: "Errors" },
      errorTable("Errors after all ten pairs. A model that is not listed makes none.", samples),
      { heading: "Where we differ from the paper" },
      `${differing.length === 0 ? "Each accuracy is the paper's." : `The accuracy differs for: ${differing.map(([name]) => name).join(", ")}.`} The items are not: the paper prints six of its ten training pairs and none of its nonce words, so the rest are generated from its description. Any likeness to real Tswana words is by chance, and we show no speakers' responses.${widened} PLP-plus and the curves are not in the paper.`,
    ];
  },
  rows: ({ points }) => csvRows(points),
  method: [
    `Each stem begins with \`b\`, and occurs once after \`/m-/\` and once after \`/re-/\`. The pairs come in a random order, in ${seeds(RUNS)}. The rankings are learned by the Gradual Learning Algorithm in 1,000 steps, and tested with the noise off. All models use the built-in features.`,
  ],
  credit: [
    `The stems ${listed(ATTESTED)} are from Andries Coetzee and Rigardt Pretorius (2010), Phonetically grounded phonology and sound change, as quoted in ${BELTH}. We generated the other two training stems, ${listed(FILLERS)}, and the ten test stems: ${listed(NONCE)}.`,
  ],
});
