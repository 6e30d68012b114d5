import { addTo } from "../../base/groups.ts";
import { ID, type Lexicon, MORPHEME } from "../../segments/cells.ts";

/** Groups of the words that share an underlying form with one of `suspects`, in order of first row. */
export function sharedForms(
  { cells, starts, size }: Lexicon,
  suspects: readonly number[],
): number[][] {
  const hashOf = (w: number): number => {
    let hash = 0;
    for (let i = starts[w]; i < starts[w + 1]; i++)
      hash = (Math.imul(hash, 131) + (cells[i] & ID)) & 0x3fffffff;
    return hash;
  };
  const hashes = new Set(suspects.map(hashOf));
  const groups = new Map<string, number[]>();
  for (let w = 0; w < size && hashes.size > 0; w++) {
    if (!hashes.has(hashOf(w))) continue;
    const key = cells
      .subarray(starts[w], starts[w + 1])
      .map((cell) => cell & (ID | MORPHEME))
      .join();
    addTo(groups, key, w);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}
