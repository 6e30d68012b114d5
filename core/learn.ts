import { type Budget, budgetOf, type RunOptions } from "./base/budget.ts";
import { PhonolearnError } from "./base/errors.ts";
import { Random } from "./base/random.ts";
import { readFeatureTable } from "./formats/features.ts";
import {
  type DataKind,
  type Learned,
  type LearnerEntry,
  parseWith,
  type Task,
} from "./learners/entry.ts";
import { entryFor, kindsTakenBy, learners, modelKind } from "./learners/registry.ts";
import type { Report } from "./learners/report.ts";
import { writtenRules } from "./learners/rules/written.ts";
import { checkHeader, checkTableSize } from "./models/header.ts";
import { FORMAT_VERSION, Model, type SavedModel } from "./models/model.ts";
import {
  type CheckedRequest,
  type LearnRequest,
  pairSchema,
  requestSchema,
  wordSchema,
} from "./request.ts";
import type { Pair, Word } from "./segments/corpus.ts";

/** Learns a model from pairs, words or tableaux. */
export function learn(request: LearnRequest, run?: RunOptions | Budget): Model<Report> {
  const checked = parseWith(requestSchema, request);
  const { entry, task } = prepare(checked, dataKindOf(checked) ?? noData(), budgetOf(run));
  return modelOf(entry.learn(task), entry.name, checked.source);
}

export interface IncrementalLearner {
  add(item: Pair | Word | string): void;
  /** The model so far. Later items do not change it. */
  model(): Model<Report>;
}

/** Starts a learner that takes one pair or word at a time, after any that the request has. */
export function learner(request: LearnRequest = {}, run?: RunOptions | Budget): IncrementalLearner {
  const checked = parseWith(requestSchema, request);
  const { learner: name = "plp", constraints } = checked;
  const expected = kindsTakenBy(name).find(
    (kind) => kind !== "tableaux" && kind.endsWith("constraints") === !!constraints,
  );
  const kind = dataKindOf(checked) ?? expected ?? "pairs";
  const { entry, task } = prepare({ ...checked, learner: name }, kind, budgetOf(run));
  if (!entry.incremental || kind === "tableaux") {
    const able = learners().flatMap((other) => (other.incremental.length > 0 ? other.name : []));
    const message = `${name} does not learn from ${kind} one at a time. The incremental learners are: ${able.join(", ")}.`;
    throw new PhonolearnError(message, { field: "learner" });
  }
  const child = entry.incremental({ ...task, pairs: [], words: [] });
  for (const item of [...task.pairs, ...task.words]) child.add(item);
  return {
    add: (item) =>
      child.add(
        kind.startsWith("pairs")
          ? parseWith(pairSchema, item)
          : asWord(parseWith(wordSchema, item)),
      ),
    model: () => modelOf(child.learned(), name, checked.source),
  };
}

/** A model from rules written by hand, one to a line. Given pairs, it reports on them as a learner would. */
export function writeGrammar(
  rules: string,
  request: Pick<LearnRequest, "pairs" | "features" | "source"> = {},
  run?: RunOptions | Budget,
): Model<Report> {
  const checked = parseWith(requestSchema, request);
  const { task } = prepare(
    { ...checked, learner: "identity", options: {} },
    "pairs",
    budgetOf(run),
  );
  return modelOf(writtenRules(rules, task), "hand-written", checked.source);
}

/** Opens a saved model, after checking it. */
export function load(json: unknown, run?: RunOptions | Budget): Model<Report> {
  const budget = budgetOf(run);
  const header = checkHeader(json, budget);
  return open(modelKind(header.kind).check(header, budget), {
    learner: header.learner,
    warnings: [],
  });
}

/** The kind of data in a request, which decides the learners that can take it. */
export function dataKindOf(request: LearnRequest): DataKind | undefined {
  const given = (["pairs", "words", "tableaux"] as const).filter(
    (field) => request[field] !== undefined,
  );
  if (given.length > 1) {
    throw new PhonolearnError(`Give one kind of data, not ${given.join(" and ")}.`, {
      field: given[1],
    });
  }
  const [data] = given;
  if (!data || !request.constraints?.trim()) return data;
  if (data !== "tableaux") return `${data} and constraints`;
  throw new PhonolearnError("Tableaux bring their own constraints, so leave these out.", {
    field: "constraints",
  });
}

function noData(): never {
  throw new PhonolearnError("There is nothing to learn from. Give pairs, words or tableaux.", {
    field: "pairs",
  });
}

function prepare(
  request: CheckedRequest,
  kind: DataKind,
  budget: Budget,
): { entry: LearnerEntry; task: Task } {
  const entry = entryFor(kind, request.learner);
  const features = request.features?.trim() ? readFeatureTable(request.features) : undefined;
  if (features) checkTableSize(features, budget);
  const task: Task = {
    kind,
    pairs: request.pairs ?? [],
    words: request.words?.map(asWord) ?? [],
    tableaux: request.tableaux,
    features,
    constraints: request.constraints,
    options: optionsFor(entry, request.options),
    random: new Random(request.seed ?? 0),
    budget,
  };
  return { entry, task };
}

function optionsFor({ name, options: schema }: LearnerEntry, options: object = {}): unknown {
  const known = Object.keys("shape" in schema ? Object(schema.shape) : options);
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray === undefined) return parseWith(schema, options, "options");
  const choices = known.length > 0 ? `Its options are: ${known.join(", ")}.` : "It has none.";
  throw new PhonolearnError(`${name} has no option "${stray}". ${choices}`, {
    field: `options.${stray}`,
  });
}

function asWord(item: string | Word): Word {
  return typeof item === "string" ? { word: item } : item;
}

function modelOf(
  { model, report }: Learned,
  name: string,
  source: CheckedRequest["source"] = {},
): Model<Report> {
  const saved: SavedModel = {
    format: "phonolearn",
    version: FORMAT_VERSION,
    learner: name,
    ...model,
  };
  const warnings = [...(source.warnings ?? []), ...report.warnings];
  return open(saved, {
    learner: name,
    ...(source.columns && { columns: source.columns }),
    ...report,
    warnings,
  });
}

// A new model runs from its saved form too, so saving cannot change a prediction.
function open(saved: SavedModel, report: Report): Model<Report> {
  return new Model(saved, () => modelKind(saved.kind).open(saved), report);
}
