import { FIRST_SEGMENT } from "../../../segments/cells.ts";
import { isNucleus } from "../../../segments/symbols.ts";
import type { Stage } from "./replacement.ts";
import { MORPHEME_MARK, nameOf, quote, STRESS_MARK, stressOf, union } from "./symbols.ts";

const STRESSES = ["ˈ", "ˌ"];
const compose = (steps: (string | false | undefined)[]): string =>
  steps.flatMap((step) => (step ? `[${step}]` : [])).join("\n  .o. ");

/** Defines `Read` and `Write`, which do in foma what a `Transcription` does around the rules. */
export function spellingOf(stage: Stage, inputs: number[], keepsMorphemes: boolean): string[] {
  const { transcription, segments } = stage;
  const { spaced } = transcription.saved;
  const set = (ids: number[]): string => union(ids.map((id) => nameOf(transcription, id)));
  const spell = (id: number): string => transcription.spell(id);
  const stressed = (ids: number[], mark: string): number[] =>
    ids.filter((id) => stressOf(spell(id)) === mark);
  const stresses = STRESSES.filter((mark) => stressed(segments, mark).length > 0);
  const hasStress = stresses.length > 0;
  const typed = inputs.filter((id) => id >= FIRST_SEGMENT && !stressOf(spell(id)));
  const decomposed = typed.map(spell).filter((text) => text !== text.normalize("NFD"));
  const allowed = [
    "Segment",
    '"."',
    '"#"',
    "Boundary",
    ...stresses.map(quote),
    ...(spaced ? ['" "'] : []),
  ];
  const bare = (id: number): string => quote(spell(id).slice(1));

  const read = [
    decomposed.length > 0 &&
      `${union(decomposed.map((text) => `${quote(text.normalize("NFD"))}:${quote(text)}`))} -> || _`,
    `${union(allowed)}+ | "∅":0`,
    spaced && "~$[Segment Segment]",
    spaced && '" " -> 0',
    `Boundary -> ${keepsMorphemes ? MORPHEME_MARK : 0}`,
    ...stresses.map((mark) => {
      const pairs = stressed(inputs, mark).map((id) => `${bare(id)}:${nameOf(transcription, id)}`);
      return `${union(pairs)} -> || ${quote(mark)} [\\Nucleus]* _`;
    }),
    hasStress && `${union(stresses.map(quote))} -> ${STRESS_MARK}`,
  ];
  const write = [
    keepsMorphemes && `${MORPHEME_MARK} -> 0`,
    ...(hasStress
      ? [
          `${STRESS_MARK} -> 0 || _ Margin* [${STRESS_MARK} | Nucleus - Stressed | .#.]`,
          `[..] -> ${STRESS_MARK} || [.#. | [.#.|Nucleus] Margin* ["."|"#"]] _ Consonant* Stressed ,
    Nucleus Consonant* _ Consonant Stressed , Nucleus _ Stressed`,
          ...stresses.map(
            (mark) =>
              `${STRESS_MARK} -> ${quote(mark)} || _ Margin* ${set(stressed(segments, mark))}`,
          ),
          `${union(stresses.flatMap((mark) => stressed(segments, mark)).map((id) => `${nameOf(transcription, id)}:${bare(id)}`))} -> || _`,
        ]
      : []),
    spaced && `[..] -> " " || ${hasStress ? `\\${union(stresses.map(quote))}` : "?"} _ ?`,
    '?+ | 0:"∅"',
  ];
  const marks = [...(keepsMorphemes ? [MORPHEME_MARK] : []), ...(hasStress ? [STRESS_MARK] : [])];
  const definitions = {
    Segment: set(typed),
    Boundary: '["-"|"+"|"="]',
    ...(stage.marked && { Mark: union(marks) }),
    ...(hasStress && {
      Nucleus: set(segments.filter((id) => isNucleus(spell(id)))),
      Stressed: set(segments.filter((id) => stressOf(spell(id)))),
      Margin: "\\[Nucleus|Mark]",
      Consonant: 'Margin - ["."|"#"]',
    }),
    Read: compose(read),
    Write: compose(write),
  };
  return Object.entries(definitions).map(([name, body]) => `define ${name} ${body} ;`);
}
