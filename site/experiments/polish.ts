import { evaluate, learn, type Model, type Report, writeGrammar } from "../../core/index.ts";
import type { Block } from "../reports/blocks.ts";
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
  pointOf,
  SEED,
} from "./alternations/curves.ts";
import { BELTH, PLP_DATA, seeds } from "./alternations/prose.ts";
import { counted, errorTable } from "./alternations/tables.ts";

const RUNS = 30;
const PAPER = "The paper's PLP";
const GRAMMAR_42 = ["ɔ → u / __ [+voi] #", "[+voi,-son] → [-voi] / __ #"];
/** The words of the paper's (43), and one in which neither rule applies. */
const WORDS = [
  ["klub", "klup"],
  ["bɔl", "bul"],
  ["bɔb", "bup"],
  ["bɔbɨ", "bɔbɨ"],
];

function outcomeOf(model: Model<Report>) {
  const { fit = { correct: 0, total: 0 }, unexplained = [] } = model.report;
  const derivations = WORDS.map(([ur]) => {
    const { sr, trace = [] } = model.explain(ur);
    return {
      sr,
      steps: model.grammar.map((rule) => trace.find((step) => step.rule === rule)?.form ?? "–"),
    };
  });
  const errors = unexplained.slice(0, 3).map(({ ur, sr, predicted }) => ({ ur, sr, predicted }));
  return { grammar: model.grammar, ...fit, derivations, errors };
}

function derivationTable(
  caption: string,
  { grammar, derivations }: ReturnType<typeof outcomeOf>,
): Block {
  const surface = derivations.map(({ sr }, i) =>
    sr === WORDS[i][1] ? `\`[${sr}]\`` : { text: `\`*[${sr}]\``, strong: true },
  );
  return {
    table: {
      caption,
      columns: ["Underlying", ...WORDS.map(([ur]) => `\`/${ur}/\``)],
      rows: [
        ...grammar.map((rule, r) => [`\`${rule}\``, ...derivations.map(({ steps }) => steps[r])]),
        ["Surface", ...surface],
      ],
    },
  };
}

export default experiment({
  title: "Polish raising and devoicing",
  topic: "Alternations",
  order: 3,
  source: "Belth (2023), section 4.3.4",
  question: "Can a learner order two rules when the second hides the reason for the first?",
  corpora: ["polish/pairs.txt", "polish/features.txt"],
  run({ pairs, text }) {
    const data = { pairs: pairs("polish/pairs.txt"), features: text("polish/features.txt") };
    const learned = [PLUS, PLP].map(({ learner, label }) => ({
      label,
      rules: learn({ ...data, learner }).grammar,
    }));
    const fits = [...learned, { label: PAPER, rules: GRAMMAR_42 }].map(({ label, rules }) => ({
      learner: label,
      size: data.pairs.length,
      ...outcomeOf(writeGrammar(rules.join("\n"), data)),
      reversed: outcomeOf(writeGrammar(rules.toReversed().join("\n"), data)),
    }));
    const sizes = [5, 10, 20, 30, 40, 50];
    const { results } = evaluate({
      ...data,
      learners: [PLP, PLUS, MGL, OSTIA, ID],
      sizes,
      runs: RUNS,
      seed: SEED,
    });
    return { fits, points: results.map(pointOf) };
  },
  finding({ fits }) {
    const [plp, plus] = [at(fits, "PLP"), at(fits, "PLP-plus")];
    return `PLP fits ${plp.correct} of ${plp.total} words with ${counted(plp.grammar.length, "rule")}, and PLP-plus fits ${plus.correct} with ${counted(plus.grammar.length, "rule")}, which in the opposite order fit ${plus.reversed.correct}.`;
  },
  page({ fits, points }) {
    const [plp, paper] = [at(fits, "PLP"), at(fits, PAPER)];
    const series = seriesOf(points);
    return [
      { heading: "Two orders" },
      "Polish `/ɔ/` is raised to `[u]` before a final voiced oral consonant, and final obstruents are devoiced. In `/bɔb/` “bean” both happen, and `[bup]` no longer shows the voicing that caused the raising. Devoicing would have bled raising had it come first, so the order is called counterbleeding.",
      derivationTable("Derivations with PLP's rules, in the order that it learned.", plp),
      derivationTable(
        "The same rules in the opposite order. A star marks a wrong form.",
        plp.reversed,
      ),
      { heading: "The grammars" },
      { grammars: fits.map(({ learner, grammar }) => ({ title: learner, lines: grammar })) },
      {
        table: {
          caption: `Training words that each grammar gets right, of ${plp.total}.`,
          columns: ["Grammar", "Rules", "In its own order", "Reversed"],
          numbersFrom: 1,
          rows: fits.map(({ learner, grammar, correct, reversed }) => [
            learner,
            grammar.length,
            correct,
            reversed.correct,
          ]),
        },
      },
      { heading: "Held-out words" },
      "The paper fits all the words at once. We also hold some out, to see how few are enough.",
      {
        figure: {
          caption: "Accuracy on the words held out, with bands of one standard deviation.",
          legend: legendOf(series),
          panels: [
            {
              title: "All words",
              alt: "Learning curves on all held-out words",
              plot: curvePlot(series, {}),
            },
            {
              title: "Words that change",
              alt: "Learning curves on the words that change",
              plot: curvePlot(seriesOf(points, "changed"), {}),
            },
          ],
        },
      },
      { heading: "Errors" },
      errorTable(
        "Training words that a grammar gets wrong in its own order.",
        fits.map((fit) => ({ ...fit, lines: fit.grammar.length })),
        "Grammar",
      ),
      { heading: "Where we differ from the paper" },
      `The paper gives a grammar and no accuracy. Run by our engine, its two rules fit ${paper.correct} of the ${paper.total} words: as its footnote 15 says, the context should leave out nasals. PLP-plus and the held-out test are not in the paper.`,
    ];
  },
  glance: ({ points }) => [glanceAt("Polish opacity", points)],
  rows: ({ fits, points }) => [
    ...csvRows(points, { test: "held-out words" }),
    ...fits.flatMap(({ learner, size, correct, total, reversed }) => [
      { test: "training words", learner, size, accuracy: correct / total },
      { test: "training words, rules reversed", learner, size, accuracy: reversed.correct / total },
    ]),
  ],
  method: [
    `The grammars are learned from all the words, with no randomness. For the curves, words are drawn with equal chances, and each model is tested on the rest, in ${seeds(RUNS)}.`,
  ],
  credit: [
    `The 60 pairs are from Robert Nathaniel Sanders (2003), Opacity and sound change in the Polish lexicon, as prepared for ${BELTH}. They and their feature table come from ${PLP_DATA}.`,
  ],
});
