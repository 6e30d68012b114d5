import { locate, PhonolearnError } from "../base/errors.ts";
import type { FeatureTable } from "../segments/features.ts";
import { canonical } from "../segments/symbols.ts";
import { isBlank, readRows, SAMPLE } from "./rows.ts";
import { isValueRow, signOf } from "./signs.ts";
import { textOf } from "./text.ts";

/** Rows may leave cells out, so a small file could otherwise stand for a vast table. */
const MOST_CELLS = 2_000_000;

/** Reads segments in rows and features in columns, or the other way round, as textbooks print them. */
export function readFeatureTable(input: string | Uint8Array): FeatureTable {
  try {
    return tableFrom(readRows(textOf(input), { spaces: true }).rows);
  } catch (error) {
    throw locate(error, "Feature table", { field: "features" });
  }
}

/** The label of a row or of a column, and the indexes of its cell. */
interface Label {
  text: string;
  row: number;
  column: number;
}

function tableFrom(rows: string[][]): FeatureTable {
  const { across, down } = labelsOf(rows);
  if (across.length * down.length > MOST_CELLS) {
    const message = `it is over the limit of ${MOST_CELLS.toLocaleString("en")} cells.`;
    throw new PhonolearnError(message, {}, "limit");
  }
  const turned = wordiness(down) > 0.5 && wordiness(across) < 0.2;
  const [segments, features] = turned ? [across, down] : [down, across];
  const binary = down.every(({ row }) =>
    across.every(({ column }) => /^[01]$/.test(rows[row][column])),
  );
  const value = ({ row }: Label, { column }: Label): string => {
    const cell = rows[row][column];
    if (binary && cell === "0") return "-";
    return (
      signOf(cell) ?? fail({ text: cell, row, column }, "is not a feature value. Write +, - or 0.")
    );
  };

  const names = new Set<string>();
  for (const feature of features) {
    const name = feature.text.replace(/^\[(.+)\]$/, "$1").replace(/^(±|\+\/-)\s*(?=\S)/, "");
    if (names.has(name)) fail(feature, "is listed twice.");
    names.add(name);
  }
  const table = new Map<string, [string, string]>();
  for (const segment of segments) {
    const symbol = segment.text.replace(/^\/(.+)\/$|^\[(.+)\]$/, "$1$2");
    if (symbol.includes("\ufffd"))
      fail(segment, "was lost to a legacy encoding. Save the original as CSV UTF-8.");
    if (!/^\S{1,32}$/u.test(symbol)) fail(segment, "is not one symbol.");
    const values = features
      .map((it) => (turned ? value(it, segment) : value(segment, it)))
      .join("");
    const earlier = table.get(canonical(symbol));
    if (!earlier) table.set(canonical(symbol), [symbol.normalize("NFC"), values]);
    else if (earlier[1] !== values) fail(segment, "is listed twice, with different values.");
  }
  return { names: [...names], rows: [...table.values()] };
}

function labelsOf(rows: string[][]): { across: Label[]; down: Label[] } {
  const first = rows.findIndex(isValueRow);
  const top = rows.slice(0, Math.max(first, 0)).findLastIndex((row) => !isBlank(row.slice(1)));
  const body = rows.flatMap((cells, row) => (row > top && !isBlank(cells) ? [row] : []));
  const sample = body.slice(0, SAMPLE).map((row) => rows[row]);
  const isLabel = (cell?: string): boolean =>
    signOf(cell) === undefined && !/^\d+$/.test(cell ?? "");
  const corner = rows[first]?.findIndex(
    (_, c) => 2 * sample.filter((cells) => isLabel(cells[c])).length > sample.length,
  );
  if (top < 0 || corner < 0) {
    throw new PhonolearnError(
      "it needs a header of feature names, then a row for each segment with +, - or 0 in each cell.",
    );
  }
  // A header with no corner cell is one cell short, unless the segments stand in that last column.
  const end = rows[top].findLastIndex(Boolean);
  const short =
    rows[top][0] !== "" &&
    corner <= end &&
    2 * sample.filter((cells) => cells.length > end + 1 && cells[end + 1] !== "").length >
      sample.length;
  const header = short ? ["", ...rows[top]] : rows[top];

  // A column with text in it but no value is a description.
  const hasValues = new Map<number, boolean>();
  for (const row of body) {
    for (const [column, text] of rows[row].entries()) {
      if (text === "" || column === corner) continue;
      if (column > corner && !header[column])
        fail({ text, row, column }, "has no heading above it.");
      if (!hasValues.get(column)) hasValues.set(column, signOf(text) !== undefined);
    }
  }
  const across = header.flatMap((text, column) =>
    column !== corner && text && hasValues.get(column) !== false
      ? [{ text, row: top, column }]
      : [],
  );
  const down = body.map((row) => ({ text: rows[row][corner] ?? "", row, column: corner }));
  for (const label of down) if (label.text === "") fail(label, "names nothing. Fill the cell in.");
  return { across, down };
}

/** The share of labels that look like names of features. */
function wordiness(labels: Label[]): number {
  return labels.filter(({ text }) => /[a-z]{3}/i.test(text)).length / labels.length;
}

function fail({ text, row, column }: Label, fault: string): never {
  const place = { row: row + 1, column: column + 1 };
  throw new PhonolearnError(
    `row ${place.row}, column ${place.column}: ${JSON.stringify(text.slice(0, 20))} ${fault}`,
    place,
  );
}
