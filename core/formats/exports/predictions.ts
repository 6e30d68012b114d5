import { PhonolearnError } from "../../base/errors.ts";
import type { WordRecord } from "../../models/model.ts";
import { toCsv } from "./escape.ts";
import type { Entry, Exported, Subject } from "./subject.ts";

type Cell = (record: WordRecord, entry: Entry) => string | number | undefined;

const COLUMNS: Record<string, Cell> = {
  word: ({ ur }) => ur,
  gloss: (_, { gloss }) => gloss,
  observed: (_, { sr }) => sr,
  predicted: ({ sr }) => sr,
  score: ({ score }) => score,
  variants: ({ variants }) =>
    variants?.map(({ sr, probability }) => `${sr} (${probability})`).join("; "),
  warnings: ({ warnings }) => warnings?.join(" "),
  error: ({ error }) => error,
};

/** A row for each word. A column that would be empty is left out. */
export function predictionTable({ model, words }: Subject): Exported {
  if (words.length === 0) {
    throw new PhonolearnError("A CSV export lists predictions, so it needs words.", {
      field: "words",
    });
  }
  const cells = Object.values(COLUMNS);
  const rows = words.map((entry) => {
    const record = model.explain(entry.ur, { trace: false });
    return cells.map((cell) => cell(record, entry));
  });
  const used = cells.map((_, k) => rows.some((row) => row[k] !== undefined));
  const table = [Object.keys(COLUMNS), ...rows].map((row) => row.filter((_, k) => used[k]));
  return { text: toCsv(table), warnings: [] };
}
