import { Random } from "../../core/index.ts";
import { inWords } from "../reports/blocks.ts";
import { experiment } from "../reports/experiment.ts";
import { AZBA, corpusOf, INDUCERS, RANKERS, train } from "./phonotactics/languages.ts";
import { code, count, outcomeOf, outcomeRows, outcomeTable } from "./phonotactics/verdicts.ts";

const WORDS = 3000;

export default experiment({
  title: "The azba problem",
  topic: "Phonotactics",
  order: 1,
  source: "Albro (2000), section 2.1.1",
  question: "Which learners keep [z] to the one place where the language has it?",
  corpora: [],
  run() {
    const words = corpusOf(AZBA, WORDS, 0, new Random(1));
    const ranked = RANKERS.map((learner) => ({
      learner,
      model: train(learner, AZBA, AZBA.examples),
    }));
    return {
      outcomes: [
        ...ranked.map(({ learner, model }) =>
          outcomeOf(learner, "9 words, 7 constraints", model, AZBA),
        ),
        ...INDUCERS.map((learner) =>
          outcomeOf(learner, `${count(WORDS)} words alone`, train(learner, AZBA, words), AZBA),
        ),
      ],
      abza: ranked.filter(({ model }) => model.score("abza") >= 0.5).map(({ learner }) => learner),
      permissiveness: ranked[0].model.report.permissiveness ?? [],
    };
  },
  finding({ outcomes }) {
    const exact = outcomes.filter(({ admitted, refused }) => admitted + refused === 0);
    const others = outcomes.filter((one) => !exact.includes(one));
    const names = (some: typeof outcomes): string =>
      inWords(some.map(({ learner }) => code(learner)));
    return `${names(exact)} learn exactly the intended language; ${names(others)} let [z] stray.`;
  },
  page: ({ outcomes, abza, permissiveness }) => [
    `In this language of Prince and Tesar's, stops contrast in voicing and fricatives do not. [z] is found only where it agrees with a following [b] in an onset. The words are ${AZBA.examples.map(code).join(", ")}. A learner sees no starred forms, so it must find the strictest grammar that has all nine. The trap is ${code("abza")}, which ${inWords(abza.map(code))} admit${abza.length === 1 ? "s" : ""}.`,
    { table: outcomeTable("What each learner gets wrong", outcomes, AZBA) },
    "The handout says that Hayes's notion of specificity is not enough for this problem. His whole algorithm, `lfcd`, is: it also prefers the constraint that needs least help from others. The ranking that the handout prints is the starting state, which rejects `ba`, `ab` and `azba`.",
    { heading: "The grammars" },
    "Each line outranks the lines below it, but for tendencies, which only grade. `mdl` and `induction` were given no constraints: they make up agreement, the ban on [z], and the faithfulness constraint that protects [b] before a vowel.",
    {
      grammars: outcomes
        .filter(({ learner }) => learner !== "bigram")
        .map(({ learner, grammar }) => ({ title: code(learner), lines: grammar })),
    },
    { heading: "How permissive is each constraint?" },
    "`stop-voi/Ons` is no special case of `fr-voi`, so inclusion cannot choose between them. Albro's two measures can: they count what a constraint could ever apply to.",
    {
      table: {
        caption: "Both measures, computed from the definitions",
        columns: [
          "Constraint",
          "Windows it can penalise (2.1.1)",
          "Identity strings let through (B.2)",
        ],
        rows: permissiveness.map(({ constraint, windows, identities }) => [
          code(constraint),
          windows,
          identities,
        ]),
        numbersFrom: 1,
        note: "A more specific faithfulness constraint penalises fewer windows and lets more identity strings through.",
      },
    },
  ],
  rows: ({ outcomes }) => outcomeRows(outcomes),
  method: [
    `The learners that rank constraints get the handout's nine words and the built-in set ${code("azba")}. The others get ${count(WORDS)} random legal words (seed 1), each drawn by choosing a length from one to six and then a legal string of that length. A string is accepted if it scores 0.5 or more. The intended language is stated as a regular expression, apart from any grammar.`,
  ],
  credit: [
    "The language and its constraints are from Prince & Tesar (1999), as given by Albro (2000).",
  ],
});
