import type { Warning } from "../../base/errors.ts";
import type { TableauData } from "../../learners/ranking/data.ts";
import type { DecimalMark } from "../counts.ts";
import { readOtsoft } from "./otsoft.ts";
import { readPraat } from "./praat.ts";

/** The tableaux of a file, given as its text and its cells; `undefined` if it is not a file of tableaux. */
export function readTableaux(
  text: string,
  rows: string[][],
  decimal?: DecimalMark,
): { tableaux: TableauData; warnings: Warning[] } | undefined {
  return readPraat(text) ?? readOtsoft(rows, decimal);
}
