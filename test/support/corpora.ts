import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readData } from "../../core/formats/index.ts";

const folder = process.env.PHONOLEARN_DATA ?? join(import.meta.dirname, "../../data");

/** Tests that need a corpus are skipped without one, except in CI, where they fail. */
export const noCorpora = !process.env.CI && !existsSync(join(folder, "german/pairs.txt"));

/** The textbook tables have no address to download them from. */
export const noTextbook = !process.env.CI && !existsSync(join(folder, "textbook/INDEX.tsv"));

export const corpusPath = (file) => join(folder, file);
export const corpusText = (file) => readFileSync(corpusPath(file), "utf8");

export const corpusData = (file) => readData(readFileSync(corpusPath(file)));

export const corpusPairs = (file) =>
  corpusData(file).pairs.map(({ ur, sr, freq = 1 }) => ({ ur, sr, freq }));
