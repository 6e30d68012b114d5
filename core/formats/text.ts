import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { PhonolearnError } from "../base/errors.ts";

/** Workbooks are zip archives (xlsx) or compound files (xls). */
export function isWorkbook(bytes: Uint8Array): boolean {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  return signature === "PK\x03\x04" || signature === "\xd0\xcf\x11\xe0";
}

/** The text of a file in UTF-8 or UTF-16, with plain line ends and no byte order mark. */
export function textOf(input: string | Uint8Array): string {
  if (typeof input !== "string" && isWorkbook(input)) {
    throw new PhonolearnError("This is a workbook, not text. Save the sheet as CSV UTF-8.");
  }
  const text = typeof input === "string" ? input : legacyHookDecode(input, "utf-8");
  if (text.includes("\0")) {
    throw new PhonolearnError("This file is not text in UTF-8. Save it as CSV UTF-8.");
  }
  const plain = text.replace(/^\ufeff+/, "").replace(/\r+\n?/g, lineEnds);
  // Text copied from Markdown brings its fence along.
  return plain.includes("```") ? plain.replace(/^```\w*$/gm, "") : plain;
}

// A doubled carriage return before a line feed is still one line end.
function lineEnds(found: string): string {
  return found.endsWith("\n") ? "\n" : "\n".repeat(found.length);
}
