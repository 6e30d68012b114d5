import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { readData } from "../../../../core/formats/index.ts";
import { corpusPath } from "../../../support/corpora.ts";

export const tableauFile = (name) => readData(readFileSync(corpusPath(`tableaux/${name}`)));

/** Tableaux from lines such as "pat: pa* 01, pat 10", where a star or `*3` gives a frequency. */
export function typed(constraints, ...lines) {
  const inputs = lines.map((line) => {
    const [input, rest] = line.split(": ");
    const candidates = rest.split(", ").map((candidate) => {
      const [, output, star, freq, marks] = /^([^*\s]+)(\*(\d*))? (\d+)$/.exec(candidate);
      return {
        output,
        ...(star && { freq: Number(freq || 1) }),
        violations: [...marks].map(Number),
      };
    });
    return { input, candidates };
  });
  return { constraints: constraints.split(" "), inputs };
}

export const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, i) =>
        permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]),
      );

/** The candidates that survive a total order. */
export const optimaUnder = (order, candidates) =>
  order.reduce(
    (left, c) => left.filter((k) => left.every((other) => k.violations[c] <= other.violations[c])),
    candidates,
  );

export const NAMES = ["*A", "*B", "*C", "Max", "Dep"];

/** Small tableaux whose candidates all differ. The first candidate of each is its winner. */
export const randomTableaux = fc
  .array(
    fc.uniqueArray(fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }), {
      minLength: 2,
      maxLength: 4,
      selector: String,
    }),
    { minLength: 1, maxLength: 4 },
  )
  .map((inputs) => ({
    constraints: NAMES,
    inputs: inputs.map((rows, i) => ({
      input: `i${i}`,
      candidates: rows.map((violations, k) => ({
        output: `o${k}`,
        freq: Number(k === 0),
        violations,
      })),
    })),
  }));
