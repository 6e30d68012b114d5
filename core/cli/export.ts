import { Command, Option } from "commander";
import { EXPORT_FORMATS, exportModel } from "../formats/index.ts";
import { writeFile } from "./files.ts";
import { dataOf, type FileFlags, formsIn, modelOf, withFileFlags } from "./inputs.ts";
import { table, warn } from "./terminal.ts";

interface Flags extends FileFlags {
  to: string;
  data?: string;
  title?: string;
  out?: string;
}

export function exportCommand(): Command {
  const formats = EXPORT_FORMATS.map(({ name, summary }) => [name, summary]);
  const command = new Command("export")
    .description("write a model in another format")
    .argument("<model>", "a saved model, or a file of rules")
    .argument("[words...]", "words to show or to predict")
    .addOption(
      new Option("--to <format>").choices(formats.map(([name]) => name)).makeOptionMandatory(),
    )
    .option("-d, --data <file>", "take the words from a table")
    .option("--title <text>", "the title of a handout")
    .option("-o, --out <file>", "write here, not to standard output")
    .addHelpText("after", () => ["", "Formats:", ...table(formats, "  ")].join("\n"));
  return withFileFlags(command).action(run);
}

async function run(path: string, typed: string[], flags: Flags): Promise<void> {
  const model = await modelOf(path, flags);
  const data = flags.data === undefined ? { words: [] } : await dataOf(flags.data, flags);
  const words = [...typed, ...(data.pairs ?? formsIn(data))];
  const { text, warnings } = exportModel(model, flags.to, { words, title: flags.title });
  if (flags.out === undefined) process.stdout.write(text);
  else writeFile(flags.out, text);
  warn(warnings);
}
