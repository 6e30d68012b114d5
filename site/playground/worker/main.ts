import { type Exported, exportModel, fileText, tableauxOf } from "../../../core/formats/index.ts";
import {
  Budget,
  type Evaluation,
  evaluate,
  type LearnRequest,
  learn,
  load,
  type Model,
  PhonolearnError,
  type Progress,
  type Report,
  type WordRecord,
  writeGrammar,
} from "../../../core/index.ts";
import type { Reply } from "../engine.ts";
import type { Sheet } from "../sheet.ts";
import { type Drawings, drawingsOf, tableauFor } from "./drawing.ts";
import {
  dataOf,
  headingsOf,
  isFeatureTable,
  type Reading,
  readingOf,
  withLearner,
} from "./reading.ts";
import { respell } from "./respell.ts";

/** A model as the page sees it. The model itself stays in the worker. */
export interface Outcome extends Drawings {
  kind: string;
  grammar: string[];
  report: Report;
}

export type Explained = WordRecord & { tableau?: string };

/** Edits and trial words have no Stop button, so rules that keep doubling a word are cut short. */
const GUARD = { limits: { wordLength: 10_000 } };

let request: LearnRequest = {};
let learned: Model<Report> | undefined;
/** The learned model, or the edited rules that stand in for it. */
let current: Model<Report> | undefined;
let job = 0;
let lastReport = 0;

function onProgress(progress: Progress): void {
  if (performance.now() - lastReport < 100) return;
  lastReport = performance.now();
  postMessage({ id: job, progress } satisfies Reply);
}

function adopt(model: Model<Report>): Outcome {
  current = model;
  const { tableaux, ...report } = model.report;
  return { kind: model.toJSON().kind, grammar: model.grammar, report, ...drawingsOf(model) };
}

function model(): Model<Report> {
  if (!current) throw new PhonolearnError("There is no grammar yet.");
  return current;
}

const jobs = {
  fileText: async (file: Blob, sheet?: string): Promise<string> =>
    fileText(new Uint8Array(await file.arrayBuffer()), { sheet }),
  isFeatureTable,
  headings: headingsOf,
  read(sheet: Sheet): Reading | undefined {
    learned = current = undefined;
    request = { features: sheet.features };
    if (!sheet.data.trim()) return undefined;
    request = withLearner(dataOf(sheet), sheet);
    return readingOf(request);
  },
  learn(): Outcome {
    learned = learn(request, { onProgress });
    return adopt(learned);
  },
  /** With no rules, goes back to the learned model, which the page already has. */
  edit(rules: string[] | null): Outcome | undefined {
    if (!rules) {
      current = learned;
      return undefined;
    }
    const { pairs, features, source } = request;
    return adopt(writeGrammar(rules.join("\n"), { pairs, features, source }, GUARD));
  },
  open: (saved: unknown): Outcome => adopt(load(saved)),
  explain: (words: string[]): Explained[] =>
    words.map((word) => ({
      ...model().explain(word, { budget: new Budget(GUARD) }),
      tableau: tableauFor(model(), word),
    })),
  saved: (): string => JSON.stringify(model()),
  export(format: string, title: string, tried: string[]): Exported {
    const own = request.pairs ?? request.words ?? tableauxOf(model()).map(({ input }) => input);
    const words = [...own, ...tried];
    return exportModel(model(), format, { words, title: title || undefined });
  },
  respell(data: string, symbol: string, replacement: string): string {
    const { pairs = [], words = [] } = request;
    const forms = [
      ...pairs.flatMap(({ ur, sr }) => [ur, sr]),
      ...words.map((item) => (typeof item === "string" ? item : item.word)),
    ];
    return respell(data, forms, symbol, replacement);
  },
  compare(sheet: Sheet, names: string[], folds: number): Evaluation {
    const { learner, options, ...data } = withLearner(dataOf(sheet), sheet);
    const learners = names.map((name) => ({ learner: name, ...(name === learner && { options }) }));
    return evaluate(
      { ...data, learners, folds },
      { onProgress: (step) => step.stage === "evaluating" && onProgress(step) },
    );
  },
};

export type Jobs = typeof jobs;

addEventListener(
  "message",
  async ({ data }: MessageEvent<{ id: number; job: keyof Jobs; args: unknown[] }>) => {
    const { id, args } = data;
    job = id;
    try {
      postMessage({
        id,
        result: await Reflect.apply(jobs[data.job], undefined, args),
      } satisfies Reply);
    } catch (error) {
      const isUsers = error instanceof PhonolearnError;
      if (!isUsers) console.error(error);
      const fault = isUsers
        ? { message: error.message, place: error.place }
        : { message: `phonolearn failed, through no fault in your data: ${error}`, place: {} };
      postMessage({ id, fault } satisfies Reply);
    }
  },
);
