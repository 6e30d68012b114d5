import { type Cells, ID } from "./cells.ts";
import { withCodePoints } from "./symbols.ts";
import type { Transcription } from "./transcription.ts";

export function featureless(transcription: Transcription, id: number): string {
  const table = transcription.saved.features ? "the feature table" : "the IPA";
  return `${withCodePoints(transcription.spell(id))} is not in ${table}, so it is kept as a symbol with no features.`;
}

/** Warnings for the segments of a word that its model has never seen; `undefined` if it knows all. */
export function strangersIn(
  transcription: Transcription,
  cells: Cells,
  length = cells.length,
): string[] | undefined {
  const { inventorySize, vectors } = transcription.alphabet;
  let strangers: Set<number> | undefined;
  for (let i = 0; i < length; i++) {
    const id = cells[i] & ID;
    if (id < inventorySize || (transcription.saved.open && vectors[id])) continue;
    strangers = (strangers ?? new Set<number>()).add(id);
  }
  if (!strangers) return undefined;
  const unseen = [...strangers].filter((id) => vectors[id]).map((id) => transcription.spell(id));
  const warnings = [...strangers]
    .filter((id) => !vectors[id])
    .map((id) => featureless(transcription, id));
  return unseen.length > 0
    ? [...warnings, `Not in the training data: ${unseen.join(", ")}.`]
    : warnings;
}
