import { PhonolearnError } from "../base/errors.ts";
import type { LearnRequest } from "../request.ts";
import { damageCheck } from "./damage.ts";
import { readFeatureTable } from "./features.ts";
import { type FormOptions, readForms } from "./forms.ts";
import { isJson, parseJson, tableOf } from "./json.ts";
import { readRows } from "./rows.ts";
import { isFeatureTable } from "./signs.ts";
import { readTableaux } from "./tableaux/index.ts";
import { textOf } from "./text.ts";

export interface ReadOptions extends FormOptions {
  /** The text of the feature table that the data will be learned with. */
  features?: string;
}

/** Reads a file of pairs, words or tableaux into the fields of a request. For xlsx, see `fileText`. */
export function readData(input: string | Uint8Array, options: ReadOptions = {}): LearnRequest {
  const text = textOf(input);
  const { features } = options;
  const check = damageCheck(
    text,
    () => !!features?.trim() && readFeatureTable(features).rows.some(([symbol]) => symbol === "?"),
  );
  if (isJson(text)) {
    const json = parseJson(text) as object;
    if (Array.isArray(json)) return readForms(tableOf(json), options, check);
    if (!("format" in json)) return json;
    throw new PhonolearnError("This is a saved model, not data to learn from.");
  }
  const table = readRows(text);
  const typed =
    Object.keys(options.columns ?? {}).length > 0
      ? undefined
      : readTableaux(text, table.rows, options.decimal);
  if (typed) return { tableaux: typed.tableaux, source: { warnings: typed.warnings } };
  if (isFeatureTable(table.rows)) {
    throw new PhonolearnError(
      "This is a feature table. Give it as the features, beside a file of pairs or words.",
    );
  }
  return readForms(table, options, check);
}
