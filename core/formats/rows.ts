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
/** Where a pair's arrow can stand. One further on belongs to a note. */
const BEFORE_SURFACE = /^[^\t;,]*[\t;,]?\s*\P{L}{0,3}/u;
const DELIMITERS = ["\t", ";", ",", "|"];

/** Splits text into cells. Set `spaces` if no cell can hold one, so that they may part the cells. */
export function readRows(text: string, { spaces = false } = {}): Table {
  const top = text.replace(/^\n+/, "").split("\n", 10 * SAMPLE);
  const lines = top
    .filter((line) => /[^\s,;]/.test(line))
    .slice(0, SAMPLE)
    .map((line) => line.slice(0, 2000));
  const arrows = lines.filter((line) => ARROW.test(BEFORE_SURFACE.exec(line)?.[0] ?? ""));
  if (2 * arrows.length >= lines.length && arrows.length > 0) {
    return { rows: text.split("\n").map(splitAtArrow), delimiter: "→" };
  }
  const delimiter = delimiterOf(lines);
  if (!delimiter && (spaces || spacesPartCells(lines))) {
    // Data have three such cells at most, and one more is enough to show that a row has too many.
    const most = spaces ? undefined : 4;
    return { rows: text.split("\n").map((line) => line.trim().split(/\s+/, most)), delimiter: " " };
  }
  // A space after each comma would hide the quotation mark that follows it.
  const padded =
    delimiter && lines.find((line) => line.includes(delimiter))?.split(delimiter)[1][0] === " ";
  const rows = splitCells(
    padded ? text.replaceAll(`${delimiter} "`, `${delimiter}"`) : text,
    delimiter ?? "\t",
  );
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
  // The marks are in order of trust: in ta;da;1,5 the comma is on as many lines as the semicolon.
  return DELIMITERS.find((mark, i) => counts[i] > 0 && (mark === "\t" ? 2 : 1) * counts[i] >= most);
}

function splitCells(text: string, delimiter: string): string[][] {
  const parse = (part: string) => Papa.parse<string[]>(part, { delimiter, newline: "\n" });
  const { data, errors } = parse(text);
  if (errors.length === 0) return data;
  // A quotation mark that is never closed is X-SAMPA's stress mark.
  return text.split("\n").map((line) => {
    const parsed = line.includes('"') ? parse(line) : undefined;
    return parsed?.errors.length === 0 ? parsed.data[0] : line.split(delimiter);
  });
}

/** Spaces part segments, unless they stand between whole words or beside a count. */
function spacesPartCells(lines: string[]): boolean {
  const body = lines.slice(lines.length > 1 ? 1 : 0).map((line) => line.trim().split(/\s+/));
  const most = (test: (tokens: string[]) => boolean): boolean =>
    body.filter(test).length > 0.8 * body.length;
  const isNumber = (token: string): boolean => /^\d[\d.]*$/.test(token);
  const isWord = (token: string): boolean => (token.match(/\p{Ll}/gu)?.length ?? 0) > 2;
  if (most((tokens) => tokens.length === 2 && tokens.some(isNumber))) return true;
  const forms = body.flat().filter((token) => !isNumber(token));
  return (
    most((tokens) => tokens.filter((token) => !isNumber(token)).length === 2) &&
    2 * forms.filter(isWord).length > forms.length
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
