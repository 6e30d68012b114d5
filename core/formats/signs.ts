const SIGNS = new Map([
  ...["+", "1", "+1", "＋"].map((cell) => [cell, "+"] as const),
  ...["-", "−", "–", "—", "‐", "‑", "-1", "−1"].map((cell) => [cell, "-"] as const),
  ...["0", "?", "", "±", "+/-", "∅", "NA", "n/a"].map((cell) => [cell, "0"] as const),
]);

/** A cell of a feature table as `+`, `-` or `0`, or `undefined` if it is no value. */
export function signOf(cell = ""): string | undefined {
  // A spreadsheet needs an apostrophe before a lone sign. A contour (-,+) counts by its start.
  return SIGNS.get(cell) ?? SIGNS.get(cell.replace(/^'|(?<=^[-+0])(,[-+0])+$/, ""));
}

/** Whether a row is mostly values, besides its label. */
export function isValueRow(row: string[]): boolean {
  const filled = row.filter(Boolean);
  const values = filled.filter((cell) => signOf(cell) !== undefined).length;
  return values > 0 && filled.length > 1 && 2 * values >= filled.length - 1;
}

export function isFeatureTable(rows: string[][]): boolean {
  const top = rows.slice(0, 12);
  const signed = top.filter((row) => row.filter((cell) => /^[-+−]$/.test(cell)).length > 2);
  return 2 * signed.length > top.length;
}
