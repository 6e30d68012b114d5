import Papa from "papaparse";
import writeWorkbook from "write-excel-file/node";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const lines = (rows, delimiter, newline = "\n") => Papa.unparse(rows, { delimiter, newline });

export const workbook = (sheets) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

/** The ways that people save one table. Each takes its rows, the header first, and gives a file's bytes. */
export const FILE_FORMS = {
  TSV: (rows) => Buffer.from(lines(rows, "\t")),
  CSV: (rows) => Buffer.from(lines(rows, ",")),
  "CSV with every cell quoted": (rows) => Buffer.from(Papa.unparse(rows, { quotes: true })),
  semicolons: (rows) => Buffer.from(`sep=;\n${lines(rows, ";")}`),
  "CRLF with a byte order mark": (rows) => Buffer.from(`\ufeff${lines(rows, ",", "\r\n")}\r\n`),
  "carriage returns alone": (rows) => Buffer.from(lines(rows, "\t", "\r")),
  "Excel's UTF-16 text": (rows) => utf16(lines(rows, "\t", "\r\n")),
  "big-endian UTF-16": (rows) => utf16(lines(rows, "\t")).swap16(),
  xlsx: (rows) => workbook({ Sheet1: rows }),
};
