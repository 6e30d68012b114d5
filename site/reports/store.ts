import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Saved } from "./experiment.ts";

const SITE = join(import.meta.dirname, "..");

export function experimentIds(): string[] {
  return readdirSync(join(SITE, "experiments"))
    .filter((file) => file.endsWith(".ts") && file !== "run.ts")
    .map((file) => file.slice(0, -".ts".length));
}

function pathOf(id: string): string {
  return join(SITE, "results", `${id}.json`);
}

export function readSaved(id: string): Saved | undefined {
  return existsSync(pathOf(id)) ? JSON.parse(readFileSync(pathOf(id), "utf8")) : undefined;
}

/** Indented, but with each list of numbers on one line. */
export function writeSaved(id: string, { results, slow }: Saved): void {
  const text = JSON.stringify({ results, slow }, null, 1);
  const compact = text.replace(/\[\n[-+\de.,\s]+\]/g, (list) => list.replace(/\s/g, ""));
  writeFileSync(pathOf(id), `${compact}\n`);
}
