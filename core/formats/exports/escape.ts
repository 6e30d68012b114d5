import Papa from "papaparse";

const HTML: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text for an element or a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => HTML[character]);
}

const LATEX: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // After \\ or \item, a bare bracket or star would be read as an argument.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
};

/** One line of text for XeLaTeX or LuaLaTeX, outside mathematics. */
export function escapeLatex(text: string): string {
  return oneLine(text)
    .replace(/[\\~^<>|[\]*#$%&_{}]/g, (character) => LATEX[character] ?? `\\${character}`)
    .replace(/-(?=-)/g, "-{}");
}

/** Text that cannot end a comment or a paragraph. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
}

/** CSV for a spreadsheet. A cell that would be taken for a formula gets an apostrophe before it. */
export function toCsv(rows: (string | number | undefined)[][]): string {
  // Without the byte order mark, Excel reads IPA in a legacy encoding.
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: /^(\s*[=+\-@]|[\t\r])/ })}\r\n`;
}
