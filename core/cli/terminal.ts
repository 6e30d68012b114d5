import { writeSync } from "node:fs";
import type { Progress } from "../index.ts";

/** Users' text must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/(?!\r\n)[^\P{Cc}\n\t]/gu, "\ufffd");
}

export function print(lines: string[]): void {
  if (lines.length > 0) process.stdout.write(printable(`${lines.join("\n")}\n`));
}

/** Says something on standard error, which leaves standard output fit for a pipe. */
export function tell(message: string): void {
  clearProgress();
  process.stderr.write(`${printable(message)}\n`);
}

const MOST_WARNINGS = 20;

export function warn(warnings: (string | { message: string })[]): void {
  for (const warning of warnings.slice(0, MOST_WARNINGS))
    tell(`Warning: ${typeof warning === "string" ? warning : warning.message}`);
  if (warnings.length > MOST_WARNINGS)
    tell(`Warning: and ${warnings.length - MOST_WARNINGS} more.`);
}

export function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}

function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, "")].length;
}

/** Lines with their cells in columns. */
export function table(rows: string[][], indent = ""): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [c, cell] of row.entries()) widths[c] = Math.max(widths[c] ?? 0, widthOf(cell));
  return rows.map((row) =>
    (
      indent + row.map((cell, c) => cell + " ".repeat(widths[c] - widthOf(cell))).join("  ")
    ).trimEnd(),
  );
}

let progressShown = false;

/** Shows progress once a run is long: on one line in a terminal, and now and then in a log. */
export function progressMeter(stages?: string[]): (progress: Progress) => void {
  const { isTTY } = process.stderr;
  let next = performance.now() + (isTTY ? 500 : 3000);
  let latest: Progress | undefined;
  return (progress) => {
    if (!stages || stages.includes(progress.stage)) latest = progress;
    if (!latest || performance.now() < next) return;
    next = performance.now() + (isTTY ? 100 : 10_000);
    const line = `${latest.stage}: ${latest.done.toLocaleString("en")} of ${latest.total.toLocaleString("en")}`;
    // Learning never yields to the event loop, so a stream would hold this back until the end.
    writeSync(2, isTTY ? `\r${line}\x1b[K` : `${line}\n`);
    progressShown = isTTY;
  };
}

export function clearProgress(): void {
  if (progressShown) writeSync(2, "\r\x1b[K");
  progressShown = false;
}
