import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readData } from "../../core/formats/index.ts";
import type { Pair } from "../../core/index.ts";

/** Reads the files that `npm run data` fetches. */
export interface Corpora {
  text(file: string): string;
  pairs(file: string): Pair[];
}

function pathOf(file: string): string {
  return join(process.env.PHONOLEARN_DATA ?? join(import.meta.dirname, "../../data"), file);
}

export function isOnDisk(file: string): boolean {
  return existsSync(pathOf(file));
}

function text(file: string): string {
  return readFileSync(pathOf(file), "utf8");
}

export const corpora: Corpora = { text, pairs: (file) => readData(text(file)).pairs ?? [] };
