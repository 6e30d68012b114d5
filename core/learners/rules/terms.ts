import type { Term } from "../../rules/rule.ts";
import type { Alphabet, Change } from "../../segments/alphabet.ts";
import { type NaturalClass, valueName } from "../../segments/classes.ts";
import { standardName } from "../../segments/diacritics.ts";
import type { Transcription } from "../../segments/transcription.ts";

/** The features that phonologists reach for first, in the order that they write them. */
const FAMILIAR = "syl cons voi son cont nas sib cor lab back hi lo round long stress hitone".split(
  " ",
);

/** How readily a feature is used: 0 for the most familiar, up to 1 for any not listed. */
export function obscurity(name: string): number {
  const rank = FAMILIAR.indexOf(standardName(name));
  return rank < 0 ? 1 : rank / FAMILIAR.length;
}

/** The values of `to` wherever it differs from `from`; empty if either has no features. */
export function difference({ vectors }: Alphabet, from: number, to: number): Change {
  const [a, b] = [vectors[from], vectors[to]];
  const change: [number, number][] = [];
  if (a && b) for (let f = 0; f < a.length; f++) if (a[f] !== b[f]) change.push([f, b[f]]);
  return change;
}

export function hasValues(alphabet: Alphabet, id: number, values: Change): boolean {
  const vector = alphabet.vectors[id];
  return vector !== undefined && values.every(([column, value]) => vector[column] === value);
}

/** Whether the inventory has a segment that differs from this one by just this change. */
export function hasPartner(
  { vectors, inventorySize }: Alphabet,
  id: number,
  change: Change,
): boolean {
  const wanted = vectors[id]?.slice();
  if (!wanted) return false;
  for (const [column, value] of change) wanted[column] = value;
  for (let other = 0; other < inventorySize; other++) {
    const vector = vectors[other];
    let f = 0;
    while (vector && f < wanted.length && vector[f] === wanted[f]) f++;
    if (f === wanted.length) return true;
  }
  return false;
}

export function naturalClass({ features: { names } }: Alphabet, values: Change): NaturalClass {
  return [...values]
    .sort(([a], [b]) => obscurity(names[a]) - obscurity(names[b]) || a - b)
    .map(([column, sign]) => ({ feature: names[column], value: valueName(sign) }));
}

/** A term for these segments, and for a natural class if one is given. */
export function termOf(
  transcription: Transcription,
  ids: readonly number[],
  values?: Change,
): Term {
  return {
    symbols: [...ids].sort((a, b) => a - b).map((id) => transcription.spell(id)),
    classes: values ? [naturalClass(transcription.alphabet, values)] : [],
  };
}
