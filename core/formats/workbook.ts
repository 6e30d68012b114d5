import { PhonolearnError } from "../base/errors.ts";
import { isWorkbook, textOf } from "./text.ts";

/** The text of any file. A sheet of an xlsx workbook comes back tab-separated, row for row. */
export async function fileText(
  bytes: Uint8Array,
  { sheet }: { sheet?: string } = {},
): Promise<string> {
  if (!isWorkbook(bytes)) return textOf(bytes);
  // Loaded on first use: the library is large, and most files are text.
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => {
    throw new PhonolearnError("This file cannot be read as xlsx. Save it as xlsx or as CSV UTF-8.");
  });
  const filled = sheets.filter(({ data }) => data.length > 0);
  const chosen = filled.filter((candidate) => sheet === undefined || candidate.sheet === sheet);
  if (filled.length === 0) return "";
  if (chosen.length !== 1) {
    const fault =
      sheet === undefined ? "The workbook has several sheets" : `There is no sheet "${sheet}"`;
    const names = filled.map((candidate) => candidate.sheet).join(", ");
    throw new PhonolearnError(`${fault}. Choose one of: ${names}.`, { field: "sheet" });
  }
  return chosen[0].data.map((row) => row.map(cellText).join("\t")).join("\n");
}

function cellText(cell: unknown): string {
  const text = cell instanceof Date ? cell.toISOString() : String(cell ?? "");
  // As text, 1.234 could mean a thousand and more; 1.2340 cannot.
  if (typeof cell === "number") return /\.\d{3}$/.test(text) ? `${text}0` : text;
  return /["\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
