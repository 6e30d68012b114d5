import { readData, readFeatureTable, readRows } from "../../../core/formats/index.ts";
import { type DataKind, dataKindOf, type LearnRequest, learners } from "../../../core/index.ts";
import type { Sheet } from "../sheet.ts";

export interface Reading {
  kind: DataKind;
  count: number;
  /** What each column was taken for. */
  columns: Record<string, string>;
}

/** The sheet's data with its features and constraints, but no learner. */
export function dataOf({ data, columns, decimal, features, constraints }: Sheet): LearnRequest {
  return {
    ...readData(data, { columns, decimal: decimal || undefined, features }),
    ...(features.trim() && { features }),
    ...(constraints.trim() && { constraints }),
  };
}

export function readingOf(request: LearnRequest): Reading {
  const { pairs, words, tableaux, source } = request;
  const count = (pairs ?? words ?? tableaux?.inputs)?.length ?? 0;
  return { kind: dataKindOf(request) ?? "pairs", count, columns: source?.columns ?? {} };
}

/** A learner chosen for other data gives way to the default, with its options. */
export function withLearner(
  request: LearnRequest,
  { learner, options, seed }: Sheet,
): LearnRequest {
  const kind = dataKindOf(request) ?? "pairs";
  const fits = learners().some(({ name, data }) => name === learner && data.includes(kind));
  return { ...request, seed, ...(fits && { learner, options }) };
}

/** The top cell of each column, for choosing among them. */
export function headingsOf(data: string): string[] {
  const { rows } = readRows(data.slice(0, 20_000));
  return rows.reduce((widest, row) => (row.length > widest.length ? row : widest), []).slice(0, 50);
}

/** Whether a text reads as features and not as data; a tableau of zeros could pass for both. */
export function isFeatureTable(text: string): boolean {
  const reads = (read: (text: string) => unknown): boolean => {
    try {
      return !!read(text);
    } catch {
      return false;
    }
  };
  return reads(readFeatureTable) && !reads(readData);
}
