import type { Warning } from "../base/errors.ts";
import { FIRST_SEGMENT, ID, type Lexicon } from "./cells.ts";
import { CHART } from "./chart.ts";
import { partsOf } from "./symbols.ts";
import type { Transcription } from "./transcription.ts";
import { featureless } from "./unknown.ts";

/** Characters that look like IPA or stand in for it, each with what was probably meant. */
const LOOKALIKES = new Map([
  ["ε", "ɛ"],
  ["ә", "ə"],
  ["γ", "ɣ"],
  ["α", "ɑ"],
  ["φ", "ɸ"],
  ["η", "ŋ"],
  ["δ", "ð"],
  ["∫", "ʃ"],
  ["?", "ʔ"],
  ["!", "ǃ"],
  ["ł", "ɬ or ɫ"],
  ["'", "ˈ or ʼ"],
  ["’", "ˈ or ʼ"],
]);

/** Why a segment has no features, and what to do about it. */
function describeUnknown(transcription: Transcription, id: number): string {
  const symbol = transcription.spell(id);
  const { letters } = partsOf(symbol);
  const fact = featureless(transcription, id);
  if (LOOKALIKES.has(symbol)) return `${fact} Did you mean ${LOOKALIKES.get(symbol)}?`;
  if (letters.length > 2 && letters.every((letter) => CHART.has(letter))) {
    return `${fact} Spaces separate segments; put # between words.`;
  }
  return fact;
}

/** One warning for each symbol with no features, at the first row that has it. */
export function unknownSymbols(
  transcription: Transcription,
  lexicons: Lexicon[],
  rowOf: (word: number) => number,
): Warning[] {
  const waiting = transcription.alphabet.vectors.map(
    (vector, id) => !vector && id >= FIRST_SEGMENT,
  );
  const warnings: Warning[] = [];
  if (!waiting.includes(true)) return warnings;
  for (let w = 0; w < lexicons[0].size; w++) {
    for (const { cells, starts } of lexicons) {
      for (let i = starts[w]; i < starts[w + 1]; i++) {
        const id = cells[i] & ID;
        if (!waiting[id]) continue;
        waiting[id] = false;
        const row = rowOf(w);
        const message = `Row ${row}: ${describeUnknown(transcription, id)}`;
        warnings.push({ message, row, symbol: transcription.spell(id) });
      }
    }
  }
  return warnings;
}
