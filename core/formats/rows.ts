import Papa from "papaparse";

/** A file's cells, trimmed. Blank rows are kept, so `rows[i]` is a spreadsheet's row `i + 1`. */
export interface Table {
  rows: string[][];
  /** What parts the cells: a character, `→` for any arrow, or nothing in a plain list. */
  delimiter?: string;
  /** Headings that stand apart from the rows, as the keys of JSON records do. */
  header?: string[];
}

/** The rows that a file's layout is judged by. */
export const SAMPLE = 200;

// X-SAMPA writes an ejective as _>.
const ARROW = /[→⟶⇒➔]|-{1,2}>|=>|(?<!_)>/;
const DELIMITERS = ["\t", ";", ",", "|"];

export function readRows(text: string): Table {
  const lines = text
    .split("\n", 10 * SAMPLE)
    .filter((line) => /[^\s,;]/.test(line))
    .slice(0, SAMPLE);
  const arrows = lines.filter((line) =>
    ARROW.test(/^[^\t;,]*[\t;,]?\s*[^\p{L}]{0,3}/u.exec(line)?.[0] ?? ""),
  );
  if (2 * arrows.length >= lines.length && arrows.length > 0) {
    return { rows: text.split("\n").map(splitAtArrow), delimiter: "→" };
  }
  const delimiter = delimiterOf(lines);
  const rows = delimiter ? splitCells(text, delimiter) : splitList(text, lines);
  for (const row of rows) for (let i = 0; i < row.length; i++) row[i] = row[i].trim();
  return { rows, delimiter };
}

export function isBlank(row: string[]): boolean {
  return row.every((cell) => cell === "");
}

/** The mark on most lines. A title or a gloss may hold the others. */
function delimiterOf(lines: string[]): string | undefined {
  const unquoted = lines.map((line) => line.replace(/(?<=^|[\t;,])"[^"\t]*"(?=$|[\t;,])/g, "x"));
  const counts = DELIMITERS.map((mark) => unquoted.filter((line) => line.includes(mark)).length);
  const most = Math.max(...counts);
  // A tab is never part of a cell, so one is enough; a title can lack the mark that the data have.
  if (counts[0] > 0 && 2 * counts[0] >= most) return "\t";
  return most > 0
    ? DELIMITERS[counts.findIndex((count) => count > 0 && count >= most - 2 && 2 * count > most)]
    : undefined;
}

function splitCells(text: string, delimiter: string): string[][] {
  const parse = (part: string) => Papa.parse<string[]>(part, { delimiter, newline: "\n" });
  // A space after the delimiter would hide the quote that follows it.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = parse(tight);
  if (errors.length === 0) return data;
  // A quote that is never closed is X-SAMPA's stress mark.
  return tight.split("\n").map((line) => {
    const parsed = line.includes('"') ? parse(line) : undefined;
    return parsed?.errors.length === 0 ? parsed.data[0] : line.split(delimiter);
  });
}

/** Spaces part segments, unless they stand between whole words or before a count. */
function splitList(text: string, lines: string[]): string[][] {
  const most = (pattern: RegExp): boolean =>
    lines.filter((line) => pattern.test(line.trim())).length > 0.8 * lines.length;
  if (
    most(/^\S+\s+\d[\d.]*$|^\d+\s+\S+$/) ||
    (most(/^\S*\p{Ll}\S*\s+\S*\p{Ll}\S*(\s+\d[\d.]*)?$/u) && areWords(lines))
  ) {
    return text.split("\n").map((line) => line.trim().split(/\s+/));
  }
  return splitCells(text, "\t");
}

function areWords(lines: string[]): boolean {
  const tokens = lines.join(" ").match(/[^\s\d]+/g) ?? [];
  return (
    2 * tokens.filter((token) => (token.match(/\p{Ll}/gu)?.length ?? 0) > 2).length > tokens.length
  );
}

/** `3. kæt-z → kæts ‘cats’`: the number goes, and the gloss gets a cell of its own. */
function splitAtArrow(line: string): string[] {
  const arrow = ARROW.exec(line);
  if (!arrow) return line.split("\t").map((cell) => cell.trim());
  const left = line
    .slice(0, arrow.index)
    .trim()
    .replace(/^\(?\d+[.)]\s+|[;,]$/g, "");
  const right = line
    .slice(arrow.index + arrow[0].length)
    .trim()
    .replace(/^[;,]/, "");
  const gloss = /\s(?:['‘"“]([^'‘"“].*)['’"”]|\((.*)\))$/.exec(right.slice(-200));
  const rest = (gloss ? right.slice(0, -gloss[0].length) : right).trim().split(/[\t;]|,(?!\d)/);
  return [left, ...rest, ...(gloss ? [gloss[1] ?? gloss[2]] : [])].map((cell) => cell.trim());
}
