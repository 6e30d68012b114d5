import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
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

export const corpora: Corpora = {
  text: (file) => readFileSync(pathOf(file), "utf8"),
  pairs(file) {
    const [header, ...rows] = this.text(file).trim().split("\n");
    return rows.map((row) => {
      const [ur, sr, freq = 1] = row.split("\t").slice(header.startsWith("Word") ? 1 : 0);
      return { ur, sr, freq: Number(freq) };
    });
  },
};
