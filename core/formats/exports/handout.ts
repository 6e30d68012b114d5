import type { Example, RuleEvidence } from "../../learners/rules/findings.ts";
import type { WordRecord } from "../../models/model.ts";
import { parseRule } from "../../rules/notation.ts";
import { writeTableau } from "../tableaux/write.ts";
import { escapeLatex } from "./escape.ts";
import { latexRule, RULE_COMMANDS } from "./latex-rule.ts";
import type { Entry, Exported, Subject } from "./subject.ts";
import { tableauxOf } from "./tableaux.ts";

const MOST_ROWS = 200;
const MOST_EXAMPLES = 4;
const MOST_DERIVATIONS = 5;

const PREAMBLE = String.raw`% Compile with xelatex.
\documentclass[11pt]{article}
\usepackage[margin=2.5cm]{geometry}
\usepackage{amsmath,booktabs,longtable,graphicx,fontspec}
% Without TeX's ligatures, apostrophes and hyphens in a form stay as they were typed.
\defaultfontfeatures[\rmfamily]{}
\IfFontExistsTF{Charis SIL}{\setmainfont{Charis SIL}}{%
  \IfFontExistsTF{Charis}{\setmainfont{Charis}}{\setmainfont{DejaVu Serif}}}
% A table that is read whole lines up on the first run.
\setcounter{LTchunksize}{250}
\setlength{\LTleft}{0pt}
\setlength{\parindent}{0pt}
${RULE_COMMANDS}`;

const FOR_TABLEAUX = String.raw`\usepackage{colortbl,arydshln}
% A small TeX installation lacks the font that pifont takes its hand from.
\IfFontExistsTF{DejaVu Sans}{\newcommand{\ding}[1]{{\fontspec{DejaVu Sans}\symbol{"261E}}}}{\usepackage{pifont}}
% Shrinks a tableau that is wider than the page.
\newcommand{\fitted}[1]{\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}\par\bigskip}`;

/** A whole document: the data, the grammar with its evidence, and sample derivations. */
export function handout({ model, title, words }: Subject): Exported {
  const isRules = model.toJSON().kind === "rules";
  const shown = words.slice(0, MOST_ROWS);
  const records = shown.map(({ ur }) => model.explain(ur));
  const items = model.grammar.map((line, i) =>
    isRules ? latexRule(parseRule(line)) + evidence(model.report?.rules?.[i]) : typeset(line),
  );
  const { unexplained: misses = [], arguments: reasons = [] } = model.report ?? {};
  // A report has chosen the words that tell most.
  const samples = model.report?.tableaux
    ? []
    : records.filter(({ error }) => !error).slice(0, MOST_DERIVATIONS);
  const tableaux = tableauxOf(
    model,
    samples.map(({ ur }) => ur),
    MOST_ROWS,
  );
  const sections = {
    Data: shown.length > 0 && model.toJSON().kind !== "tableaux" && dataTable(shown, records),
    [isRules ? "Rules, in order" : "Grammar"]:
      items.length > 0
        ? `\\begin{enumerate}\n${items.map((item) => `\\item ${item}\n`).join("")}\\end{enumerate}`
        : "Every word surfaces as it is.",
    Derivations: isRules && derivations(model.grammar, records),
    "Ranking arguments":
      reasons.length > 0 &&
      table(
        ["Ranking", "Input", "Winner", "Loser"],
        reasons.map(({ oneOf, below, input, winner, loser }) => [
          `${oneOf.join(" or ")} ≫ ${below.join(", ")}`,
          input,
          winner,
          loser,
        ]),
      ),
    Tableaux: tableaux.map((one) => `\\fitted{%\n${writeTableau(one, "latex")}}`).join("\n"),
    "Words the grammar gets wrong":
      misses.length > 0 &&
      table(
        ["Underlying", "Surface", "Predicted", "Gloss"],
        misses.map(({ ur, sr, predicted, gloss }) => [
          underlying(ur),
          surface(sr),
          `*${surface(predicted)}`,
          glossed(gloss),
        ]),
      ),
  };
  const body = Object.entries(sections).flatMap(([name, text]) =>
    text ? `\\section*{${name}}\n${text}` : [],
  );
  const parts = [
    tableaux.length > 0 ? `${PREAMBLE}\n${FOR_TABLEAUX}` : PREAMBLE,
    "\\begin{document}",
    `{\\LARGE\\bfseries ${escapeLatex(title)}\\par}`,
    ...body,
    "\\end{document}\n",
  ];
  const warnings =
    words.length > shown.length
      ? [`The handout lists the first ${MOST_ROWS} of ${words.length} words.`]
      : [];
  return { text: parts.join("\n\n"), warnings };
}

