import * as z from "zod";
import { tableauDataSchema } from "./learners/ranking/data.ts";

const freq = z.number().nonnegative().optional().describe("How often it occurs; 1 by default");
const row = z.int().positive().optional().describe("Its row in your file, for messages");

export const pairSchema = z.object({
  ur: z.string().describe("The underlying form"),
  sr: z.string().describe("The surface form"),
  freq,
  gloss: z.string().optional(),
  row,
});

export const wordSchema = z.union([z.string(), z.object({ word: z.string(), freq, row })]);

const sourceSchema = z.object({
  columns: z.record(z.string(), z.string()).optional(),
  warnings: z.array(z.object({ message: z.string(), row })).optional(),
});

/** The one description of a learning request, for the library, the command, the API and the playground. */
export const requestSchema = z.strictObject({
  pairs: z
    .array(pairSchema)
    .optional()
    .describe("Learn a mapping from underlying to surface forms"),
  words: z.array(wordSchema).optional().describe("Learn phonotactics from surface forms"),
  tableaux: tableauDataSchema
    .optional()
    .describe("Learn a ranking or weights from candidates with violations"),
  learner: z
    .string()
    .optional()
    .describe("A name from the registry; the default depends on the data"),
  features: z
    .string()
    .optional()
    .describe("The text of a feature table; the built-in IPA features by default"),
  constraints: z
    .string()
    .optional()
    .describe("Constraint definitions, or the name of a built-in set"),
  seed: z.int().optional().describe("The same request and seed give the same result; 0 by default"),
  options: z.record(z.string(), z.unknown()).optional().describe("The learner's options"),
  source: sourceSchema
    .optional()
    .describe("How a file was read; file readers set it, and the report repeats it"),
});

export type LearnRequest = z.input<typeof requestSchema>;
export type CheckedRequest = z.output<typeof requestSchema>;
