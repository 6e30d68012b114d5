import { locate, PhonolearnError } from "../base/errors.ts";
import type { FeatureTable } from "../segments/features.ts";
import { canonical } from "../segments/symbols.ts";
import { isBlank, readRows } from "./rows.ts";
import { textOf } from "./text.ts";

const VALUES = new Map([
  ...["+", "1", "+1", "＋"].map((cell) => [cell, "+"] as const),
  ...["-", "−", "–", "—", "‐", "‑", "-1", "−1"].map((cell) => [cell, "-"] as const),
  ...["0", "?", "", "±", "+/-", "∅", "NA", "n/a"].map((cell) => [cell, "0"] as const),
]);

function signOf(cell = ""): string | undefined {
  // A spreadsheet needs an apostrophe before a lone sign. A contour (-,+) counts by its start.
  return VALUES.get(cell) ?? VALUES.get(cell.replace(/^'|(?<=^[-+0])(,[-+0])+$/, ""));
}

function isValueRow(row: string[]): boolean {
  const values = row.slice(1).filter((cell) => cell !== "" && signOf(cell) !== undefined);
  return 2 * values.length >= row.filter((cell) => cell !== "").length - 1 && values.length > 0;
}

export function isFeatureTable(rows: string[][]): boolean {
  const top = rows.slice(0, 12);
  return (
    2 * top.filter((row) => row.filter((cell) => /^[-+−]$/.test(cell)).length > 1).length >
    top.length
  );
}

/** Reads segments in rows and features in columns, or the other way round, as textbooks print them. */
export function readFeatureTable(input: string | Uint8Array): FeatureTable {
  try {
    return tableFrom(readRows(textOf(input)).rows);
  } catch (error) {
    throw locate(error, "Feature table", { field: "features" });
  }
}

interface Line {
  label: string;
  /** Its index in the file. */
  at: number;
}

function tableFrom(rows: string[][]): FeatureTable {
  const first = rows.findIndex(isValueRow);
  const top = rows
    .slice(0, Math.max(first, 0))
    .findLastIndex((row) => row.filter(Boolean).length > 1 || (row[1] ?? "") !== "");
  if (top < 0)
    throw new PhonolearnError(
      "it needs a header of feature names, then a row for each segment with +, - or 0 in each cell.",
    );
  const body = rows.flatMap((row, at) => (at > top && !isBlank(row) ? [at] : []));
  const corner = rows[first].findIndex((cell) => cell !== "");
  // A header with no corner cell is one cell short.
  const short =
    rows[top][corner] !== "" &&
    rows[first].findLastIndex(Boolean) === rows[top].findLastIndex(Boolean) + 1;
  const header = short ? ["", ...rows[top]] : rows[top];

  const filled = new Map<number, { values: number; others: number }>();
  for (const at of body) {
    for (const [column, cell] of rows[at].entries()) {
      if (cell === "" || column <= corner) continue;
      if (!header[column]) fail(at, column, `"${cell.slice(0, 20)}" has no heading above it.`);
      const tally = filled.get(column) ?? { values: 0, others: 0 };
      tally[signOf(cell) === undefined ? "others" : "values"]++;
      filled.set(column, tally);
    }
  }
  // A column with no value in it, but text, is a description.
  const across = header.flatMap((label, at) =>
    at > corner && label && filled.get(at)?.values !== 0 ? [{ label, at }] : [],
  );
  const down = body.map((at) => ({
    at,
    label: rows[at][corner] || fail(at, corner, "the first cell is empty."),
  }));
  if (across.length * down.length > MOST_CELLS)
    throw new PhonolearnError(
      `it is over the limit of ${MOST_CELLS.toLocaleString("en")} cells.`,
      {},
      "limit",
    );
  const turned = wordiness(down) > 0.5 && wordiness(across) < 0.2;
  const [segments, features] = turned ? [across, down] : [down, across];
  const binary = body.every((at) => across.every((column) => /^[01]$/.test(rows[at][column.at])));
  const value = (row: number, column: number): string => {
    const cell = rows[row][column];
    return binary && cell === "0"
      ? "-"
      : (signOf(cell) ??
          fail(row, column, `"${cell.slice(0, 20)}" is not a feature value. Write +, - or 0.`));
  };
  const failAt = ({ at }: Line, ofSegment: boolean, message: string): never =>
    ofSegment === turned ? fail(top, at, message) : fail(at, corner, message);

  const names = new Set<string>();
  for (const feature of features) {
    const name = feature.label.replace(/^\[(.+)\]$/, "$1").replace(/^(±|\+\/-)\s*/, "");
    if (names.has(name)) failAt(feature, false, `the feature ${name} is listed twice.`);
    names.add(name);
  }
  const table = new Map<string, [string, string]>();
  for (const segment of segments) {
    const symbol = segment.label.replace(/^\/(.+)\/$|^\[(.+)\]$/, "$1$2").normalize("NFC");
    if (!/^[^\s\ufffd]{1,32}$/u.test(symbol))
      failAt(segment, true, `"${symbol.slice(0, 20)}" is not one symbol in UTF-8.`);
    const values = features
      .map(({ at }) => (turned ? value(at, segment.at) : value(segment.at, at)))
      .join("");
    const earlier = table.get(canonical(symbol));
    if (!earlier) table.set(canonical(symbol), [symbol, values]);
    else if (earlier[1] !== values)
      failAt(segment, true, `${symbol} is listed twice, with different values.`);
  }
  return { names: [...names], rows: [...table.values()] };
}

/** Rows may leave cells out, so a small file could otherwise stand for a vast table. */
const MOST_CELLS = 2_000_000;

/** The share of labels that look like names of features. */
function wordiness(lines: Line[]): number {
  return lines.filter(({ label }) => /[a-z]{3}/i.test(label)).length / lines.length;
}

function fail(row: number, column: number, message: string): never {
  throw new PhonolearnError(`row ${row + 1}, column ${column + 1}: ${message}`, {
    row: row + 1,
    column: column + 1,
  });
}
