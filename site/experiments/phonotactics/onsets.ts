import type { LearnRequest } from "../../../core/index.ts";

type Read = (file: string) => string;

export const ONSET_FILES = [
  "onsets/training.csv",
  "onsets/features.txt",
  "onsets/daland-ratings.csv",
];

/** Neither file quotes a cell. */
function rowsOf(text: string): string[][] {
  return text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
}

/** The onsets of English words with their counts, and the feature table that goes with them. */
export function onsetRequest(
  read: Read,
): LearnRequest & { words: { word: string; freq: number }[] } {
  const words = rowsOf(read(ONSET_FILES[0])).map(([word, freq]) => ({ word, freq: Number(freq) }));
  return { words, features: read(ONSET_FILES[1]) };
}

/** The rated nonce words. `kind` is attested, marginal or unattested. */
export function ratingsOf(read: Read): { onset: string; kind: string; rating: number }[] {
  return rowsOf(read(ONSET_FILES[2]))
    .slice(1)
    .map(([, kind, rating, , phones]) => ({
      onset: phones.split(" ", 2).join(" "),
      kind,
      rating: Number(rating),
    }));
}

/** Kendall's τ-b: pairs in the same order less pairs in opposite orders, allowing for ties. */
export function kendall(x: number[], y: number[]): number {
  let [agreement, xOrdered, yOrdered] = [0, 0, 0];
  for (let i = 0; i < x.length; i++) {
    for (let j = 0; j < i; j++) {
      const [p, q] = [Math.sign(x[i] - x[j]), Math.sign(y[i] - y[j])];
      agreement += p * q;
      xOrdered += p * p;
      yOrdered += q * q;
    }
  }
  return agreement / Math.sqrt(xOrdered * yOrdered);
}
