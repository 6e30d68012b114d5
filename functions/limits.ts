import { Budget, type Limits, PhonolearnError } from "../core/index.ts";

const MB = 1_000_000;

/** Limits on the work of one request. docs/limits.md says how they were chosen. */
const WORK: Limits = {
  steps: 450_000_000,
  memory: 32 * MB,
  wordLength: 200,
  inventory: 1000,
  featureRows: 10_000,
  features: 100,
  rules: 500,
};

/** Finding constraints in a word list is a longer search than any other, even for a small list. */
const WORD_LIST_STEPS = 1_100_000_000;

/** Limits on what a request may send and get back, each with its unit. */
const SIZES = {
  body: [16 * MB, "bytes in a request"],
  values: [1_000_000, "values or cells in a request"],
  depth: [32, "levels of nesting in JSON"],
  parts: [32, "parts in a form"],
  rows: [100_000, "pairs or words in a request"],
  form: [2000, "characters in a word"],
  featureText: [MB, "characters in a feature table"],
  constraintText: [100_000, "characters of constraints"],
  // A row of D1 holds 2 MB.
  model: [1.9 * MB, "bytes in a model"],
  response: [40 * MB, "bytes in a response"],
} as const;

type Size = keyof typeof SIZES;

export const LIMITS = {
  ...WORK,
  wordListSteps: WORD_LIST_STEPS,
  ...(Object.fromEntries(Object.entries(SIZES).map(([name, [most]]) => [name, most])) as Record<
    Size,
    number
  >),
};

/** The budget of one request. Give it the request, if that is one to learn. */
export function newBudget({ words }: { words?: unknown } = {}): Budget {
  return new Budget({ limits: words ? { ...WORK, steps: WORD_LIST_STEPS } : WORK });
}

export function overLimit(limit: Size): string {
  const [most, unit] = SIZES[limit];
  return `Over the limit of ${most.toLocaleString("en")} ${unit}.`;
}

export function checkSize(limit: Size, size: number, place: PhonolearnError["place"] = {}): void {
  if (size <= LIMITS[limit]) return;
  const row = place.row ? `Row ${place.row}: ` : "";
  const advice = "Send less at a time, or use the library or the command, which take more.";
  throw new PhonolearnError(`${row}${overLimit(limit)} ${advice}`, place, "limit");
}

/** Checks the sizes in a request that is not yet validated, before any of it is copied or segmented. */
export function checkRequest(request: Record<string, unknown>): void {
  let rows = 0;
  for (const field of ["pairs", "words", "test"]) {
    const items = request[field];
    if (!Array.isArray(items)) continue;
    rows += items.length;
    checkSize("rows", rows, { field });
    const i = items.findIndex((item) => longestForm(item) > LIMITS.form);
    if (i >= 0)
      checkSize("form", Infinity, { field: `${field}.${i}`, row: Number(items[i].row) || i + 1 });
  }
  checkSize("featureText", lengthOf(request.features), { field: "features" });
  for (const settings of [request, ...(Array.isArray(request.learners) ? request.learners : [])]) {
    checkSize("constraintText", lengthOf(settings?.constraints), { field: "constraints" });
  }
}

function longestForm(item: unknown): number {
  if (typeof item !== "object" || item === null) return lengthOf(item);
  const { ur, sr, word } = item as Record<string, unknown>;
  return Math.max(lengthOf(ur), lengthOf(sr), lengthOf(word));
}

function lengthOf(value: unknown): number {
  return typeof value === "string" ? value.length : 0;
}
