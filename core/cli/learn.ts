import { Command } from "commander";
import { learn, learners } from "../index.ts";
import { writeFile } from "./files.ts";
import { type RequestFlags, requestOf, withRequestFlags } from "./inputs.ts";
import { faithfulnessNote, fullReport, summary } from "./report.ts";
import { formatOption, type TableauFormat, tableauLines } from "./tableaux.ts";
import { clearProgress, print, progressMeter, tell, warn } from "./terminal.ts";

interface Flags extends RequestFlags {
  learner?: string;
  out?: string;
  report?: boolean;
  tableaux?: TableauFormat | "otsoft";
  json?: boolean;
}

export function learnCommand(): Command {
  const command = new Command("learn")
    .description("learn a grammar from pairs, words or tableaux, and print it")
    .argument("<file>", "CSV, TSV, xlsx, JSON, OTSoft or Praat; - for standard input")
    .option("-l, --learner <name>", "see `phonolearn learners`; the default depends on the data")
    .option("-o, --out <file>", "save the model")
    .option("-r, --report", "print the evidence with the grammar")
    .addOption(
      formatOption("--tableaux", "print the tableaux of a ranking", "otsoft").conflicts([
        "report",
        "json",
      ]),
    )
    .option("--json", "print what the API returns: the model, the grammar and the report");
  return withRequestFlags(command).action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const request = await requestOf(file, flags);
  if (flags.learner !== undefined) request.learner = flags.learner;
  const model = learn(request, { onProgress: progressMeter() });
  clearProgress();
  const { grammar, report } = model;
  if (flags.out !== undefined) writeFile(flags.out, `${JSON.stringify(model)}\n`);
  if (flags.json) return print([JSON.stringify({ model, grammar, report })]);
  if (flags.tableaux) print(tableauLines(request, report, flags.tableaux));
  else print(flags.report ? fullReport(model) : grammar);
  if (process.stderr.isTTY && !flags.report) tell(`\n${summary(report)}`);
  if (request.tableaux && !flags.report && tellsFaithfulness(report.learner))
    tell(faithfulnessNote(report.faithfulness ?? []));
  if (grammar.length === 0) tell("The grammar is empty: no rule was found.");
  warn(report.warnings);
}

function tellsFaithfulness(learner: string): boolean {
  return learners().some(({ name, options }) => name === learner && "faithfulness" in options);
}
