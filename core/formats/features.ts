import type { FeatureTable } from "../segments/features.ts";

export function readFeatureTable(text: string): FeatureTable {
  const [header, ...rows] = text
    .split(/\r?\n/)
    .flatMap((line) => (line.trim() ? [line.split("\t")] : []));
  const values = (cells: string[]): string =>
    cells.map((cell) => (/^[+-]$/.test(cell) ? cell : "0")).join("");
  return {
    names: header.slice(1),
    rows: rows.map(([symbol, ...cells]) => [symbol, values(cells)]),
  };
}
