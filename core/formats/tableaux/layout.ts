import { isCount } from "../counts.ts";

export const INPUT = 0;
export const OUTPUT = 1;
export const FREQUENCY = 2;
export const FIRST_CONSTRAINT = 3;

/** Asterisks, with the mark of a fatal violation or without; a dash or a tick for none. */
export const MARKS = /^(?:[*∗＊!\s]*|[-–—✓✔])$/;
/** In place of a frequency, it marks the winner. */
export const HAND = /^[☞👉→✓✔]$/u;

/** A row that is not blank, with its number. */
export interface Line {
  cells: string[];
  row: number;
}

export interface Layout {
  header: Line;
  short?: Line;
  /** The index of the first line after them. */
  start: number;
}

/** Titles and notes may take up this many rows above the names. */
const HEADER_ROWS = 20;

/** Finds the rows that name the constraints; `undefined` if these are not tableaux. */
export function layoutOf(lines: Line[]): Layout | undefined {
  const first = lines.slice(0, HEADER_ROWS).findIndex(isHeading);
  if (first < 0) return undefined;
  const [header, next] = lines.slice(first);
  const isOtsoft = !header.cells[OUTPUT] && !header.cells[FREQUENCY];
  const hasShort =
    next !== undefined &&
    isHeading(next) &&
    (!next.cells[OUTPUT] || (isOtsoft && !isFrequency(next.cells[FREQUENCY])));
  const layout = hasShort
    ? { header, short: next, start: first + 2 }
    : { header, start: first + 1 };
  return isOtsoft || areTableaux(lines.slice(layout.start)) ? layout : undefined;
}

function isHeading(line: Line): boolean {
  return !isCount(line.cells[FREQUENCY] ?? "") && marksOf(line).some((cell) => !isMarks(cell));
}

/** Under headings, a table of pairs can look the same. In tableaux, most inputs have rival outputs. */
function areTableaux(body: Line[]): boolean {
  const most = (cells: string[], test: (cell: string) => boolean): boolean =>
    cells.filter(test).length > 0.8 * cells.length;
  const inputs = new Set(body.map(({ cells }) => cells[INPUT]).filter((input) => input !== ""));
  const candidates = body.filter(({ cells }) => cells[OUTPUT] && !isCount(cells[OUTPUT]));
  const distinct = new Set(
    candidates.map(({ cells, row }) => `${cells[INPUT] || row}\t${cells[OUTPUT]}`),
  );
  return (
    inputs.size > 0 &&
    distinct.size >= 1.5 * inputs.size &&
    most(
      body.map(({ cells }) => cells[FREQUENCY] ?? ""),
      isFrequency,
    ) &&
    most(body.flatMap(marksOf), isMarks)
  );
}

function marksOf({ cells }: Line): string[] {
  return cells.slice(FIRST_CONSTRAINT).filter((cell) => cell !== "");
}

/** Loosely, so that a fault in a file of tableaux is reported as one. */
function isMarks(cell: string): boolean {
  return MARKS.test(cell) || isCount(cell.replace(/^[-−]|!$/g, ""));
}

function isFrequency(cell: string): boolean {
  return HAND.test(cell) || isMarks(cell);
}
