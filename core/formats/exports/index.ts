import { PhonolearnError } from "../../base/errors.ts";
import { oneLine } from "./escape.ts";
import { fomaScript } from "./foma/script.ts";
import { handout } from "./handout.ts";
import { predictionTable } from "./predictions.ts";
import type { Entry, Exported, Subject } from "./subject.ts";

export { escapeHtml } from "./escape.ts";
export type { Exported };

export interface ExportFormat {
  name: string;
  summary: string;
  extension: string;
  mediaType: string;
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
    write: fomaScript,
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
  const { learner } = model.toJSON();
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
