import type { Budget } from "../base/budget.ts";
import { Aligner } from "./alignment.ts";
import { ID, type Lexicon } from "./cells.ts";
import { formatVector } from "./features.ts";
import { Transcription } from "./transcription.ts";

/** A realisation rarer than this share of a capital's tokens is taken for a slip. */
const RARE = 0.03;

/** Gives each capital that has no row in the table the features its surface forms share. */
export function underspecify(
  transcription: Transcription,
  ur: Lexicon,
  sr: Lexicon,
  budget: Budget,
): Transcription {
  const { alphabet, saved } = transcription;
  const realisations = new Map<number, Map<number, number>>();
  for (const id of alphabet.symbols.keys()) {
    if (!alphabet.vectors[id] && alphabet.isAbstract(id)) realisations.set(id, new Map());
  }
  if (realisations.size === 0) return transcription;

  const aligner = new Aligner(alphabet, budget);
  for (let w = 0; w < ur.size; w++) {
    aligner.align(ur.cells, ur.starts[w], ur.starts[w + 1], sr, w);
    const { cells: columns, length } = aligner.columns;
    for (let k = 0; k < length; k += 2) {
      if (columns[k] < 0 || columns[k + 1] < 0) continue;
      const counts = realisations.get(ur.cells[columns[k]] & ID);
      const surface = sr.cells[columns[k + 1]] & ID;
      if (alphabet.vectors[surface]) counts?.set(surface, (counts.get(surface) ?? 0) + 1);
    }
  }

  const underspecified: [string, string][] = [];
  for (const [id, counts] of realisations) {
    const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
    const [first, ...rest] = [...counts]
      .filter(([, count]) => count >= RARE * total)
      .map(([s]) => s);
    const shared = alphabet.vectors[first]?.map((value, f) =>
      rest.every((other) => alphabet.value(other, f) === value) ? value : 0,
    );
    if (shared) underspecified.push([transcription.spell(id), formatVector(shared)]);
  }
  return underspecified.length > 0
    ? new Transcription({ ...saved, underspecified })
    : transcription;
}
