import { PhonolearnError } from "../../base/errors.ts";
import { type RankedTableau, type Tableau, tableau } from "../../learners/ranking/public.ts";
import { writeOtsoft, writeTableau } from "../tableaux/write.ts";
import { escapeHtml } from "./escape.ts";
import type { Exported, Subject } from "./subject.ts";

export const RANKING_KINDS = ["tableaux", "constraints"];

/** The tableaux that a model was learned from; if it makes its own candidates, those of `words`. */
export function tableauxOf(
  model: Subject["model"],
  words: string[] = [],
  most = Infinity,
): RankedTableau[] {
  const { kind, inputs = [] } = model.toJSON() as { kind: string; inputs?: Tableau[] };
  if (!RANKING_KINDS.includes(kind)) return [];
  const wanted = kind === "tableaux" ? inputs : [...new Set(words)];
  if (model.report?.tableaux && (kind === "tableaux" || words.length === 0))
    return model.report.tableaux.slice(0, most);
  return wanted.slice(0, most).map((input) => tableau(model, input));
}

function allTableaux({ model, words }: Subject): RankedTableau[] {
  const tableaux = tableauxOf(
    model,
    words.map(({ ur }) => ur),
  );
  if (tableaux.length > 0) return tableaux;
  throw new PhonolearnError("This model draws a tableau for each word, so it needs words.", {
    field: "words",
  });
}

const STYLE = `body { font-family: "Charis SIL", serif }
table { border-collapse: collapse; margin: 1.5em 0; border: 1px solid }
th, td { padding: .2em .6em; border-top: 1px solid; font-weight: normal }
tr > :nth-child(n + 3) { border-left: 1px solid; text-align: center }
tr > .unranked:nth-child(n) { border-left-style: dashed }
.shaded { background: #e4e4e4 }`;

/** A page whose tables can be pasted into a word processor. */
export function tableauPage(subject: Subject): Exported {
  const title = escapeHtml(subject.title);
  const lines = [
    `<!doctype html>\n<meta charset="utf-8">\n<title>${title}</title>\n<style>\n${STYLE}\n</style>`,
    `<h1>${title}</h1>`,
    `<ol>${subject.model.grammar.map((line) => `<li>${escapeHtml(line)}</li>`).join("")}</ol>`,
    ...allTableaux(subject).map((one) => writeTableau(one, "html")),
  ];
  return { text: lines.join("\n"), warnings: [] };
}

/** The grammar's own winners stand in for observed frequencies. */
export function otsoftFile(subject: Subject): Exported {
  const tableaux = allTableaux(subject);
  const text = writeOtsoft({
    constraints: tableaux[0].columns,
    inputs: tableaux.map(({ input, candidates }) => ({
      input,
      candidates: candidates.map(({ output, violations, optimal, probability }) => ({
        output,
        violations,
        freq: Number((probability ?? Number(optimal)).toFixed(6)),
      })),
    })),
  });
  return {
    text,
    warnings: [
      "The frequencies are the grammar's predictions. The file holds no ranking or weights.",
    ],
  };
}
