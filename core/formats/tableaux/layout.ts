import { isCount } from "../counts.ts";

export const INPUT = 0;
export const OUTPUT = 1;
export const FREQUENCY = 2;
export const FIRST_CONSTRAINT = 3;

/** Asterisks, with the mark of a fatal violation or without; a dash or a tick for none. */
export const MARKS = /^(?:[*∗＊!\s]*|[-–—✓✔])$/;
/** In place of a frequency, it marks the winner. */
export const HAND = /^[☞👉→✓✔]$/u;

/** The heading of a column that is no constraint. */
export const NOTES = /^(?:notes?|remarks?|comments?|gloss(?:es)?|meaning|source)$/i;

const KEY_HEADINGS = [
  /^(?:inputs?|ur|underlying(?: form)?)$/i,
  /^(?:outputs?|sr|surface(?: form)?|candidates?)$/i,
  /^(?:freq(?:uency)?|counts?|probability|observed|winners?)$/i,
];

/** A row that is not blank, with its number. */
export interface Line {
  cells: string[];
  row: number;
}

interface Layout {
  header: Line;
  short?: Line;
  /** The index of the first line after them. */
  start: number;
}

/** Titles and notes may take up this many rows above the names. */
const HEADER_ROWS = 20;

/** The columns of the input, the candidate and the frequency, and all that hold no violations. `header` names them. */
export function arrangementOf(rows: string[][]): {
  keys: number[];
  skipped: Set<number>;
  header?: string[];
} {
  for (const cells of rows.slice(0, HEADER_ROWS)) {
    const keys = KEY_HEADINGS.map((heading) => cells.findIndex((cell) => heading.test(cell)));
    if (!keys.includes(-1)) return { keys, skipped: new Set(keys), header: cells };
  }
  const indents = rows
    .map((cells) => cells.findIndex((cell) => cell !== ""))
    .filter((indent) => indent >= 0);
  const margin = Math.min(...indents);
  // OTSoft's names stand alone in their row. Of the columns before them, any empty ones are extra.
  const names = indents
    .slice(0, HEADER_ROWS)
    .find(
      (indent) =>
        indent >= FIRST_CONSTRAINT &&
        (indent === indents[0] || indent >= margin + FIRST_CONSTRAINT),
    );
  const before = Array.from(
    { length: names ?? (indents.length > 0 ? margin : 0) + FIRST_CONSTRAINT },
    (_, column) => column,
  );
  const empty = before.filter((column) => rows.every((cells) => !cells[column]));
  const extra = new Set(empty.slice(0, before.length - FIRST_CONSTRAINT));
  const keys = before.filter((column) => !extra.has(column)).slice(0, FIRST_CONSTRAINT);
  return { keys, skipped: new Set([...extra, ...keys]) };
}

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
  return isOtsoft || areTableaux(header, lines.slice(layout.start)) ? layout : undefined;
}

function isHeading(line: Line): boolean {
  return !isCount(line.cells[FREQUENCY] ?? "") && marksOf(line).some((cell) => !isMarks(cell));
}

/** Under headings, a table of pairs can look the same. In tableaux, most inputs have rival outputs. */
function areTableaux(header: Line, body: Line[]): boolean {
  const columns = [...header.cells.keys()]
    .slice(FIRST_CONSTRAINT)
    .filter((column) => header.cells[column] && !NOTES.test(header.cells[column]));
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
    most(
      body.flatMap(({ cells }) => columns.flatMap((column) => cells[column] || [])),
      isMarks,
    )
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
