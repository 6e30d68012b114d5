import { PhonolearnError } from "../base/errors.ts";
import type { Tableau, TableauData } from "../learners/ranking/data.ts";
import { winnerOf } from "../learners/ranking/table.ts";
import { blankMarks, type Material } from "./material.ts";

/** A unit is the tableaux of one input. Those with no frequencies have no answer, and are left out. */
export function tableauMaterial(data: TableauData): Material {
  const inputs = new Map<string, { tableau: Tableau; row: number }[]>();
  for (const [i, tableau] of data.inputs.entries()) {
    if (winnerOf(tableau) < 0) continue;
    const item = { tableau, row: tableau.candidates[0].row ?? i + 1 };
    if (!inputs.get(tableau.input)?.push(item)) inputs.set(tableau.input, [item]);
  }
  const units = [...inputs.values()];
  if (units.length === 0) {
    const message =
      "No candidate has a frequency, so there is nothing to test. Give each winner a 1.";
    throw new PhonolearnError(message, { field: "tableaux.inputs" });
  }
  return {
    measure:
      "the share of held-out tableaux in which the likeliest candidate is the most frequent one; candidates that tie share the credit",
    weights: units.map((unit) =>
      unit
        .flatMap(({ tableau }) => tableau.candidates)
        .reduce((sum, { freq = 0 }) => sum + freq, 0),
    ),
    warnings: [],
    keys: () => [...inputs.keys()],
    training: (chosen) => ({
      tableaux: { ...data, inputs: chosen.flatMap((unit) => units[unit].map((it) => it.tableau)) },
    }),
    mark(model, chosen) {
      const marks = blankMarks();
      for (const { tableau, row } of chosen.flatMap((unit) => units[unit])) {
        const { input, candidates } = tableau;
        const winner = candidates[winnerOf(tableau)];
        const right = new Set(
          candidates.flatMap((it) => (it.freq === winner.freq ? it.output : [])),
        );
        const unmarked = candidates.map(({ output, violations }) => ({
          output,
          violations: [...violations],
        }));
        const outputs = model.choose?.({ input, candidates: unmarked });
        if (!Array.isArray(outputs) || outputs.length === 0)
          throw new PhonolearnError(
            "Its model needs a choose(tableau) that returns a list of outputs.",
          );
        const wrong = outputs.filter((output) => !right.has(output));
        marks.total++;
        marks.correct += 1 - wrong.length / outputs.length;
        if (wrong.length > 0)
          marks.errors.push({ ur: input, sr: winner.output, predicted: wrong[0], row });
      }
      return marks;
    },
  };
}
