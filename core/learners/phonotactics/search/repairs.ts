import type { Budget } from "../../../base/budget.ts";
import type { Constraint } from "../../../constraints/constraint.ts";
import { FIRST_SEGMENT } from "../../../segments/cells.ts";
import type { SegmentSet } from "../../../segments/classes.ts";
import type { Transcription } from "../../../segments/transcription.ts";
import type { Entry } from "../sample.ts";

/** A feature, and the segments that have a partner differing in it alone. */
export interface Contrast {
  feature: string;
  column: number;
  paired: Set<number>;
}

/** Each feature that may change multiplies the candidates, so only the busiest few may. */
const MOST_CONTRASTS = 3;

export function contrastsOf({ alphabet }: Transcription, budget: Budget): Contrast[] {
  const { vectors, inventorySize, features } = alphabet;
  const contrasts = features.names.map((feature, column) => ({
    feature,
    column,
    paired: new Set<number>(),
  }));
  budget.spend((inventorySize ** 2 * contrasts.length) / 2);
  for (let a = FIRST_SEGMENT; a < inventorySize; a++) {
    for (let b = FIRST_SEGMENT; b < a; b++) {
      const [one, other] = [vectors[a], vectors[b]];
      const differing =
        one && other ? contrasts.filter(({ column }) => one[column] !== other[column]) : [];
      if (differing.length === 1) differing[0].paired.add(a).add(b);
    }
  }
  return contrasts
    .filter(({ paired }) => paired.size > 0)
    .sort((a, b) => b.paired.size - a.paired.size)
    .slice(0, MOST_CONTRASTS);
}

export function vowelsOf({ alphabet }: Transcription): number[] {
  const column = alphabet.features.column("syl");
  return [...alphabet.symbols.keys()].filter(
    (id) => id < alphabet.inventorySize && alphabet.value(id, column) > 0,
  );
}

export function setOf(transcription: Transcription, ids: number[]): SegmentSet {
  return { symbols: ids.map((id) => transcription.spell(id)), classes: [] };
}

/**
 * The basic faithfulness constraints (Albro 2000, C.1). Surface words do not show how a language
 * repairs, so the order is the one usual in loans: change a feature, else insert the commonest
 * vowel, else delete.
 */
export function basicFaithfulness(
  transcription: Transcription,
  entries: Entry[],
  contrasts: Contrast[],
): Constraint[] {
  const counts = new Float64Array(transcription.alphabet.inventorySize);
  for (const { cells } of entries) for (const id of cells) counts[id]++;
  const commonest = vowelsOf(transcription)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, 1);
  return [
    { type: "Max" },
    ...commonest.map((id): Constraint => ({ type: "Dep", of: setOf(transcription, [id]) })),
    ...contrasts.map(({ feature }): Constraint => ({ type: "Ident", feature })).reverse(),
  ];
}
