import { PhonolearnError } from "../base/errors.ts";

export type DecimalMark = "." | ",";

const SPELLINGS: Record<DecimalMark, RegExp> = {
  ".": /^\+?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{2})*(?:[,\s'’]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?%?$/i,
  ",": /^\+?(?:(?:\d+|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,\d*)?|,\d+)(?:e[-+]?\d+)?%?$/i,
};

/** An exponent never follows thousands that are grouped. */
const GROUPED_EXPONENT = { ".": /,.*e/i, ",": /\..*e/i };

function fits(cell: string, mark: DecimalMark): boolean {
  return SPELLINGS[mark].test(cell) && !GROUPED_EXPONENT[mark].test(cell);
}

export function isCount(cell: string): boolean {
  return fits(cell, ".") || fits(cell, ",");
}

/** Reads a column of counts. `rows` are their row numbers. A blank cell gives no count. */
export function readCounts(
  cells: string[],
  rows: number[],
  decimal?: DecimalMark,
): (number | undefined)[] {
  let mark = decimal;
  return cells.map((cell, i) => {
    if (cell === "") return undefined;
    let count = Number(cell);
    if (!/^\d+$/.test(cell)) {
      mark ??= decimalMarkOf(cells, rows);
      const digits = cell.replace(mark === "." ? /[,\s'’%]/g : /[.\s'’%]/g, "").replace(",", ".");
      count = fits(cell, mark) ? Number(digits) : Number.NaN;
    }
    if (Number.isFinite(count)) return count;
    const message = `Row ${rows[i]}: the count "${cell.slice(0, 40)}" is not a number of zero or more, written like the others.`;
    throw new PhonolearnError(message, { field: "freq", row: rows[i] });
  });
}

/** One count that can be read in only one way settles the whole column. */
function decimalMarkOf(cells: string[], rows: number[]): DecimalMark {
  let doubt = -1;
  for (const [i, cell] of cells.entries()) {
    const point = fits(cell, ".");
    if (point !== fits(cell, ",")) return point ? "." : ",";
    if (point && doubt < 0 && /[.,]/.test(cell)) doubt = i;
  }
  if (doubt < 0) return ".";
  const cell = cells[doubt];
  const readings = `${cell.replace(/[.,]/, "")} or about ${Math.round(Number(cell.replace(",", ".")))}`;
  const message = `Row ${rows[doubt]}: the count ${cell} could be ${readings}. Set decimal to "." or ",", or save the counts with no thousands separator.`;
  throw new PhonolearnError(message, { field: "decimal", row: rows[doubt] });
}
