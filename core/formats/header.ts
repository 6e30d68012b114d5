import { isCount } from "./counts.ts";
import { isBlank } from "./rows.ts";

export const ROLES = ["ur", "sr", "word", "freq", "gloss"] as const;
export type Role = (typeof ROLES)[number];

/** A heading has one of these words. The first entry to match decides; a later `word` is vaguer. */
const HEADINGS: [Role | "other", RegExp][] = [
  ["freq", /^(freq|frequency|frequencies|counts?|tokens|occurrences|weight)$/],
  ["gloss", /^(gloss|glosses|meaning|translation|definition)$/],
  ["other", /^(notes?|comments?|remarks?|id|index|ortho|orthography|spelling|singular|plural)$/],
  ["ur", /^(urs?|ufs?|underlying|inputs?|phonemic|before|proto)$/],
  ["sr", /^(srs?|sfs?|surface|outputs?|phonetic|after|reflex)$/],
  ["word", /^(ipa|transcription|pronunciation|phono|phones|phonemes|segments|arpabet)$/],
  ["word", /^(words?|wordforms?|forms?|onsets?)$/],
];

/** A header is looked for among this many rows. */
const DEPTH = 30;

function headingOf(cell: string): number {
  if (cell.length > 60) return -1;
  const words =
    cell
      .replace(/([a-z])([A-Z][a-z])/g, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  // A form such as ur-a or ta.ur has a heading in it only by chance.
  if (words.length > 4 || (words.length > 1 && !/[\s_A-Z]|form/.test(cell))) return -1;
  return HEADINGS.findIndex(([, pattern]) => words.some((word) => pattern.test(word)));
}

/** For each role, the columns whose headings claim it best. */
export function claimsOf(header: string[]): Record<Role, number[]> {
  const headings = header.map(headingOf);
  const claims = ROLES.map((role) => {
    const best = HEADINGS.findIndex(([name], h) => name === role && headings.includes(h));
    return [role, headings.flatMap((h, column) => (h === best && h >= 0 ? [column] : []))];
  });
  return Object.fromEntries(claims);
}

/** Words with spaces between them, as in a title, and not a form with spaces between its segments. */
export function isProse(cell: string): boolean {
  const words = cell.slice(0, 500).split(/\s+/);
  return words.length > 1 && words.some((word) => /\p{L}\p{Ll}{3}/u.test(word));
}

export function filledCells(row: string[]): string[] {
  return row.filter((cell) => cell !== "");
}

/** The index of the header row, or −1. `names` are headings that the user gave. */
export function findHeader(rows: string[][], names: string[]): number {
  const top = [];
  for (let i = 0; i < rows.length && top.length < DEPTH; i++) if (!isBlank(rows[i])) top.push(i);
  const has = (row: string[], name: string): boolean => row.some((cell) => sameName(cell, name));
  if (names.length > 0) {
    const named = top.map((i) => names.filter((name) => has(rows[i], name)).length);
    if (named.some(Boolean)) return top[named.indexOf(Math.max(...named))];
  }
  const sure = top.find((i) => {
    const { ur, sr, word, freq, gloss } = claimsOf(rows[i]);
    const forms = ur.length + sr.length + word.length;
    return (
      (ur.length > 0 && sr.length > 0) ||
      (forms > 0 && freq.length + gloss.length > 0 && !rows[i].some(isCount))
    );
  });
  if (sure !== undefined) return sure;
  const width = Math.max(...top.map((i) => filledCells(rows[i]).length));
  const [first, ...rest] = top.filter((i) => !isTitle(rows[i], width));
  return first !== undefined &&
    looksLikeHeader(
      rows[first],
      rest.map((i) => rows[i]),
    )
    ? first
    : -1;
}

export function isTitle(row: string[], width: number): boolean {
  const cells = filledCells(row);
  if (/^sep=/i.test(cells[0])) return true;
  if (cells.length > 1) return cells.length !== width && cells.some(isProse);
  return (
    isProse(cells[0]) && (width > 1 || headingOf(cells[0]) < 0 || cells[0].split(" ", 3).length > 2)
  );
}

export function sameName(cell: string, name: string): boolean {
  return cell.toLowerCase() === name.trim().toLowerCase();
}

/** A first row that is unlike those below it. */
function looksLikeHeader(row: string[], below: string[][]): boolean {
  if (row.some(isCount) || below.length === 0) return false;
  const cells = filledCells(row);
  const headsCounts = (cell: string, c: number): boolean =>
    /^\p{L}[\p{L}\s_.]*$|^#$/u.test(cell) &&
    !/^(nan?|inf)$/i.test(cell) &&
    2 * below.filter((other) => isCount(other[c] ?? "")).length > below.length;
  if (row.some(headsCounts)) return true;
  // The pair ur → ur, or the word ur in a list, is data.
  if (cells.length > 1 && cells[0] === cells[1]) return false;
  const known = cells.filter((cell) => headingOf(cell) >= 0 && cell !== "ur");
  if (known.length > 0 && (headingOf(cells[0]) >= 0 || known.length > 1)) return true;
  const isTitled = (other: string[]): boolean =>
    filledCells(other).every((cell) => /^[A-Z][a-z]{2}/.test(cell));
  return isTitled(row) && !below.some(isTitled);
}

/** Lines a header up with its data, when it has an empty cell too many or lacks one for row numbers. */
export function alignHeader(header: string[], data: string[][]): string[] {
  const isEmpty = (column: number): boolean => data.every((row) => !row[column]);
  const last = header.findLastIndex((cell) => cell !== "");
  const gap = header.findLastIndex((cell, column) => cell === "" && column < last);
  if (gap >= 0 && isEmpty(last) && !isEmpty(gap)) return header.toSpliced(gap, 1);
  const numbered = data.every(
    (row) => row.length === header.length + 1 && isCount(row[0]) && row.at(-1),
  );
  return numbered && header[0] !== "" && !/^(freq|count|id|n|no)/i.test(header[0])
    ? ["", ...header]
    : header;
}

export function hasKnownHeading(header: string[]): boolean {
  return header.some((cell) => headingOf(cell) >= 0);
}