const bare = (form: string): string => form.trim().replace(/^[/[](.*)[/\]]$/, "$1");
const underlying = (form: string): string => `/${bare(form)}/`;
const surface = (form: string): string => `[${bare(form)}]`;
const glossed = (gloss?: string): string =>
  !gloss || /^['‘"“]/.test(gloss) ? (gloss ?? "") : `‘${gloss}’`;

/** Text fonts lack the sign for domination. */
function typeset(line: string): string {
  return escapeLatex(line).replaceAll("≫", "$\\gg$");
}

/** Columns with no content are left out. */
function table(header: string[], rows: string[][]): string {
  const used = header.map((_, k) => rows.some((row) => row[k]));
  const line = (row: string[]): string =>
    `${row
      .filter((_, k) => used[k])
      .map(typeset)
      .join(" & ")} \\\\`;
  return [
    `\\begin{longtable}{@{}${"l".repeat(used.filter(Boolean).length)}@{}}`,
    `\\toprule\n${line(header)}\n\\midrule`,
    ...rows.map(line),
    "\\bottomrule\n\\end{longtable}",
  ].join("\n");
}

function dataTable(words: Entry[], records: WordRecord[]): string {
  const scored = records.some(({ score }) => score !== undefined);
  const rows = words.map(({ ur, sr, gloss }, i) => {
    const { sr: predicted, score } = records[i];
    return [
      scored ? surface(ur) : underlying(ur),
      sr === undefined ? "" : surface(sr),
      sr !== undefined || predicted === undefined ? "" : surface(predicted),
      score?.toFixed(2) ?? "",
      glossed(gloss),
    ];
  });
  return table([scored ? "Word" : "Underlying", "Surface", "Predicted", "Score", "Gloss"], rows);
}

function evidence(rule: RuleEvidence | undefined): string {
  const list = (label: string, pairs: Example[] = []): string => {
    const shown = pairs.slice(0, MOST_EXAMPLES).map(({ ur, sr, gloss }) => {
      return `\\mbox{${escapeLatex(underlying(ur))} $\\rightarrow$ ${escapeLatex(surface(sr))}} ${escapeLatex(glossed(gloss))}`.trim();
    });
    return shown.length > 0
      ? `\n\\par{\\small\\raggedright ${label}: ${shown.join(", ")}\\par}`
      : "";
  };
  return list("Examples", rule?.examples) + list("Exceptions", rule?.counterexamples);
}

/** A column for each different path through the rules, the longest first. */
function derivations(grammar: string[], records: WordRecord[]): string | false {
  const paths = new Map<string, WordRecord>();
  for (const record of records) {
    const path = record.trace?.map(({ rule }) => rule).join("\n");
    if (path && !paths.has(path)) paths.set(path, record);
  }
  const chosen = [...paths.values()]
    .sort((a, b) => (b.trace?.length ?? 0) - (a.trace?.length ?? 0))
    .slice(0, MOST_DERIVATIONS);
  if (chosen.length === 0) return false;
  const waiting = chosen.map(({ trace = [] }) => [...trace]);
  const rows = grammar.map((rule, i) => [
    `Rule ${i + 1}`,
    ...waiting.map((steps) => (steps[0]?.rule === rule ? (steps.shift()?.form ?? "") : "—")),
  ]);
  return table(
    ["Underlying", ...chosen.map(({ ur }) => underlying(ur))],
    [...rows, ["Surface", ...chosen.map(({ sr = "" }) => surface(sr))]],
  );
}
