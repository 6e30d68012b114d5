import { locate } from "../../../base/errors.ts";
import type { SavedRules } from "../../../models/rules.ts";
import { parseRule } from "../../../rules/notation.ts";
import { type Rule, structuralDescription } from "../../../rules/rule.ts";
import { ID } from "../../../segments/cells.ts";
import { isNucleus } from "../../../segments/symbols.ts";
import { Transcription } from "../../../segments/transcription.ts";
import { oneLine } from "../escape.ts";
import type { Exported, Subject } from "../subject.ts";
import { casesOf } from "./expansion.ts";
import { replacementOf } from "./replacement.ts";
import { spellingOf } from "./spelling.ts";
import { stressOf } from "./symbols.ts";

/** A script whose one transducer maps underlying forms, on the upper side, to predictions. */
export function fomaScript({ model, title, words }: Subject): Exported {
  const saved = model.toJSON() as SavedRules;
  const transcription = new Transcription(saved.transcription);
  const rules = model.grammar.map((text) => parseRule(text));
  const readable = words
    .map(({ ur }) => ur)
    .filter((ur) => !model.explain(ur, { trace: false }).error);
  const inputs = inputSegments(transcription, rules, readable);
  const segments = new Set(inputs);
  const warnings: string[] = [];

  const expanded = rules.map((rule, i) => {
    if (rule.rate !== undefined && rule.rate > 0 && rule.rate < 1) {
      const outcome = rule.rate >= 0.5 ? "always" : "never";
      warnings.push(
        `foma has no rates, so rule ${i + 1} ${outcome} applies, as in the likeliest prediction.`,
      );
    }
    try {
      for (let size = 0; ; ) {
        size = segments.size;
        const cases =
          (rule.rate ?? 1) >= 0.5 ? casesOf(rule, transcription.alphabet, [...segments]) : [];
        for (const { output } of cases) for (const id of output) segments.add(id);
        // A rule that iterates must be able to see the segments that it makes.
        if (!rule.direction || segments.size === size) return cases;
      }
    } catch (error) {
      throw locate(error, `Rule ${i + 1}`, { line: i + 1 });
    }
  });

  const keepsMorphemes = rules.some(({ left, right }) => [...left, ...right].includes("+"));
  const marked = keepsMorphemes || [...segments].some((id) => stressOf(transcription.spell(id)));
  const stage = { transcription, segments: [...segments], marked };
  const names = rules.map((_, i) => `Rule${i + 1}`);
  const lines = [
    `# ${oneLine(title)}`,
    "# Compile: foma -l FILE -e 'save stack grammar.bin' -s",
    "# Run:     flookup -i -x grammar.bin < words.txt",
    "# A word with a symbol outside Segment gets no result.",
    ...warnings.map((warning) => `# ${warning}`),
    "",
    ...spellingOf(stage, inputs, keepsMorphemes),
    ...rules.map(
      (rule, i) =>
        `\n# ${oneLine(model.grammar[i])}\ndefine ${names[i]} ${replacementOf(rule, expanded[i], stage)} ;`,
    ),
    "",
    `define Rules ${names.join(" .o. ") || "?*"} ;`,
    ...(saved.transcription.finalDot ? finalDot(marked) : ["regex Read .o. Rules .o. Write ;"]),
  ];
  return { text: `${lines.join("\n")}\n`, warnings };
}

function finalDot(marked: boolean): string[] {
  const marks = marked ? " Mark*" : "";
  return [
    "# A final syllable boundary is understood where it is left out.",
    `define Open ?* \\["."|"#"${marked ? "|Mark" : ""}]${marks} ;`,
    `regex Read .o. [[~Open .o. Rules] | [Open 0:"." .o. Rules .o. "." -> 0 || _${marks} .#.]] .o. Write ;`,
  ];
}

/** The boundaries, the inventory, the user's table, and whatever the rules and the words name. */
function inputSegments(transcription: Transcription, rules: Rule[], words: string[]): number[] {
  const { alphabet, saved } = transcription;
  const ids = new Set(Array(alphabet.inventorySize).keys());
  const named = rules.flatMap((rule) => [...structuralDescription(rule), rule.tier]);
  for (const symbol of named.flatMap((set) => set?.symbols ?? [])) ids.add(alphabet.id(symbol));
  for (const word of words) for (const cell of transcription.cells(word)) ids.add(cell & ID);
  // A grammar written with no data has no inventory of its own, so it takes the whole chart.
  if (saved.features || (saved.open && words.length === 0)) {
    for (const symbol of alphabet.features.rows.keys()) ids.add(alphabet.id(symbol));
  }
  const spellings = Array.from(ids, (id) => transcription.spell(id));
  const stresses = new Set(spellings.flatMap((spelling) => stressOf(spelling) ?? []));
  for (const nucleus of stresses.size > 0 ? spellings.filter(isNucleus) : []) {
    for (const mark of ["", ...stresses])
      ids.add(alphabet.id(mark + nucleus.slice(stressOf(nucleus) ? 1 : 0)));
  }
  return [...ids];
}
