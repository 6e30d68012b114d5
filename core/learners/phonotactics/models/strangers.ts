import type { Budget } from "../../../base/budget.ts";
import type { Alphabet } from "../../../segments/alphabet.ts";
import { type Cells, FIRST_SEGMENT, ID } from "../../../segments/cells.ts";

/** Puts the nearest segment of the inventory for each one outside it. One with no features is dropped. */
export function naturalised(
  cells: Cells,
  { vectors, inventorySize }: Alphabet,
  budget: Budget,
): Cells {
  const nearest = (vector: Int8Array | undefined): number[] => {
    budget.spend(inventorySize * (vector?.length ?? 0));
    const distances = vectors
      .slice(FIRST_SEGMENT, inventorySize)
      .map(
        (known) => (known && vector?.filter((value, f) => value !== known[f]).length) ?? Infinity,
      );
    const least = Math.min(...distances);
    return least < Infinity ? [FIRST_SEGMENT + distances.indexOf(least)] : [];
  };
  return Int32Array.from(
    Array.from(cells).flatMap((cell) =>
      (cell & ID) < inventorySize ? cell : nearest(vectors[cell & ID]),
    ),
  );
}
