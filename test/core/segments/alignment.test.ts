import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Budget, Random } from "../../../core/index.ts";
import { Aligner, GAP, insertionPoint } from "../../../core/segments/alignment.ts";
import { Transcription } from "../../../core/segments/transcription.ts";

const transcription = new Transcription({ ipa: 1, inventory: [..."abdistu"] });
const word = (size) => fc.string({ unit: fc.constantFrom(..."abdistu"), ...size });

function align(ur, sr, budget = new Budget()) {
  const [a, b] = [ur, sr].map((form) => transcription.cells(form));
  const aligner = new Aligner(transcription.alphabet, budget);
  const distance = aligner.align(a, 0, a.length, { cells: b, starts: [0, b.length], size: 1 }, 0);
  const edited = Array.from(a, (id) => ({ inserted: [], kept: [id] }));
  const columns = aligner.columns.copy();
  for (let k = 0; k < columns.length; k += 2) {
    if (columns[k] < GAP) edited[insertionPoint(columns[k])].inserted.push(b[columns[k + 1]]);
    else edited[columns[k]].kept = columns[k + 1] === GAP ? [] : [b[columns[k + 1]]];
  }
  expect(edited.flatMap(({ inserted, kept }) => [...inserted, ...kept])).toEqual([...b]);
  return { distance, aligner, a: a.slice(1, -1), b: b.slice(1, -1) };
}

test("the edits turn one word into the other, at the least cost", async () => {
  const property = fc.property(word({ minLength: 1 }), word({ minLength: 1 }), (ur, sr) => {
    const { distance, aligner, a, b } = align(ur, sr);
    let row = Array.from({ length: b.length + 1 }, (_, j) => 100 * j);
    for (const id of a) {
      const next = [row[0] + 100];
      for (const [j, other] of b.entries())
        next.push(Math.min(row[j] + aligner.cost(id, other), row[j + 1] + 100, next[j] + 100));
      row = next;
    }
    expect(distance).toBe(row[b.length]);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("the work on a long word with many changes grows with its length alone", () => {
  const random = new Random(1);
  const ur = Array.from({ length: 20_000 }, () => random.pick("abdistu")).join("");
  const budget = new Budget();
  align(ur, ur.replaceAll("ss", "sis").replaceAll("tb", "d"), budget);
  expect(budget.spent).toBeLessThan(20 * ur.length);
});
