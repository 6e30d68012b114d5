import * as z from "zod";
import { type Budget, budgetOf, type RunOptions } from "./base/budget.ts";
import { PhonolearnError } from "./base/errors.ts";
import { Gen } from "./constraints/gen.ts";
import { declaredSegments, parseConstraints } from "./constraints/sets.ts";
import { readFeatureTable } from "./formats/features.ts";
import { parseWith } from "./learners/entry.ts";
import { rivalsOf } from "./learners/ranking/contenders.ts";
import type { TableauData } from "./learners/ranking/data.ts";
import { rivalsSchema } from "./learners/ranking/tools.ts";
import { checkTableSize } from "./models/header.ts";
import { pairSchema } from "./request.ts";
import { pairCorpus, rowOf } from "./segments/corpus.ts";

const generationSchema = z.strictObject({
  constraints: z.string(),
  features: z.string().optional(),
  pairs: z.array(pairSchema.partial({ sr: true })),
  rivals: rivalsSchema,
});

/**
 * Tableaux with generated candidates: for each input its observed forms, the faithful one, the
 * optimum under the constraints as listed, and the best rivals.
 */
export function generateTableaux(
  request: z.input<typeof generationSchema>,
  run?: RunOptions | Budget,
): TableauData {
  const budget = budgetOf(run);
  const { constraints, features: text, pairs, rivals } = parseWith(generationSchema, request);
  const set = parseConstraints(constraints);
  const features = text?.trim() ? readFeatureTable(text) : undefined;
  if (features) checkTableSize(features, budget);
  const whole = pairs.map((pair) => ({ ...pair, sr: pair.sr ?? pair.ur }));
  const { transcription } = pairCorpus(whole, {
    features,
    segments: declaredSegments(set),
    budget,
  });
  const gen = new Gen(set, transcription.alphabet, budget);
  const observed = new Map<string, Map<string, { freq: number; row: number }>>();
  for (const [i, { ur, sr, freq = 1 }] of pairs.entries()) {
    const forms = observed.get(ur) ?? new Map();
    observed.set(ur, forms);
    if (sr === undefined) continue;
    const form = transcription.write(transcription.cells(sr));
    forms.set(form, { freq: freq + (forms.get(form)?.freq ?? 0), row: rowOf(pairs, i) });
  }
  const inputs = Array.from(observed, ([input, forms]) => {
    const heard = [...forms];
    const wanted = [...forms.keys(), input].map((form) => transcription.cells(form));
    const rows = rivalsOf(
      gen.candidates(transcription.cells(input)),
      gen.names.map((_, c) => [c]),
      wanted,
      rivals,
    );
    for (const [i, [sr, { row }]] of heard.entries()) {
      if (rows.some((candidate) => candidate.wanted === i)) continue;
      const message = `Row ${row}: the constraints allow no way from ${input} to ${sr}. Add a faithfulness constraint for each change.`;
      throw new PhonolearnError(message, { field: "pairs", row });
    }
    const candidates = rows.map(({ output, violations, wanted = -1 }) => ({
      output: transcription.write(output),
      ...(heard[wanted] && { freq: heard[wanted][1].freq }),
      violations,
    }));
    return { input, candidates };
  });
  return {
    constraints: gen.names.map((name, c) => ({ name, faithfulness: gen.faithfulness[c] })),
    inputs,
  };
}
