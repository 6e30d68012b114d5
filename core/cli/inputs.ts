import { type Command, InvalidArgumentError, Option } from "commander";
import {
  isJson,
  parseColumns,
  parseJson,
  parseOptions,
  type ReadOptions,
  readData,
  readFeatureTable,
} from "../formats/index.ts";
import {
  BUILT_IN_SETS,
  type LearnRequest,
  learners,
  load,
  type Model,
  PhonolearnError,
  type Report,
  writeGrammar,
} from "../index.ts";
import { exists, readFile } from "./files.ts";

export interface FileFlags {
  features?: string;
  columns?: string;
  decimal?: ReadOptions["decimal"];
  sheet?: string;
}

export interface RequestFlags extends FileFlags {
  constraints?: string;
  seed?: number;
  option?: string[];
}

export function integer(text: string): number {
  if (/^-?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function withFileFlags(command: Command): Command {
  return command
    .option("-f, --features <file>", "a feature table, in place of the built-in IPA features")
    .option("--columns <roles>", "which column is which, by heading or number: ur=Stem,sr=3")
    .addOption(new Option("--decimal <mark>", "the decimal mark of the counts").choices([".", ","]))
    .option("--sheet <name>", "the sheet to read, in a workbook that has several");
}

export function withConstraintFlags(command: Command): Command {
  const description = `constraint definitions, or one of: ${[...BUILT_IN_SETS.keys()].join(", ")}`;
  return withFileFlags(command).option("-c, --constraints <file>", description);
}

export function withRequestFlags(command: Command): Command {
  return withConstraintFlags(command)
    .option("--seed <n>", "the seed for learners that draw at random; 0 by default", integer)
    .option("--option <name=value>", "an option of the learner; repeat it for more", repeated);
}

let features: Promise<string> | undefined;

/** The text of the feature table, checked. It is read once, since it may come from a pipe. */
function featuresOf(flags: FileFlags): Promise<string> | undefined {
  if (flags.features === undefined) return undefined;
  features ??= readFile(flags.features, (text) => readFeatureTable(text) && text);
  return features;
}

export async function dataOf(path: string, flags: FileFlags): Promise<LearnRequest> {
  const { decimal, sheet } = flags;
  const features = await featuresOf(flags);
  const columns = flags.columns === undefined ? undefined : parseColumns(flags.columns);
  const data = await readFile(
    path,
    (text) => readData(text, { columns, decimal, features }),
    sheet,
  );
  return features === undefined ? data : { ...data, features };
}

/** A file's data with the settings of the command line, which win over any in the file. */
export async function requestOf(path: string, flags: RequestFlags): Promise<LearnRequest> {
  const request = await dataOf(path, flags);
  const { constraints, seed, option } = flags;
  if (constraints !== undefined) {
    const isName = BUILT_IN_SETS.has(constraints) && !exists(constraints);
    request.constraints = isName ? constraints : await readFile(constraints, String);
  }
  if (seed !== undefined) request.seed = seed;
  if (option) request.options = { ...request.options, ...parseOptions(option, learners()) };
  return request;
}

/** Opens a saved model, the API's answer that holds one, or rules written by hand. */
export async function modelOf(path: string, flags: FileFlags): Promise<Model<Report>> {
  const features = await featuresOf(flags);
  return readFile(path, (text) => {
    // A failed save leaves an empty file, which would pass for a grammar that changes nothing.
    if (text.trim() === "")
      throw new PhonolearnError("The file is empty. It should hold a model or rules.");
    if (!isJson(text)) return writeGrammar(text, { features });
    const json = Object(parseJson(text));
    return load(json.format === undefined ? (json.model ?? json) : json);
  });
}

/** The forms in a file that a model can be run on. */
export function formsIn({ pairs, words }: LearnRequest): string[] {
  const forms =
    pairs?.map(({ ur }) => ur) ??
    words?.map((item) => (typeof item === "string" ? item : item.word));
  if (forms) return forms;
  throw new PhonolearnError("The data must be a list of words or of pairs.");
}
