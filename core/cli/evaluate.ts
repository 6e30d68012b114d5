import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Command } from "commander";
import { settingList } from "../formats/index.ts";
import {
  type EvaluateRequest,
  type Evaluation,
  evaluate,
  type OwnLearner,
  PhonolearnError,
  type Result,
} from "../index.ts";
import { dataOf, integer, type RequestFlags, requestOf, withRequestFlags } from "./inputs.ts";
import { missRow } from "./report.ts";
import { clearProgress, count, print, progressMeter, table, warn } from "./terminal.ts";

interface Flags extends RequestFlags {
  learner?: string[];
  test?: string;
  folds?: number;
  sizes?: number[];
  runs?: number;
  errors?: number;
  shuffle: boolean;
  json?: boolean;
}

export function evaluateCommand(): Command {
  const command = new Command("evaluate")
    .description("test learners side by side on words that they have not seen")
    .argument("<file>", "the data; - for standard input")
    .option(
      "-l, --learner <names...>",
      "learners to compare: names, or the path of your own module",
    )
    .option("--test <file>", "test on this file")
    .option("--folds <n>", "cross-validate in this many folds; 5 by default", integer)
    .option("--no-shuffle", "put word i in fold i mod n")
    .option(
      "--sizes <list>",
      "a learning curve over these vocabulary sizes: 100,200,400",
      settingList,
    )
    .option("--runs <n>", "repeat with further seeds; 10 with --sizes, otherwise 1", integer)
    .option("--errors <n>", "list this many errors for each result", integer)
    .option("--json", "print what the API returns");
  return withRequestFlags(command).action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { folds, sizes, runs, errors: maxErrors } = flags;
  const given = Object.entries({
    folds,
    sizes,
    runs,
    maxErrors,
    shuffle: flags.shuffle && undefined,
  });
  const request: EvaluateRequest = {
    ...(await requestOf(file, flags)),
    ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
  };
  if (flags.learner) {
    request.learner = undefined;
    request.learners = await Promise.all(
      flags.learner.flatMap((names) => names.split(",")).map(entrantOf),
    );
  }
  if (flags.test !== undefined) {
    const { pairs, words, tableaux } = await dataOf(flags.test, flags);
    request.test = pairs ?? words ?? tableaux;
  }
  const evaluation = evaluate(request, { onProgress: progressMeter(["evaluating"]) });
  clearProgress();
  if (flags.json) return print([JSON.stringify(evaluation)]);
  print([...comparison(evaluation), ...(maxErrors ? evaluation.results.flatMap(errorLines) : [])]);
  warn(evaluation.warnings);
}

/** A name from the registry, or a module that exports `learn`. */
async function entrantOf(name: string): Promise<string | OwnLearner> {
  if (!/\.[cm]?[jt]s$/.test(name)) return name;
  const blamed = (error: unknown): never => {
    throw new PhonolearnError(`${name}: ${error instanceof Error ? error.message : error}`);
  };
  const guarded =
    <A, R>(work: (input: A) => R) =>
    (input: A): R => {
      try {
        return work(input);
      } catch (error) {
        return blamed(error);
      }
    };
  const module = await import(pathToFileURL(resolve(name)).href).catch(blamed);
  const own =
    typeof module.default === "function" ? { learn: module.default } : (module.default ?? module);
  if (typeof own.learn !== "function")
    blamed("it must export a function learn(request) that returns { predict } or { score }.");
  const learn = guarded((request) => {
    const model = own.learn(request);
    if (!model?.predict && !model?.score)
      throw new Error("learn must return { predict } or { score }, and not a promise.");
    const [predict, score] = ["predict", "score"].map(
      (key) => model[key] && guarded((word) => model[key](word)),
    );
    return { grammar: model.grammar, predict, score };
  });
  return { name: own.name ?? name, learn };
}

function comparison({ protocol, measure, folds, runs, results }: Evaluation): string[] {
  const spread = (mean: number | null, sd: number | null, { trials }: Result): string =>
    mean === null
      ? ""
      : mean.toFixed(3) + (trials.length > 1 && sd !== null ? ` ± ${sd.toFixed(3)}` : "");
  const columns: [string, (result: Result) => string][] = [
    ["learner", (it) => it.learner],
    ["trained on", (it) => it.size.toLocaleString("en")],
    ["accuracy", (it) => spread(it.accuracy, it.sd, it)],
    ["on changed words", (it) => spread(it.changed, it.changedSd, it)],
    [`against ${results[0].learner}`, versus],
  ];
  const shown = columns.filter(([, cell]) => results.some(cell));
  const method = {
    folds: `${folds}-fold cross-validation`,
    sizes: "Learning curve",
    "test set": "Test set",
  }[protocol];
  return [
    `${method}${runs > 1 ? `, ${count(runs, "run")}` : ""}. Accuracy is ${measure}.`,
    "",
    ...table([
      shown.map(([title]) => title),
      ...results.map((result) => shown.map(([, cell]) => cell(result))),
    ]),
  ];
}

function versus({ versus }: Result): string {
  if (!versus) return "";
  const { difference, p } = versus;
  return `${difference < 0 ? "" : "+"}${difference.toFixed(3)}, ${p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`}`;
}

function errorLines({ learner, size, errors }: Result): string[] {
  return errors.length > 0
    ? ["", `Errors of ${learner}, trained on ${size}`, ...table(errors.map(missRow), "  ")]
    : [];
}
