/*! The built command bundles these, each under the MIT licence, whose terms are in LICENSE:
 * commander, Copyright (c) 2011 TJ Holowaychuk; zod, Copyright (c) 2025 Colin McDonnell;
 * papaparse, Copyright (c) 2015 Matthew Holt; @exodus/bytes, Copyright (c) 2024-2025 Exodus Movement. */

import { readFileSync } from "node:fs";
import { Command, type CommanderError } from "commander";
import { PhonolearnError } from "../index.ts";
import { evaluateCommand } from "./evaluate.ts";
import { exportCommand } from "./export.ts";
import { learnCommand } from "./learn.ts";
import { learnersCommand } from "./learners.ts";
import { predictCommand } from "./predict.ts";
import { typologyCommand } from "./tableaux.ts";
import { tell } from "./terminal.ts";

const EXIT = { fault: 1, usage: 2, bug: 70 };

/** What to type when a file reader asks for one of its settings. */
const FLAGS = ["columns", "decimal", "sheet"];

function fail(error: unknown): void {
  if (error instanceof PhonolearnError) {
    const flag = FLAGS.find((name) => name === error.place.field);
    tell(`Error: ${error.message}${flag ? ` (Use --${flag}.)` : ""}`);
    process.exitCode = EXIT.fault;
    return;
  }
  const detail = process.env.PHONOLEARN_DEBUG && error instanceof Error ? error.stack : error;
  tell(`This is a bug in phonolearn; PHONOLEARN_DEBUG=1 shows where. ${detail}`);
  process.exitCode = EXIT.bug;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has all it wants, as with `| head`.
  if (error.code !== "EPIPE") fail(new PhonolearnError(`standard output: ${error.message}.`));
  process.exit();
});
process.stderr.on("error", () => {});

const { version, description } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);
const program = new Command("phonolearn")
  .description(description)
  .version(version)
  .exitOverride(({ exitCode }: CommanderError) => process.exit(exitCode && EXIT.usage));
for (const command of [
  learnCommand,
  predictCommand,
  evaluateCommand,
  exportCommand,
  typologyCommand,
  learnersCommand,
]) {
  program.addCommand(command().copyInheritedSettings(program));
}
await program.parseAsync().catch(fail);
