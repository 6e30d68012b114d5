import * as z from "zod";
import { type Tableau, tableauDataSchema } from "../learners/ranking/data.ts";
import { type LearnRequest, pairSchema, requestSchema, wordSchema } from "../request.ts";

const { constraints, options } = requestSchema.shape;

const entrantSchema = z.strictObject({
  learner: z.string().optional().describe("A name from the registry"),
  label: z.string().optional().describe("What to call it in the results"),
  constraints,
  options,
  incremental: z
    .boolean()
    .optional()
    .describe("With sizes: it hears one token at a time, and is tested as it goes"),
});

/** A learning request, with the learners to compare and the way to test them. */
export const evaluateSchema = requestSchema.extend({
  learners: z
    .array(z.union([z.string(), entrantSchema]))
    .max(32)
    .optional()
    .describe("Learners to compare on the same splits; the others are tested against the first"),
  test: z
    .union([z.array(pairSchema), z.array(wordSchema), tableauDataSchema])
    .optional()
    .describe("Test on these, of the same kind as the training data"),
  folds: z
    .int()
    .min(2)
    .optional()
    .describe("Cross-validate in this many folds; 5 if there is no test set and no sizes"),
  shuffle: z
    .boolean()
    .optional()
    .describe("Deal the folds at random (the default); if false, word i goes in fold i mod k"),
  sizes: z
    .array(z.number().positive())
    .min(1)
    .max(200)
    .optional()
    .describe(
      "A learning curve: draw words by frequency up to each vocabulary size, and test on the rest. A size below 1 is a share of the data",
    ),
  runs: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe("Repeat with seeds seed, seed + 1, …; 10 with sizes, otherwise 1"),
  maxErrors: z
    .int()
    .nonnegative()
    .optional()
    .describe("How many errors to list for each result; 50 by default"),
});

/** What a learner must return: `predict` for pairs, `score` for words, `choose` for tableaux. */
export interface Testable {
  grammar?: string[];
  predict?(ur: string): string;
  score?(word: string): number;
  /** The outputs of the best candidates: one, unless they tie. */
  choose?(tableau: Tableau): string[];
}

/** A learner from outside the registry. It gets the training data, the features and a seed. */
export interface OwnLearner {
  name: string;
  learn(request: LearnRequest): Testable;
}

export type NamedEntrant = z.output<typeof entrantSchema>;

export type EvaluateRequest = Omit<z.input<typeof evaluateSchema>, "learners"> & {
  learners?: (string | NamedEntrant | OwnLearner)[];
};

export type CheckedEvaluation = z.output<typeof evaluateSchema>;
