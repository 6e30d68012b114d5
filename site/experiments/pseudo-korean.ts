import { Random, type Report } from "../../core/index.ts";
import { rankingDiagram } from "../drawing/ranking-diagram.ts";
import type { Panel } from "../reports/blocks.ts";
import { experiment } from "../reports/experiment.ts";
import { corpusOf, isExact, judge, PSEUDO_KOREAN, train } from "./phonotactics/languages.ts";
import { code, outcomeOf, outcomeRows, outcomeTable } from "./phonotactics/verdicts.ts";

const SLIPS = ["data", "atʰ"];
const CORPORA = 20;
const PROBES = ["ada", "ata", "da", "atʰ"];

/** Table 1 of the handout, in our names. */
const TABLE_1 = [
  "*dʰ",
  "Ident(asp)/_V",
  "*VTV, *asp",
  "*voi",
  "Ident(asp), Ident(voice)/_V, Ident(voice)",
];

/** The probabilities that section 2.2.5 prints. */
const PRINTED = [
  ["*VTV", "*voi", "1.0, scaled to 0.51"],
  ["*voi", "*VTV", "0.98, scaled to 0.49"],
  ["Ident(voice)/_V", "*voi", "0.00013"],
  ["Ident(asp)", "*asp", "0"],
];

type Pairs = NonNullable<Report["rankingPairs"]>;

function shown(probability: number): string {
  return probability >= 0.005
    ? probability.toFixed(2)
    : probability < 1e-300
      ? "0"
      : probability.toExponential(0);
}

function diagram(title: string, pairs: Pairs): Panel {
  const rankings = pairs.map(({ above, below, probability }) => ({
    above,
    below,
    label: shown(probability),
    dashed: probability < 0.5,
  }));
  const alt = rankings
    .map(({ above, below, label }) => `${above} over ${below}, ${label}`)
    .join("; ");
  return { title, alt, svg: rankingDiagram([], rankings) };
}

