import * as z from "zod";

const LARGEST = 1e15;
const amount = z.number().nonnegative().max(LARGEST);

const constraintSchema = z.strictObject({
  name: z.string().min(1),
  short: z.string().optional().describe("Its heading in a tableau"),
  faithfulness: z.boolean().optional().describe("Guessed from the name by default"),
  value: z.number().min(-LARGEST).max(LARGEST).optional().describe("Where gla starts it"),
  plasticity: amount.optional().describe("Scales its steps in gla; 1 by default"),
});

const candidateSchema = z.strictObject({
  output: z.string(),
  freq: amount.optional().describe("How often it occurs; 0 by default. The most frequent wins"),
  violations: z.array(amount).describe("One count for each constraint"),
  row: z.int().positive().optional().describe("Its row in your file, for messages"),
});

export const tableauSchema = z.strictObject({
  input: z.string(),
  candidates: z.array(candidateSchema).min(1),
});

export const tableauDataSchema = z.strictObject({
  constraints: z.array(z.union([z.string().min(1), constraintSchema])).min(1),
  inputs: z
    .array(tableauSchema)
    .min(1)
    .describe("One with no frequencies is predicted, not learned from"),
  fixed: z
    .array(z.strictObject({ above: z.string(), below: z.string() }))
    .optional()
    .describe("Rankings that hold whatever the data"),
});

export type TableauConstraint = z.output<typeof constraintSchema>;
export type Tableau = z.output<typeof tableauSchema>;
export type TableauData = z.output<typeof tableauDataSchema>;

const FAITHFULNESS =
  /^(?:F:|ide|id(?![a-z])|fai|max|dep|\*?map|lin(?:ear|(?![a-z]))|contig|uniform|integrity|(?:[lr]-)?anchor)/i;

/** Whether a name is that of a faithfulness constraint, by the usual conventions. */
export function soundsFaithful(name: string): boolean {
  return FAITHFULNESS.test(name);
}
