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

function setOf(transcription: Transcription, ids: number[]): SegmentSet {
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
  yielding: Constraint[],
): Constraint[] {
  const counts = new Float64Array(transcription.alphabet.inventorySize);
  for (const { cells } of entries) for (const id of cells) counts[id]++;
  const commonest = vowelsOf(transcription)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, 1);
  const basic: Constraint[] = [
    { type: "Max" },
    ...commonest.map((id): Constraint => ({ type: "Dep", of: setOf(transcription, [id]) })),
    ...contrasts.map(({ feature }): Constraint => ({ type: "Ident", feature })).reverse(),
  ];
  return basic.flatMap((one) => apartFrom(yielding, one, transcription));
}

/** What is left of a basic faithfulness constraint once some have been ranked lower. */
function apartFrom(
  yielding: Constraint[],
  basic: Constraint,
  transcription: Transcription,
): Constraint[] {
  const lower = yielding.filter(
    ({ type, feature }) => type === basic.type && feature === basic.feature,
  );
  if (lower.length === 0) return [basic];
  const { alphabet } = transcription;
  const deleted = lower.flatMap(({ of }) => of?.symbols.map((symbol) => alphabet.id(symbol)) ?? []);
  const kept = [...alphabet.symbols.keys()].filter(
    (id) => id >= FIRST_SEGMENT && id < alphabet.inventorySize && !deleted.includes(id),
  );
  return basic.type === "Max" && kept.length > 0
    ? [{ ...basic, of: setOf(transcription, kept) }]
    : [];
}