export default experiment({
  title: "Pseudo-Korean, clean and noisy",
  topic: "Phonotactics",
  order: 2,
  source: "Albro (2000), section 2.2",
  question: "Does a ranking learned from 200 words survive two slips of the tongue?",
  corpora: [],
  run() {
    const corpora = Array.from({ length: CORPORA }, (_, seed) =>
      corpusOf(PSEUDO_KOREAN, 200, 0, new Random(seed + 1)),
    );
    const [clean, noisy] = [corpora[0], [...corpora[0], ...SLIPS]].map((words) => ({
      lfcd: train("lfcd", PSEUDO_KOREAN, words),
      edbpr: train("edbpr", PSEUDO_KOREAN, words),
      "edbpr-plus": train("edbpr-plus", PSEUDO_KOREAN, words),
    }));
    const models = Object.entries({ "200 words": clean, "200 words and 2 slips": noisy }).flatMap(
      ([data, trained]) =>
        Object.entries(trained).map(([learner, model]) => ({ data, learner, model })),
    );
    const isExactOn = (words: string[]): boolean =>
      isExact(judge(train("edbpr-plus", PSEUDO_KOREAN, [...words, ...SLIPS]), PSEUDO_KOREAN));
    return {
      outcomes: models.map(({ learner, data, model }) =>
        outcomeOf(learner, data, model, PSEUDO_KOREAN),
      ),
      scores: models.map(({ model }) => PROBES.map((word) => model.score(word))),
      pairs: [clean, noisy].map(({ edbpr }) => edbpr.report.rankingPairs ?? []),
      conditions: noisy["edbpr-plus"].report.conditions ?? [],
      exact: corpora.filter(isExactOn).length,
    };
  },
  finding: ({ exact, outcomes }) =>
    `Two slips make ${code("lfcd")} admit ${outcomes[3].admitted.toLocaleString("en")} illegal strings, while ${code("edbpr-plus")} stays exact in ${exact} of ${CORPORA} corpora.`,
  page: ({ outcomes, scores, pairs, conditions }) => [
    "In Hayes's cut-down Korean, [d] stands between vowels and [t] elsewhere, and [tʰ] only before a vowel. Albro adds two illegal forms, `data` and `atʰ`, to 200 legal words.",
    { table: outcomeTable("What each learner gets wrong", outcomes, PSEUDO_KOREAN) },
    { heading: "Hayes's ranking" },
    `From clean words, ${code("lfcd")} finds ${outcomes[0].grammar.join() === TABLE_1.join() ? "the strata of the handout's Table 1" : "strata that differ from the handout's Table 1"}. It trusts every word, so each slip promotes a faithfulness constraint for good.`,
    {
      grammars: [
        { title: "The handout", lines: TABLE_1 },
        { title: "`lfcd`, clean", lines: outcomes[0].grammar },
        { title: "`lfcd`, with the slips", lines: outcomes[3].grammar },
        { title: "`edbpr-plus`, with the slips", lines: outcomes[5].grammar },
      ],
    },
    { heading: "EDBPR's ranking pairs" },
    {
      figure: {
        caption:
          "In place of the handout's Figures 1 and 2: the pairs that some word reinforces, with the probability that each is needed. Dashed pairs are below 0.5.",
        panels: [diagram("Clean", pairs[0]), diagram("With the two slips", pairs[1])],
      },
    },
    {
      table: {
        caption: "Our probabilities with the slips, beside the handout's",
        columns: ["Pair", "The handout", "Ours", "Before scaling", "Words that need it"],
        rows: PRINTED.map(([above, below, printed]) => {
          const pair = pairs[1].find((one) => one.above === above && one.below === below);
          const ours = pair
            ? [shown(pair.probability), shown(pair.unscaled), pair.reinforcements]
            : ["no evidence", "", 0];
          return [code(`${above} ≫ ${below}`), printed, ...ours];
        }),
        numbersFrom: 2,
        note: "The printed 0.98 cannot come from one token, since the handout's formula then gives 20/21 at most. The 0.00013 depends on how random inputs are drawn, which the handout does not say.",
      },
    },
    "EDBPR gives no weight to the pair that only `atʰ` needs. Its trouble starts on clean data: a word such as `atʰa` can be accepted in several ways, each word picks its own pairs, and the pairs need not add up to one grammar. Legal words that have both [tʰ] and [d] also speak for the pair that `data` needs, so one slip can tip it. `edbpr-plus` tests conditions of the form “one of these outranks those” instead, and leaves the choice among them to `lfcd`.",
    {
      table: {
        caption: "The conditions that `edbpr-plus` tests, with the slips",
        columns: ["One of", "Outranks", "Lets in", "Words", "Probability"],
        rows: conditions.map(({ oneOf, above, examples, words, probability }) => [
          ...[oneOf, above, examples].map((names) => names.map(code).join(", ")),
          words,
          shown(probability),
        ]),
        numbersFrom: 3,
        note: "Conditions that were added together share their words and their probability.",
      },
    },
    { heading: "Graded acceptability" },
    {
      table: {
        caption: "Scores: the share of rankings that leave a form unchanged",
        columns: ["Learner", "Learned from", ...PROBES.map(code)],
        rows: outcomes.map(({ learner, data }, i) => [
          code(learner),
          data,
          ...scores[i].map(shown),
        ]),
        numbersFrom: 2,
        note: "Only `ada` is legal. After the slips the handout expects `ata` to be fairly acceptable, `da` very marginal and `atʰ` out.",
      },
    },
  ],
  rows: ({ outcomes }) => outcomeRows(outcomes),
  method: [
    `A corpus is 200 legal words, each drawn by choosing a length from one to six and then a legal string of that length. The tables and figures use the first of ${CORPORA} corpora (seeds 1 to ${CORPORA}). ${code("edbpr")} runs 10,000 trials with a noise probability of 0.1. Candidates include [dʰ]. A string is accepted if it scores 0.5 or more.`,
  ],
  credit: ["The language and its constraints are from Hayes (1999), as given by Albro (2000)."],
});
