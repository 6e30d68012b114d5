import { Command, Option } from "commander";
import { writeTableau } from "../formats/index.ts";
import { type Model, PhonolearnError, tableau, type WordRecord } from "../index.ts";
import { dataOf, type FileFlags, formsIn, modelOf, withFileFlags } from "./inputs.ts";
import { type Answer, answerLines } from "./lines.ts";
import { formatOption, type TableauFormat } from "./tableaux.ts";
import { table, tell, warn } from "./terminal.ts";

interface Flags extends FileFlags {
  data?: string;
  score?: boolean;
  variants?: boolean;
  trace?: boolean;
  tableau?: TableauFormat;
  json?: boolean;
}

export function predictCommand(): Command {
  const command = new Command("predict")
    .description("print a result for each word; with no words, for each line of standard input")
    .argument("<model>", "a saved model, or a file of rules")
    .argument("[words...]")
    .option("-d, --data <file>", "take the words from a table")
    .addOption(
      new Option("-s, --score", "print acceptability, from 0 to 1").conflicts([
        "variants",
        "trace",
        "json",
      ]),
    )
    .addOption(
      new Option("--variants", "print each variant with its probability").conflicts([
        "trace",
        "json",
      ]),
    )
    .option("-t, --trace", "print the derivation")
    .addOption(
      formatOption("--tableau", "print the tableau, for a ranking").conflicts([
        "score",
        "variants",
        "trace",
        "json",
      ]),
    )
    .option("--json", "print the full record, one to a line");
  return withFileFlags(command).action(run);
}

async function run(path: string, typed: string[], flags: Flags): Promise<void> {
  const model = await modelOf(path, flags);
  const words =
    flags.data === undefined ? typed : [...typed, ...formsIn(await dataOf(flags.data, flags))];
  const answer = answerer(model, flags, words.length > 0 ? "Word" : "Line");
  if (words.length > 0)
    process.stdout.write(`${words.map((word) => answer(word, false)).join("\n")}\n`);
  else {
    if (process.stdin.isTTY) tell("Type a word on each line, and Ctrl-D to end.");
    await answerLines(answer);
  }
}

/** Past this many distinct warnings, a stream has said enough. */
const MOST_WARNINGS = 100;

/** A bad word gets a blank line and a message, so that results stay level with their words. */
function answerer(model: Model, flags: Flags, unit: "Word" | "Line"): Answer {
  const { trace = false, json } = flags;
  const warned = new Set<string>();
  let number = 0;
  // Set once the model is known to give surface forms, if nothing more is asked of it.
  let quick = false;
  const fail = (word: string, message: string): void => {
    process.exitCode = 1;
    tell(`${unit} ${number}, ${word.slice(0, 40)}: ${message}`);
  };
  return (line, familiar) => {
    number++;
    try {
      // A new character may call for a warning, which only the full record has.
      if (quick && familiar && line !== "") return model.predict(line);
    } catch (error) {
      if (!(error instanceof PhonolearnError)) throw error;
    }
    const word = line.trim();
    if (word === "" && unit === "Line") return "";
    const record = word.includes("\t")
      ? { ur: word, error: "This has several cells. Read a table with --data." }
      : model.explain(word, { trace });
    if (record.error) fail(word, record.error);
    if (json) return JSON.stringify(record);
    if (record.error) return "";
    for (const warning of record.warnings ?? []) {
      if (warned.size < MOST_WARNINGS && warned.size < warned.add(warning).size)
        warn([`${word.slice(0, 40)}: ${warning}`]);
    }
    quick = record.sr !== undefined && !trace && !flags.score && !flags.variants && !flags.tableau;
    return textOf(record, flags, model);
  };
}

const rounded = (value: number): string => String(Number(value.toPrecision(4)));

function textOf(record: WordRecord, flags: Flags, model: Model): string {
  const {
    ur,
    sr,
    score,
    variants = [{ sr, probability: 1 }],
    trace = [],
    violations = {},
  } = record;
  if (flags.tableau) return `${writeTableau(tableau(model, ur), flags.tableau).trimEnd()}\n`;
  if (flags.trace) {
    const steps = trace.map(({ form, rule, note }) => [` ${form}`, rule, note ?? ""]);
    const marks = Object.entries(violations).flatMap(([name, n]) =>
      n > 0 ? `${name} (${n})` : [],
    );
    const lines = table([
      [`/${ur.replace(/^\/(.*)\/$/, "$1")}/`],
      ...steps,
      ...(sr === undefined ? [] : [[`[${sr}]`]]),
    ]);
    if (score !== undefined) lines.push(`Score: ${rounded(score)}`);
    if (marks.length > 0) lines.push(`Violates: ${marks.join(", ")}`);
    return `${lines.join("\n")}\n`;
  }
  if (flags.score || sr === undefined) return rounded(score ?? model.score(ur));
  return flags.variants
    ? variants.map((it) => `${it.sr}\t${rounded(it.probability)}`).join("\t")
    : sr;
}
