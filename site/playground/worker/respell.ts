/** Replaces a symbol in these forms wherever a file has them, and leaves glosses and headings alone. */
export function respell(
  text: string,
  forms: string[],
  symbol: string,
  replacement: string,
): string {
  const wanted = symbol.normalize("NFD");
  const flagged = new Set(forms.filter((form) => form.normalize("NFD").includes(wanted)));
  const fix = (cell: string): string =>
    cell.normalize("NFD").split(wanted).join(replacement).normalize("NFC");
  return text.replace(/(?:(?!->)[^\t\n,;|"→>])+/g, (cell) =>
    // In a file with no delimiter, spaces part the columns.
    flagged.has(cell.trim())
      ? fix(cell)
      : cell.replace(/\S+/g, (word) => (flagged.has(word) ? fix(word) : word)),
  );
}
