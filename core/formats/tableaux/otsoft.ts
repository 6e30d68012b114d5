import { PhonolearnError, type Warning } from "../../base/errors.ts";
import { soundsFaithful, type Tableau, type TableauData } from "../../learners/ranking/data.ts";
import { type DecimalMark, isCount, readCounts } from "../counts.ts";
import { isBlank, SAMPLE } from "../rows.ts";
import {
  arrangementOf,
  FIRST_CONSTRAINT,
  FREQUENCY,
  HAND,
  INPUT,
  type Line,
  layoutOf,
  MARKS,
  NOTES,
  OUTPUT,
} from "./layout.ts";

/** Reads the OTSoft layout or the one-header layout; `undefined` if the rows are in neither. */
export function readOtsoft(
  rows: string[][],
  decimal?: DecimalMark,
): { tableaux: TableauData; warnings: Warning[] } | undefined {
  const sample = rows.slice(0, SAMPLE).filter((cells) => cells.length > FIRST_CONSTRAINT);
  if (sample.length === 0) return undefined;
  const { keys, skipped, header: named } = arrangementOf(sample);
  const titleRows = named ? rows.indexOf(named) : 0;
  const arranged = (cells: string[]): string[] => [
    ...keys.map((column) => cells[column] ?? ""),
    ...cells.filter((_, column) => !skipped.has(column)),
  ];
  const linesOf = (some: string[][]): Line[] =>
    some
      .map((cells, i) => ({ cells: arranged(cells).map(unguarded), row: i + 1 }))
      .filter(({ cells, row }) => row > titleRows && !isBlank(cells));
  const layout = layoutOf(linesOf(rows.slice(0, SAMPLE)));
  if (!layout) return undefined;
  const { header, short, start } = layout;
  const third = header.cells[FREQUENCY];
  if (third.startsWith("*") || soundsFaithful(third)) {
    fail(
      header.row,
      `the third column must hold frequencies, not the constraint ${third}. Put in a column with 1 for each winner.`,
    );
  }
  const headings = new Set([header, short].map((line) => line?.cells.join("\t").trimEnd()));
  const body = linesOf(rows)
    .slice(start)
    .filter(({ cells }) => !headings.has(cells.join("\t").trimEnd()));
  const nameAt = (column: number): string => header.cells[column] || short?.cells[column] || "";
  const width = Math.max(header.cells.length, short?.cells.length ?? 0);
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) => column >= FIRST_CONSTRAINT && nameAt(column) && !NOTES.test(nameAt(column)),
  );
  const constraints = columns.map((column) => {
    const [name, brief] = [nameAt(column), short?.cells[column]];
    return brief && brief !== name ? { name, short: brief } : name;
  });
  const candidates = body.filter(({ cells }) => !isBlank(cells.slice(OUTPUT)));
  for (const { cells, row } of candidates) {
    if (!cells[OUTPUT])
      fail(row, "there is no candidate in the second column. Write ∅ for an empty one.");
    const stray = cells.findIndex(
      (cell, column) => cell !== "" && column >= FIRST_CONSTRAINT && !nameAt(column),
    );
    if (stray >= 0)
      fail(
        row,
        `"${cells[stray].slice(0, 40)}" is in a column with no constraint's name above it.`,
      );
  }
  const freqs = readCounts(
    candidates.map(({ cells }) => (HAND.test(cells[FREQUENCY]) ? "1" : (cells[FREQUENCY] ?? ""))),
    candidates.map(({ row }) => row),
    decimal,
  );
  const counts = columns.map((column) => violationsIn(candidates, column, nameAt(column), decimal));
  const read = candidates.map(({ cells, row }, k) => ({
    output: cells[OUTPUT].normalize("NFC"),
    ...(freqs[k] && { freq: freqs[k] }),
    violations: counts.map((column) => column[k]),
    row,
  }));
  const { inputs, warnings } = grouped(body, read);
  if (inputs.length === 0)
    fail(header.row, "there are constraints here, but no candidates below them.");
  return { tableaux: { constraints, inputs }, warnings };
}

function fail(row: number, message: string): never {
  throw new PhonolearnError(`Row ${row}: ${message}`, { field: "tableaux", row });
}

/** Without the apostrophe that keeps a spreadsheet from taking a cell for a formula. */
function unguarded(cell: string): string {
  return cell[0] === "'" && /^'[=+\-@]/.test(cell) ? cell.slice(1) : cell;
}

function violationsIn(
  lines: Line[],
  column: number,
  name: string,
  decimal?: DecimalMark,
): number[] {
  const cells = lines.map(({ cells, row }) => {
    const cell = cells[column] ?? "";
    if (cell === "" || (cell.length === 1 && cell >= "0" && cell <= "9")) return cell;
    if (MARKS.test(cell)) return String(cell.match(/[*∗＊]/g)?.length ?? Number(cell === "!"));
    const count = cell.replace(/!$/, "");
    return isCount(count)
      ? count
      : fail(
          row,
          `${name} has "${cell.slice(0, 40)}". Write violations as asterisks, or as a number of zero or more.`,
        );
  });
  return readCounts(
    cells,
    lines.map(({ row }) => row),
    decimal,
  ).map((count) => count ?? 0);
}

/** A blank input continues a tableau. Where every row names its input, the rows can be in any order. */
function grouped(
  lines: Line[],
  candidates: Tableau["candidates"],
): { inputs: Tableau[]; warnings: Warning[] } {
  const everyRow = lines.every(({ cells }) => cells[INPUT]);
  const tableaux: (Tableau & { row: number })[] = [];
  const byInput = new Map<string, (typeof tableaux)[0]>();
  let current: (typeof tableaux)[0] | undefined;
  let next = 0;
  for (const [i, { cells, row }] of lines.entries()) {
    const input = cells[INPUT].normalize("NFC");
    if (input && cells[INPUT] !== lines[i - 1]?.cells[INPUT]) {
      current = everyRow ? byInput.get(input) : undefined;
      // An input that comes back with a candidate that it already has is another tableau.
      if (
        !current ||
        current.candidates.some(({ output }) => output === candidates[next]?.output)
      ) {
        current = { input, candidates: [], row };
        tableaux.push(current);
        byInput.set(input, current);
      }
    }
    if (!current) fail(row, "the first candidate needs an input, in the first column.");
    if (candidates[next]?.row === row) current.candidates.push(candidates[next++]);
  }
  const warnings = tableaux
    .filter((tableau) => tableau.candidates.length === 0)
    .map(({ input, row }) => ({
      message: `Row ${row}: "${input.slice(0, 40)}" has no candidates, and was skipped.`,
      row,
    }));
  const inputs = tableaux
    .filter((tableau) => tableau.candidates.length > 0)
    .map(({ row, ...tableau }) => tableau);
  return { inputs, warnings };
}
