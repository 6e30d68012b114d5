import type { TableauData } from "../../learners/ranking/data.ts";
import type { Column, RankedCandidate, RankedTableau } from "../../learners/ranking/ranked.ts";
import { escapeHtml, escapeLatex, oneLine } from "../exports/escape.ts";

/** More violations than this are written as a number. */
const MOST_ASTERISKS = 6;

/** OTSoft's tab-separated layout, which has no place for fixed rankings or ranking values. */
export function writeOtsoft({ constraints, inputs }: TableauData): string {
  // These files are edited in spreadsheets, where an apostrophe keeps "-en" or "=a" as text.
  const cell = (text: string): string => {
    const safe = oneLine(text)
      .trim()
      .replace(/^[=+\-@]/, "'$&");
    return safe.startsWith('"') ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  const named = constraints.map((c) => (typeof c === "string" ? { name: c } : c));
  const rows = [
    ["", "", "", ...named.map(({ name }) => cell(name))],
    ["", "", "", ...named.map(({ name, short }) => cell(short || name))],
    ...inputs.flatMap(({ input, candidates }) =>
      candidates.map(({ output, freq, violations }, k) => [
        k === 0 ? cell(input) || "∅" : "",
        cell(output) || "∅",
        // As text, 1.234 could mean a thousand and more; 1.2340 cannot.
        ...[freq, ...violations].map((count) =>
          String(count || "").replace(/^[1-9]\d{0,2}\.\d{3}$/, "$&0"),
        ),
      ]),
    ),
  ];
  return rows.map((row) => `${row.join("\t")}\r\n`).join("");
}

interface Cell {
  text: string;
  /** It comes after the candidate's fatal violation. */
  shaded?: boolean;
  fatal?: boolean;
}

/** A tableau as plain cells: a hand, a form, the constraints, and then any figures. */
interface Grid {
  /** The headings, and under them any ranking values or weights. */
  head: string[][];
  body: Cell[][];
  /** By column: it is in the same stratum as the one before it. */
  unranked: boolean[];
}

const FIGURES = [
  ["penalty", "Penalty"],
  ["probability", "Predicted"],
  ["observed", "Observed"],
] as const;

function gridOf({ input, columns, candidates }: RankedTableau): Grid {
  const isStrict = candidates[0].probability === undefined;
  const agrees = candidates.every(
    ({ optimal, observed }) => observed === undefined || observed === Number(optimal),
  );
  const figures = FIGURES.filter(
    ([key]) => candidates[0][key] !== undefined && !(isStrict && agrees),
  );
  const row = (text: (column: Column) => string): string[] => columns.map(text);
  const head = [
    ["", input, ...row(({ name, short }) => short ?? name), ...figures.map(([, title]) => title)],
  ];
  if (!isStrict)
    head.push(["", "", ...row(({ value = 0 }) => value.toFixed(2)), ...figures.map(() => "")]);
  const body = candidates.map((candidate) => [
    { text: candidate.optimal ? "☞" : "" },
    { text: candidate.output },
    ...columns.map((_, i) => ({
      text: marksOf(candidate, i),
      shaded: i > (candidate.fatal?.column ?? Infinity),
      fatal: i === candidate.fatal?.column,
    })),
    ...figures.map(([key]) => ({ text: Number(candidate[key]).toFixed(3) })),
  ]);
  const unranked = head[0].map(
    (_, i) => i > 2 && i < columns.length + 2 && columns[i - 2].stratum === columns[i - 3].stratum,
  );
  return { head, body, unranked };
}

function marksOf({ violations, fatal, penalty }: RankedCandidate, column: number): string {
  const count = violations[column];
  const mark = fatal?.column === column ? "!" : "";
  if (count === 0) return "";
  if (penalty !== undefined || count > MOST_ASTERISKS || !Number.isInteger(count))
    return `${count}${mark}`;
  const before = mark ? Number(fatal?.mark) : count;
  return "*".repeat(before) + mark + "*".repeat(count - before);
}

function asText({ head, body, unranked }: Grid): string {
  const rows = [...head, ...body.map((row) => row.map(({ text }) => text))].map((row) =>
    row.map(oneLine),
  );
  const widthOf = (text: string): number => [...text.replace(/\p{M}/gu, "")].length;
  const widths = rows[0].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[i])), 1),
  );
  const rule = (i: number): string => (i === 0 ? "" : i === 1 ? " " : unranked[i] ? " ┆ " : " │ ");
  const lines = rows.map((row) =>
    row
      .map((text, i) => rule(i) + text + " ".repeat(widths[i] - widthOf(text)))
      .join("")
      .trimEnd(),
  );
  const divider = widths
    .map((width, i) => rule(i).replace(/[┆│]/, "┼").replaceAll(" ", "─") + "─".repeat(width))
    .join("");
  return `${lines.toSpliced(head.length, 0, divider).join("\n")}\n`;
}

function asHtml({ head, body, unranked }: Grid): string {
  const cell = (tag: string, { text, shaded, fatal }: Cell, i: number): string => {
    const classes = [unranked[i] && "unranked", shaded && "shaded", fatal && "fatal"].filter(
      Boolean,
    );
    const attributes = classes.length > 0 ? ` class="${classes.join(" ")}"` : "";
    return `<${tag}${attributes}>${escapeHtml(text)}</${tag.slice(0, 2)}>`;
  };
  const heads = head.map(
    (row, r) =>
      `<tr>${row.map((text, i) => cell(r === 0 && i > 0 ? 'th scope="col"' : "td", { text }, i)).join("")}</tr>`,
  );
  const rows = body.map(
    (row) =>
      `<tr${row[0].text ? ' class="optimal"' : ""}>${row.map((item, i) => cell(i === 1 ? 'th scope="row"' : "td", item, i)).join("")}</tr>`,
  );
  return [
    '<table class="tableau">',
    "<thead>",
    ...heads,
    "</thead>",
    "<tbody>",
    ...rows,
    "</tbody>",
    "</table>",
    "",
  ].join("\n");
}

function asLatex({ head, body, unranked }: Grid): string {
  const line = (cells: string[]): string => `${cells.join(" & ")} \\\\`;
  const cell = ({ text, shaded }: Cell, i: number): string =>
    i === 0 ? text && "\\ding{43}" : (shaded ? "\\cellcolor[gray]{0.9}" : "") + escapeLatex(text);
  const columns = unranked
    .slice(2)
    .map((same) => (same ? ":c" : "|c"))
    .join("");
  return [
    "% Needs \\usepackage{pifont,colortbl,arydshln}, in that order.",
    `\\begin{tabular}{|rl|${columns}|}`,
    "\\hline",
    ...head.map((row) => line(row.map(escapeLatex))),
    "\\hline\\hline",
    ...body.map((row) => `${line(row.map(cell))} \\hline`),
    "\\end{tabular}",
    "",
  ].join("\n");
}

const WRITERS = { text: asText, html: asHtml, latex: asLatex };

/** Draws a tableau, with a hand at each winner and "!" after each fatal violation. */
export function writeTableau(
  tableau: RankedTableau,
  format: keyof typeof WRITERS = "text",
): string {
  return WRITERS[format](gridOf(tableau));
}
