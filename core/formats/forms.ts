import { PhonolearnError, type Warning } from "../base/errors.ts";
import type { LearnRequest } from "../request.ts";
import type { Pair, Word } from "../segments/corpus.ts";
import { assignColumns, type ColumnChoice, type Columns } from "./columns.ts";
import { type DecimalMark, isCount, readCounts } from "./counts.ts";
import {
  alignHeader,
  filledCells,
  findHeader,
  hasKnownHeading,
  isProse,
  isTitle,
  ROLES,
} from "./header.ts";
import { isBlank, SAMPLE, type Table } from "./rows.ts";

export interface FormOptions {
  /** Which column is which, where the file does not make it plain. */
  columns?: ColumnChoice;
  /** The decimal mark of the counts, where they do not make it plain. */
  decimal?: DecimalMark;
}

/** Reads a table of pairs or of words. Each row is taken, refused or named in a warning. */
export function readForms(
  { rows, delimiter, header: keys }: Table,
  { columns: choice = {}, decimal }: FormOptions,
  check: (form: string, row: number) => void,
): LearnRequest {
  const names = Object.values(choice).filter(
    (name) => typeof name === "string" && !/^\d+$/.test(name),
  );
  const at = keys ? -1 : findHeader(rows, names as string[]);
  const warnings: Warning[] = [];
  if (at >= 0 && names.length === 0 && !hasKnownHeading(rows[at]))
    warnings.push(leftOut(at + 1, "looks like a header"));
  const numbers = dataRows(rows, at, warnings);
  if (numbers.length === 0) {
    const cause =
      rows.length === 1 && rows[0].length > 4
        ? " It is all one line: were its line breaks lost?"
        : "";
    throw new PhonolearnError(`The file has no rows of data.${cause}`);
  }
  const sample = numbers.slice(0, SAMPLE).map((row) => rows[row - 1]);
  const header = at < 0 ? keys : alignHeader(rows[at], sample);
  const columns = assignColumns(header, sample, at < 0 ? numbers[0] : at + 1, choice);
  const { ur = -1, sr = -1, word, freq, gloss } = columns;
  const width =
    header?.length ??
    sample.map((row) => row.length).sort((a, b) => a - b)[(sample.length - 1) >> 1];
  const counts =
    freq === undefined
      ? []
      : readCounts(
          numbers.map((row) => rows[row - 1][freq] ?? ""),
          numbers,
          decimal,
        );

  const form = (row: number, column: number, side: string): string => {
    const text = rows[row - 1][column];
    if (text) check(text, row);
    else {
      const message = `Row ${row}: the ${side} is missing. Fill it in, write ∅ for the empty form, or remove the row.`;
      throw new PhonolearnError(message, { row, column: column + 1 });
    }
    return text;
  };
  // A comma or a space inside a cell shifts those after it, so a long row cannot be trusted.
  const strict = delimiter === "," || delimiter === " " || width === 1;
  const items = numbers.map((row, i) => {
    const cells = rows[row - 1];
    if (strict && cells.length > width && !isBlank(cells.slice(width))) {
      const fix =
        delimiter === ","
          ? "Put quotation marks around a cell that has a comma in it."
          : "Give every row the same columns, with tabs between them.";
      throw new PhonolearnError(
        `Row ${row} has more cells than the others, which have ${width}. ${fix}`,
        { row },
      );
    }
    const item: Partial<Pair & Word> =
      word === undefined
        ? { ur: form(row, ur, "underlying form"), sr: form(row, sr, "surface form") }
        : { word: form(row, word, "word") };
    if (counts[i] !== undefined) item.freq = counts[i];
    if (word === undefined && gloss !== undefined && cells[gloss]) item.gloss = cells[gloss];
    item.row = row;
    return item;
  });
  for (const [i, cells] of rows.slice(0, Math.max(at, 0)).entries()) {
    const forms = (word === undefined ? [ur, sr] : [word]).map((column) => cells[column]);
    if (forms.length > 1 && forms.every((text) => text && !isProse(text)))
      warnings.push(leftOut(i + 1, "stands above the header"));
  }
  const source = { columns: describe(columns, header), warnings };
  return word === undefined
    ? { pairs: items as Pair[], source }
    : { words: items as Word[], source };
}

/** The numbers of the rows that hold data. */
function dataRows(rows: string[][], header: number, warnings: Warning[]): number[] {
  const numbers: number[] = [];
  const width = Math.max(...rows.slice(0, SAMPLE).map((row) => filledCells(row).length));
  const headings = rows[header];
  for (let i = header + 1; i < rows.length; i++) {
    const cells = rows[i];
    if (cells[0] === "" && isBlank(cells)) continue;
    // Files that were joined repeat their header.
    if (headings?.length > 1 && cells[0] === headings[0] && cells.join() === headings.join())
      continue;
    if (/^(#|\/\/|%)/.test(cells[0]) && isProse(cells[0]))
      warnings.push(leftOut(i + 1, "looks like a comment"));
    else if (header < 0 && numbers.length === 0 && isTitle(cells, width))
      warnings.push(leftOut(i + 1, "looks like a title"));
    else numbers.push(i + 1);
  }
  const last = numbers[numbers.length - 1];
  if (
    /^(Total|TOTAL|Sum|SUM):?$/.test(rows[last - 1]?.find(Boolean) ?? "") &&
    rows[last - 1].some(isCount)
  ) {
    numbers.pop();
    warnings.push(leftOut(last, "looks like a total"));
  }
  warnings.splice(SAMPLE);
  return numbers;
}

function leftOut(row: number, reason: string): Warning {
  return { message: `Row ${row} ${reason}, so it was left out.`, row };
}

function describe(columns: Columns, header: string[] | undefined): Record<string, string> {
  const entries = ROLES.flatMap((role) => {
    const column = columns[role];
    return column === undefined ? [] : [[role, header?.[column] || `column ${column + 1}`]];
  });
  return Object.fromEntries(entries);
}
