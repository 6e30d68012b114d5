import { PhonolearnError } from "../base/errors.ts";
import type { Table } from "./rows.ts";

/** A Python or JavaScript literal, which should be refused as bad JSON and not read as forms. */
const UNQUOTED =
  /^[\s[]*\{\s*(?:'\w+'|pairs|words|tableaux|learner|model|ur)\s*:|^\s*\[\s*'[^'\]]*'\s*[,\]]/;

/** A bracket can also open a surface form, and a brace is X-SAMPA's æ. */
export function isJson(text: string): boolean {
  return /^\s*(\{\s*["}]|\[\s*["{[\]])/.test(text) || UNQUOTED.test(text);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = /position (\d+)/.exec(error.message)?.[1];
    const place = position ? { character: Number(position) + 1 } : {};
    throw new PhonolearnError(`This is not valid JSON. ${error.message}.`, place);
  }
}

/** A list of strings, of lists or of records, as a table. The keys of records are its `header`. */
export function tableOf(items: unknown[]): Table {
  const keys = new Set<string>();
  for (const item of items) {
    if (typeof item !== "object" || Array.isArray(item)) continue;
    for (const key in item) if (keys.size < 32) keys.add(key);
  }
  const header = [...keys];
  const rows = items.map((item, i) => {
    const cells = header.length > 0 ? header.map((key) => Object(item)[key]) : [item].flat();
    return cells.map((cell) => {
      // As text, 1.234 could mean a thousand and more; 1.234e+0 cannot.
      if (typeof cell === "number")
        return Number.isInteger(cell) ? String(cell) : cell.toExponential();
      if (header.length === 0 && typeof cell !== "string")
        throw new PhonolearnError(`Row ${i + 1} is not text, a list of texts or a record.`, {
          row: i + 1,
        });
      return typeof cell === "string" ? cell.trim() : "";
    });
  });
  return header.length > 0 ? { rows, header } : { rows };
}
