import * as z from "zod";
import { requestSchema } from "../core/index.ts";

export const modelSchema = z
  .looseObject({
    format: z.literal("phonolearn"),
    version: z.int(),
    kind: z.string(),
    learner: z.string(),
  })
  .describe("A saved model, as learn returns it");

const wordsArePublic = z
  .boolean()
  .optional()
  .describe("Needed to publish a model that contains its training words");

/** The fields that the API adds to a learning request. */
export const publishingSchema = z.object({
  publish: z
    .boolean()
    .optional()
    .describe("Store the model under a new id; otherwise nothing is stored"),
  wordsArePublic,
});

export const learnSchema = requestSchema.extend(publishingSchema.shape);

export const publishSchema = z.strictObject({ model: modelSchema, wordsArePublic });

export const predictSchema = z.strictObject({
  model: modelSchema.optional(),
  id: z.string().optional().describe("The id of a published model, in place of model"),
  words: z.array(z.string()).describe("Underlying forms to derive, or words to score"),
  trace: z.boolean().optional().describe("Include each derivation; false by default"),
});
