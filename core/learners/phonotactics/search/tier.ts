import { EDGE } from "../../../segments/cells.ts";
import type { SegmentSet } from "../../../segments/classes.ts";
import type { Transcription } from "../../../segments/transcription.ts";
import type { Entry } from "../sample.ts";
import { vowelsOf } from "./repairs.ts";

/** The words with only their vowels, where harmony is a ban on neighbours; `undefined` with under two vowels. */
export function vowelTier(
  transcription: Transcription,
  entries: Entry[],
): { tier: SegmentSet; entries: Entry[] } | undefined {
  const vowels = vowelsOf(transcription);
  if (vowels.length < 2) return undefined;
  const { features } = transcription.alphabet;
  const seen = new Set([EDGE, ...vowels]);
  return {
    tier: {
      symbols: [],
      classes: [[{ feature: features.names[features.column("syl")], value: "+" }]],
    },
    entries: entries.map((entry) => ({
      ...entry,
      cells: entry.cells.filter((id) => seen.has(id)),
    })),
  };
}
