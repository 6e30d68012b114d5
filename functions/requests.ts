import {
  isJson,
  parseColumns,
  parseJson,
  parseOptions,
  type ReadOptions,
  readData,
  settingList,
  settingValue,
} from "../core/formats/index.ts";
import { learners, PhonolearnError } from "../core/index.ts";
import { bodyBytes, checkedText } from "./body.ts";
import { checkRequest, checkSize } from "./limits.ts";

const asText = (text: string): string => text;
const asFlag = (text: string): unknown => text === "" || settingValue(text);

/** The fields that can stand in the query or in a form, beside a file, and how each is read. */
export const SETTINGS: Record<string, (text: string) => unknown> = {
  learner: asText,
  features: asText,
  constraints: asText,
  seed: settingValue,
  publish: asFlag,
  wordsArePublic: asFlag,
  learners: settingList,
  folds: settingValue,
  shuffle: asFlag,
  sizes: settingList,
  runs: settingValue,
  maxErrors: settingValue,
  columns: parseColumns,
  decimal: asText,
};

/** The fields of a request to learn or to evaluate: JSON, a file, or a form with files. Not yet validated. */
export async function requestFields(request: Request): Promise<Record<string, unknown>> {
  const parts = [...new URL(request.url).searchParams, ...(await bodyParts(request))];
  const fields: Record<string, unknown> = {};
  const files: Record<string, string> = {};
  const options: string[] = [];
  for (const [name, text] of parts) {
    if (name === "option") options.push(text);
    else if (name === "file" || name === "test") files[name] = text;
    else if (Object.hasOwn(SETTINGS, name)) fields[name] = SETTINGS[name](text);
    else {
      const known = [...Object.keys(SETTINGS), "option", "file", "test"].join(", ");
      throw new PhonolearnError(`There is no parameter "${name}". The parameters are: ${known}.`, {
        field: name,
      });
    }
  }
  const { columns, decimal, ...settings } = fields;
  checkRequest(settings);
  const read = (text = ""): Record<string, unknown> => {
    if (text.trim() === "")
      throw new PhonolearnError("The body is empty. Send JSON, or a CSV or TSV file.");
    // Broken JSON must not pass for a list of words.
    if (/json/.test(request.headers.get("Content-Type") ?? "") && !isJson(text))
      parseJson(text.slice(0, 1000));
    return readData(text, { columns, decimal, features: settings.features } as ReadOptions);
  };
  const all = { ...read(files.file), ...settings };
  if (options.length > 0)
    all.options = { ...Object(all.options), ...parseOptions(options, learners()) };
  if (files.test !== undefined) {
    const { pairs, words, tableaux } = read(files.test);
    all.test = pairs ?? words ?? tableaux;
  }
  checkRequest(all);
  return all;
}

async function bodyParts(request: Request): Promise<[name: string, text: string][]> {
  const type = request.headers.get("Content-Type") ?? "";
  const bytes = await bodyBytes(request);
  if (!/^multipart\/form-data/i.test(type)) return [["file", checkedText(bytes)]];
  const form = await new Response(bytes, { headers: { "Content-Type": type } })
    .formData()
    .catch(() => {
      throw new PhonolearnError("The body is not valid multipart/form-data.");
    });
  const parts: [string, string][] = [];
  for (const [name, value] of form) {
    checkSize("parts", parts.length + 1);
    parts.push([name, checkedText(await new Blob([value]).bytes())]);
  }
  return parts;
}
