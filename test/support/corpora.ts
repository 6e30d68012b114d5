import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.PHONOLEARN_DATA ?? join(import.meta.dirname, "../../data");

/** Tests that need a corpus are skipped without one, except in CI, where they fail. */
export const noCorpora = !process.env.CI && !existsSync(join(folder, "german/pairs.txt"));

export const corpusPath = (file) => join(folder, file);
export const corpusText = (file) => readFileSync(corpusPath(file), "utf8");

export function corpusPairs(file) {
  const [header, ...rows] = corpusText(file).trim().split("\n");
  return rows.map((row) => {
    const [ur, sr, freq = 1] = row.split("\t").slice(header.startsWith("Word") ? 1 : 0);
    return { ur, sr, freq: Number(freq) };
  });
}
