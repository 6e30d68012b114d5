import { PhonolearnError } from "../base/errors.ts";
import { isCount } from "./counts.ts";
import { claimsOf, ROLES, type Role, sameName } from "./header.ts";

/** The user's word on which column is which: a heading, or a number from 1. */
export type ColumnChoice = Partial<Record<Role, string | number>>;

/** Column indexes. Either `ur` and `sr` are set, or `word` is. */
export type Columns = Partial<Record<Role, number>>;

/** Parses `ur=Stem,sr=3`. */
export function parseColumns(text: string): ColumnChoice {
  const entries = text.split(/,(?=\s*\w+\s*=)/).map((part) => {
    const [, role, name] = /^\s*(\w+)\s*=(.+)$/.exec(part) ?? [];
    if (ROLES.includes(role as Role)) return [role, name.trim()];
    const message = `Columns are named as in ur=1,sr=Surface, not as "${part}". The roles are: ${ROLES.join(", ")}.`;
    throw new PhonolearnError(message, { field: "columns" });
  });
  return Object.fromEntries(entries);
}

/** What each column holds: by the user's choice, else by its heading, else by its contents. */
export function assignColumns(
  header: string[] | undefined,
  data: string[][],
  firstRow: number,
  choice: ColumnChoice,
): Columns {
  const width = Math.max(...data.map((row) => row.length));
  const cellsOf = (column: number): string[] => data.flatMap((row) => row[column] || []);
  const refuse = (cause: string): never => {
    const shown = (header ?? data[0])
      .slice(0, 8)
      .map((cell, c) => `${c + 1} "${cell.slice(0, 20)}"`);
    const fix = "Head them UR and SR (or Word, for a word list), or name them: columns ur=1,sr=2.";
    const message = `Row ${firstRow}: ${cause} The columns are ${shown.join(", ")}. ${fix}`;
    throw new PhonolearnError(message, { field: "columns", row: firstRow });
  };

  const columns: Columns = {};
  for (const role of ROLES) {
    const name = choice[role];
    if (name === undefined) continue;
    const headed = header?.findIndex((cell) => sameName(cell, String(name))) ?? -1;
    const column = headed >= 0 && typeof name === "string" ? headed : Number(name) - 1;
    if (!(Number.isInteger(column) && column >= 0 && column < width))
      refuse(`there is no column "${name}" for ${role}.`);
    if (Object.values(columns).includes(column)) refuse(`column "${name}" is named twice.`);
    columns[role] = column;
  }
  const isFree = (column: number): boolean => !Object.values(columns).includes(column);
  const claims = claimsOf(header ?? []);
  const claim = (role: Role): void => {
    const free = claims[role].filter(isFree);
    if (columns[role] !== undefined || free.length === 0) return;
    if (free.length > 1 && role !== "gloss") refuse(`several columns could be ${role}.`);
    columns[role] = free[0];
  };
  claim("freq");
  claim("gloss");
  if (columns.word === undefined) for (const role of ["ur", "sr"] as const) claim(role);
  else if (columns.ur !== undefined || columns.sr !== undefined)
    refuse("name either word, or ur and sr.");

  const used = Array.from({ length: Math.min(width, 100) }, (_, c) => c).filter(
    (c) => cellsOf(c).length > 0,
  );
  const numeric = used.filter((c) => 2 * cellsOf(c).filter(isCount).length > cellsOf(c).length);
  const texts = (): number[] => used.filter((c) => isFree(c) && !numeric.includes(c));
  const likeness = (a: number, b: number): number =>
    data.reduce((sum, row) => sum + overlap(row[a] ?? "", row[b] ?? ""), 0) / data.length;

  const side = columns.ur ?? columns.sr;
  if (side !== undefined && (columns.ur === undefined || columns.sr === undefined)) {
    const partners = texts().filter((c) => likeness(side, c) >= ALIKE && !claims.word.includes(c));
    if (partners.length === 1) columns[columns.ur === undefined ? "ur" : "sr"] = partners[0];
    else if (columns.ur !== undefined || partners.length > 1)
      refuse("only one side of the pairs can be found.");
    else [columns.word, columns.sr] = [side, undefined];
  } else if (side === undefined && columns.word === undefined) {
    claim("word");
    const free = texts();
    if (columns.word === undefined && free.length === 1) columns.word = free[0];
    else if (columns.word === undefined) {
      const pair =
        pairAmong(free, likeness, data.length) ??
        refuse(free.length === 0 ? "no column holds forms." : "the columns cannot be told apart.");
      // Slashes and brackets say which side is which.
      const reversed = data.every(
        (row) => row[pair[0]]?.startsWith("[") && row[pair[1]]?.startsWith("/"),
      );
      [columns.ur, columns.sr] = reversed ? pair.toReversed() : pair;
    }
  }
  if (header) {
    // As a heading N is a count, but as a first row it is a segment, so it is not among the headings.
    columns.freq ??= numeric.find((c) => isFree(c) && sameName(header[c] ?? "", "n"));
    return columns;
  }

  const counts = numeric.filter((c) => isFree(c) && !(c === used[0] && isNumbering(cellsOf(c))));
  if (columns.freq === undefined && counts.length > 1 && Object.keys(choice).length === 0)
    refuse("several columns could be the counts.");
  if (counts.length === 1) columns.freq ??= counts[0];
  columns.gloss ??= texts()[0];
  return columns;
}

/** Two forms of one word share at least this much of their letters; a word and its gloss do not. */
const ALIKE = 0.4;

function pairAmong(
  columns: number[],
  likeness: (a: number, b: number) => number,
  rows: number,
): number[] | undefined {
  if (columns.length === 2 && rows < 4) return columns;
  const few = columns.slice(0, 8);
  const pairs = few.flatMap((a, i) =>
    few.slice(i + 1).map((b) => ({ a, b, score: likeness(a, b) })),
  );
  const [best, next] = pairs.sort((p, q) => q.score - p.score);
  return best?.score >= ALIKE && best.score - (next?.score ?? 0) >= 0.3
    ? [best.a, best.b]
    : undefined;
}

/** Dice's coefficient over letters. */
function overlap(a: string, b: string): number {
  const [left, right] = [a, b].map(
    (form): string[] =>
      form
        .slice(0, 40)
        .normalize("NFD")
        .match(/[\p{L}\d]/gu) ?? [],
  );
  const total = left.length + right.length;
  let shared = 0;
  for (const letter of left) {
    const at = right.indexOf(letter);
    if (at >= 0) shared += right.splice(at, 1).length;
  }
  return total === 0 ? 0 : (2 * shared) / total;
}

function isNumbering(cells: string[]): boolean {
  return cells.every((cell, i) => i === 0 || Number(cell) === Number(cells[i - 1]) + 1);
}
