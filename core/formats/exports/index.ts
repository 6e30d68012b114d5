import { PhonolearnError } from "../../base/errors.ts";
import { oneLine } from "./escape.ts";
import { fomaScript } from "./foma/script.ts";
import { handout } from "./handout.ts";
import { predictionTable } from "./predictions.ts";
import type { Entry, Exported, Subject } from "./subject.ts";
import { otsoftFile, RANKING_KINDS, tableauPage } from "./tableaux.ts";

export { escapeHtml, toCsv } from "./escape.ts";
export { tableauxOf } from "./tableaux.ts";
export type { Exported };

export interface ExportFormat {
  name: string;
  summary: string;
  extension: string;
  mediaType: string;
  /** The kinds of model that it can express, if not all. */
  kinds?: string[];
}

export interface ExportOptions {
  /** Rows for CSV, the data and derivations of a handout, and more segments for foma. */
  words?: readonly (string | Entry | { word: string })[];
  title?: string;
}

const WRITERS: (ExportFormat & { write(subject: Subject): Exported })[] = [
  {
    name: "text",
    summary: "The grammar as plain text",
    extension: "txt",
    mediaType: "text/plain",
    write: plainText,
  },
  {
    name: "latex",
    summary: "A handout, for XeLaTeX",
    extension: "tex",
    mediaType: "application/x-tex",
    write: handout,
  },
  {
    name: "csv",
    summary: "A table of predictions",
    extension: "csv",
    mediaType: "text/csv",
    write: predictionTable,
  },
  {
    name: "foma",
    summary: "A foma script for a rule model",
    extension: "foma",
    mediaType: "text/plain",
    kinds: ["rules"],
    write: fomaScript,
  },
  {
    name: "html",
    summary: "The tableaux of a ranking, as a web page",
    extension: "html",
    mediaType: "text/html",
    kinds: RANKING_KINDS,
    write: tableauPage,
  },
  {
    name: "otsoft",
    summary: "The tableaux of a ranking, for OTSoft",
    extension: "tsv",
    mediaType: "text/tab-separated-values",
    kinds: RANKING_KINDS,
    write: otsoftFile,
  },
];

export const EXPORT_FORMATS: readonly ExportFormat[] = WRITERS.map(
  ({ write, ...format }) => format,
);

/** Writes a model in another format. It throws if the format cannot give the model's predictions. */
export function exportModel(
  model: Subject["model"],
  format: string,
  { words = [], title }: ExportOptions = {},
): Exported {
  const writer = WRITERS.find(({ name }) => name === format);
  if (!writer) {
    const choices = WRITERS.map(({ name }) => name).join(", ");
    throw new PhonolearnError(
      `There is no export format "${format}". The formats are: ${choices}.`,
      { field: "format" },
    );
  }
  const { learner, kind } = model.toJSON();
  const able = WRITERS.filter(({ kinds }) => kinds?.includes(kind) ?? true);
  if (!able.includes(writer)) {
    const message = `${format} cannot express this ${learner} model. Its formats are: ${able.map(({ name }) => name).join(", ")}.`;
    throw new PhonolearnError(message, { field: "format" });
  }
  return writer.write({
    model,
    title: title ?? (learner === "hand-written" ? "A grammar" : `A grammar learned by ${learner}`),
    words: words.map((item) =>
      typeof item === "string" ? { ur: item } : "word" in item ? { ur: item.word } : item,
    ),
  });
}

function plainText({ model, title }: Subject): Exported {
  const { transcription } = model.toJSON();
  const warnings = [
    transcription?.features &&
      "The grammar uses its own feature table, which plain text leaves out.",
    transcription?.underspecified &&
      "Plain text leaves out the features learned for capital letters.",
  ].filter((warning) => typeof warning === "string");
  const comments = [title, ...warnings].map((line) => `// ${oneLine(line)}`);
  return { text: `${[...comments, ...model.grammar].join("\n")}\n`, warnings };
}
