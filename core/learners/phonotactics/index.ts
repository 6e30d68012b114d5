import * as z from "zod";
import type { LearnerEntry, ModelKind } from "../entry.ts";
import { bcd, lfcd } from "../ranking/demotion.ts";
import { bigramKind, learnBigram } from "./bigram.ts";
import { induce } from "./induce.ts";
import { inducedKind } from "./models/induced.ts";
import { rankedKind } from "./models/ranked.ts";
import { sum } from "./numbers.ts";
import { reranker } from "./rerank.ts";
import { edbpr } from "./reranking/edbpr.ts";
import { edbprPlus } from "./reranking/edbpr-plus.ts";
import { acceptAll, argumentsOf, biasedRanker, type Ranker } from "./reranking/error-driven.ts";
import type { Problem } from "./reranking/problem.ts";
import { byCodeLength, byStrings, pilotNoise } from "./search/judges.ts";

/** Lets the type of the options follow from their schema. */
const entry = <Options>(one: LearnerEntry<Options>): LearnerEntry => one as LearnerEntry;

const trials = (usual: number, description: string) =>
  z.int().min(100).max(1_000_000).default(usual).describe(description);
const damping = z
  .number()
  .min(0)
  .max(1)
  .default(0.5)
  .describe("Counts are raised to this power: 0 counts types, 1 counts tokens");
const permissiveness = z
  .enum(["windows", "identities"])
  .default("windows")
  .describe(
    "Albro's measure of a constraint: windows penalised (2.1.1) or identities let through (B.2)",
  );
const search = {
  width: z
    .int()
    .min(2)
    .max(3)
    .default(3)
    .describe("The most segments and boundaries that a constraint spans"),
  maxBans: z.int().min(1).max(2000).default(100).describe("The search stops at this many bans"),
  vowelTier: z
    .boolean()
    .default(true)
    .describe("Also look for bans between vowels, across consonants"),
};

function fromErrors(problem: Problem, rank: Ranker) {
  const { strata, conditions } = acceptAll(problem, rank);
  return { rankings: [{ strata, weight: 1 }], ...argumentsOf(problem, conditions) };
}

const withConstraints = [
  entry({
    name: "edbpr-plus",
    summary: "Ranks constraints to fit surface words, and tells slips from rare legal patterns.",
    citation: "After Albro (2000), appendix A",
    data: ["words and constraints"],
    options: z.strictObject({
      trials: trials(2000, "Random strings by which languages are measured"),
      damping,
    }),
    ...reranker<{ trials: number; damping: number }>(edbprPlus),
  }),
  entry({
    name: "edbpr",
    summary:
      "Error-Driven Bayesian Phonotactic Ranking, as published: a probability for each ranking pair.",
    citation: "Albro (2000), appendix A",
    data: ["words and constraints"],
    options: z.strictObject({
      trials: trials(10_000, "Monte Carlo trials"),
      noise: z.number().gt(0).lt(1).default(0.1).describe("The expected probability of noise"),
      samples: z
        .int()
        .min(1)
        .max(10_000)
        .default(1000)
        .describe("Rankings drawn for graded scores"),
      permissiveness,
    }),
    ...reranker<{ trials: number; noise: number; samples: number }>(edbpr),
  }),
  entry({
    name: "biased-rcd",
    summary: "Recursive Constraint Demotion that ranks the least permissive constraints first.",
    citation: "Albro (2000), appendix B.1",
    data: ["words and constraints"],
    options: z.strictObject({ permissiveness }),
    learn: reranker((problem) => fromErrors(problem, biasedRanker(problem))).learn,
  }),
  entry({
    name: "bcd",
    summary: "Biased Constraint Demotion: faithfulness as low as the words allow.",
    citation: "Prince & Tesar (1999)",
    data: ["words and constraints"],
    options: z.strictObject({
      specificity: z
        .boolean()
        .default(false)
        .describe("Favour specific faithfulness constraints over general ones"),
    }),
    learn: reranker<{ specificity: boolean }>((problem, { specificity }) => {
      const bias = { ...problem.bias, ...(!specificity && { isMoreSpecific: undefined }) };
      return fromErrors(problem, (conditions) => bcd(conditions, bias));
    }).learn,
  }),
  entry({
    name: "lfcd",
    summary: "Low Faithfulness Constraint Demotion.",
    citation: "Hayes (1999)",
    data: ["words and constraints"],
    options: z.strictObject({}),
    learn: reranker((problem) =>
      fromErrors(problem, (conditions) => lfcd(conditions, problem.bias)),
    ).learn,
  }),
];

/** A ban of ordinary length, for setting a price on bits. */
const TYPICAL_BITS = 16;

const wordsAlone = [
  entry({
    name: "mdl",
    summary:
      "Makes up the constraints that describe a word list most briefly, through noise, with graded scores.",
    citation: "Albro (2000), appendix D",
    data: ["words"],
    options: z.strictObject({
      ...search,
      maxTendencies: z
        .int()
        .min(0)
        .max(2000)
        .default(50)
        .describe("The most constraints that only lower scores"),
      grammarCost: z
        .number()
        .min(0.01)
        .max(1000)
        .default(1)
        .describe("What a bit of grammar costs, in bits of data"),
      noise: z
        .number()
        .gt(0)
        .max(0.5)
        .default(0.02)
        .describe("The share of slips expected; it rises if more are found"),
      variance: z
        .number()
        .min(0.001)
        .max(1000)
        .default(0.2)
        .describe("Of the Gaussian prior on weights"),
      damping,
    }),
    learn(task) {
      const { noise, grammarCost, damping, maxTendencies, variance } = task.options;
      const price = grammarCost * Math.LN2;
      return induce(task, {
        judge: (space) => byCodeLength(space, noise, pilotNoise(space, price)),
        price,
        worth: (space) => sum(space.evidence),
        damping,
        grading: { most: maxTendencies, variance },
      });
    },
  }),
  entry({
    name: "induction",
    summary: "Makes up the strictest constraints that accept every word. For clean data.",
    citation: "Albro (2000), appendix C",
    data: ["words"],
    options: z.strictObject({
      ...search,
      length: z
        .int()
        .min(3)
        .max(20)
        .default(6)
        .describe("Strings are counted up to this many segments"),
      tolerance: z
        .number()
        .min(1e-6)
        .max(1)
        .default(0.001)
        .describe("The least share of strings that a new ban must rule out"),
    }),
    learn: (task) =>
      induce(task, {
        judge: (space) => byStrings(space, task.options.length),
        price: task.options.tolerance / TYPICAL_BITS,
        worth: () => 1,
        damping: 0,
      }),
  }),
  entry({
    name: "bigram",
    summary: "The baseline: the probability of each segment after the one before it.",
    citation: "Laplace's add-one estimate",
    data: ["words"],
    options: z.strictObject({
      smoothing: z
        .number()
        .positive()
        .max(1e6)
        .default(1)
        .describe("Added to the count of every pair"),
    }),
    learn: learnBigram,
  }),
];

export const phonotacticLearners: LearnerEntry[] = [...withConstraints, ...wordsAlone];

export const phonotacticKinds: ModelKind[] = [rankedKind, inducedKind, bigramKind];
