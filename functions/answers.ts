import * as z from "zod";
import { PROBLEMS } from "./problems.ts";
import { modelSchema } from "./schemas.ts";

// These describe the API's answers in the OpenAPI document. The tests hold real answers to them.

const place = {
  field: z.string().optional().describe("The field at fault, such as pairs.2.ur"),
  row: z.int().optional().describe("Rows, lines, columns and characters count from 1"),
  line: z.int().optional(),
  column: z.int().optional(),
  character: z.int().optional(),
};

const warnings = z.array(
  z.object({ message: z.string(), symbol: z.string().optional(), ...place }),
);
const grammar = z.array(z.string()).describe("One line for each rule or stratum, in order");

export const problemAnswer = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string().describe("The cause and the fix, fit to show to a user"),
  code: z.enum(Object.keys(PROBLEMS)),
  ...place,
});

export const publishAnswer = z.object({
  id: z.string().describe("Anyone who has it can read the model"),
  deleteToken: z.string().describe("Deletes the model; it is shown only this once"),
});

export const learnAnswer = z.object({
  model: modelSchema,
  grammar,
  report: z
    .looseObject({
      learner: z.string(),
      columns: z
        .record(z.string(), z.string())
        .optional()
        .describe("What a file's columns were taken for"),
      warnings,
    })
    .describe(
      "How the data were read, and the evidence for the grammar; its other fields depend on the learner",
    ),
  ...publishAnswer.partial().shape,
});

const record = z.object({
  ur: z.string().describe("The word as it was sent"),
  sr: z.string().optional().describe("Its surface form"),
  score: z.number().optional().describe("Acceptability from 0 to 1, from a phonotactic model"),
  variants: z
    .array(z.object({ sr: z.string(), probability: z.number() }))
    .optional()
    .describe("The likeliest first"),
  violations: z.record(z.string(), z.number()).optional().describe("Counts, by constraint"),
  trace: z
    .array(z.object({ rule: z.string(), form: z.string(), note: z.string().optional() }))
    .optional(),
  warnings: z.array(z.string()).optional(),
  error: z.string().optional().describe("Why this word has no answer; the others still do"),
});

export const predictAnswer = z.object({ predictions: z.array(record) });

export const evaluateAnswer = z.looseObject({
  protocol: z.string(),
  measure: z.string().describe("What accuracy means for these data"),
  results: z.array(
    z.looseObject({
      learner: z.string(),
      size: z.int().describe("Distinct forms in the training data"),
      accuracy: z.number(),
      sd: z.number().describe("The standard deviation over runs and folds"),
      changed: z.number().nullable().describe("Accuracy on the pairs that change"),
      grammar,
      errors: z.array(z.looseObject({ row: z.int() })),
    }),
  ),
  warnings,
});

export const learnersAnswer = z.object({
  learners: z.array(
    z.object({
      name: z.string(),
      summary: z.string(),
      citation: z.string(),
      data: z.array(z.string()).describe("The kinds of data that it takes"),
      defaultFor: z.array(z.string()),
      incremental: z.array(z.string()),
      containsTrainingWords: z.boolean(),
      options: z.record(z.string(), z.looseObject({})).describe("A JSON Schema for each option"),
    }),
  ),
});

export const healthAnswer = z.object({ status: z.literal("ok") });
